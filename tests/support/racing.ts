import { botPlayer, playOut, Run } from 'oraksil';
import { bots } from 'oraksil/games';
import { recorded } from './runs.ts';

/** Classic's racer scores by itself and ends within a minute, which suits tests of the arcade. */
export const RACE = '#/play/racer?mode=classic&seed=1';
export const racer = bots.racer.game;

export async function startRace(arcade, context = undefined, route = RACE) {
  const tab = await arcade.open(route, context);
  await tab.ready();
  await tab.button('Start').click();
  await tab.frames(1);
  return tab;
}

/** Plays to the result, and gives the score that it shows. */
export async function finishRace(tab) {
  await tab.toResult();
  return tab.page.locator('.card .big').textContent();
}

/** The scores in Classic's top ten, after a reload. */
export async function topTen(tab, panel = 'Top ten') {
  await tab.page.evaluate(() => history.pushState(null, '', '#/game/racer'));
  await tab.page.reload();
  await tab.button('Classic').click();
  return tab.page
    .locator('.panel', { has: tab.heading(panel) })
    .locator('b')
    .allTextContents();
}

/** The replay of a bot's race. */
export function botRace(ticks, runOptions = {}, extras = {}) {
  const run = new Run(racer, { mode: 'classic', seed: 5, ...runOptions });
  playOut(run, botPlayer(run, bots.racer), ticks);
  return { run, text: recorded(run, extras) };
}
