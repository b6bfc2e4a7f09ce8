import { botPlayer, MissionTracker, playOut, Run } from 'oraksil';
import { bots } from 'oraksil/games';
import { describe, expect, test } from 'vitest';
import { missions } from '../../src/games/maze/arcade/missions.ts';
import { PHONE, useArcade } from '../support/arcade.ts';
import { recorded } from '../support/runs.ts';
import { backupOf, importBackup } from '../support/stored.ts';

const arcade = useArcade();
const CALM = { reducedMotion: 'reduce' };
const FIRST_THREE = { 'maze/mission/snacks': 5, 'maze/mission/chain': 1, 'maze/mission/golden': 1 };
const rowsOf = (tab, within) => tab.page.locator(`${within} .missions li`).allTextContents();

function botRun(ticks, runOptions = {}) {
  const run = new Run(bots.maze.game, { seed: 3, ...runOptions });
  playOut(run, botPlayer(run, bots.maze), ticks);
  return run;
}

/** An unfinished run that completes a mission on its next tick. The cat runs on with no key held. */
function aboutToComplete(id, runOptions = {}) {
  const run = botRun(0, runOptions);
  const player = botPlayer(run, bots.maze);
  const tracker = new MissionTracker(missions.filter((mission) => mission.id === id));
  do run.step(...player());
  while (tracker.update(run).length === 0);
  return { id: 'open', at: 1, open: true, replay: recorded(botRun(run.now - 1, runOptions)) };
}

async function resume(backup, profile = CALM) {
  const { tab } = await importBackup(arcade, backup, await arcade.profile(profile));
  await tab.page.goto(`${arcade.address}#/`);
  await tab.link('Resume: Night Market').click();
  await tab.ready();
  return tab;
}

async function playOn(tab) {
  await tab.button('Resume').click();
  await tab.frames(4);
}

async function panelAfterReload(tab) {
  await tab.stored('progress');
  await tab.page.goto(`${arcade.address}#/game/maze`);
  await tab.page.reload();
  await tab.page.locator('.panel .missions').waitFor();
  return rowsOf(tab, '.panel');
}

describe('missions', () => {
  test.each([
    ['a desktop', CALM],
    ['a phone', { ...CALM, ...PHONE }],
  ])('on %s, a resumed run keeps its count, and a finished one is announced beside the play', async (_, profile) => {
    const tab = await resume(backupOf([aboutToComplete('snacks')]), profile);
    expect((await rowsOf(tab, '.card'))[0]).toBe('Eat 5 snacks4/5');
    await playOn(tab);
    const notice = tab.page.getByRole('status').filter({ hasText: 'Mission done: Eat 5 snacks' });
    const [a, b] = [await notice.boundingBox(), await tab.page.locator('.playfield').boundingBox()];
    expect(a.x >= b.x + b.width || a.y + a.height <= b.y).toBe(true);
    await tab.frames(50, 100);
    // On this course the fifth snack is the golden one, so two missions end in one tick.
    expect(await tab.page.locator('.mission-notice').textContent()).toBe('Mission done: Eat a golden snack');
    await tab.frames(40, 100);
    expect(await tab.page.locator('.mission-notice').count()).toBe(0);
    expect((await panelAfterReload(tab))[0]).toBe('Eat 5 snacksDone');
    expect(await tab.page.locator('.missions [data-state=open]').count()).toBe(3);
  });

  test('the fourth unlocks a look, which is drawn, kept, and carried by a backup', async () => {
    const tab = await resume(backupOf([aboutToComplete('second-market')], { progress: FIRST_THREE }));
    await playOn(tab);
    await tab.toResult();
    expect((await rowsOf(tab, '.card'))[0]).toBe('Eat 10 snacks to reach Flower LaneDone');
    const pictureOfStart = async () => {
      const other = await arcade.open('#/play/maze?seed=1', tab.page.context());
      await other.ready();
      await other.page.locator('.overlay').evaluate((overlay) => overlay.remove());
      await other.frames(13);
      return other.page.locator('.playfield').screenshot();
    };
    const usual = await pictureOfStart();
    expect((await pictureOfStart()).equals(usual)).toBe(true);
    await tab.button('Use it').click();
    await tab.stored('settings');
    expect((await pictureOfStart()).equals(usual)).toBe(false);

    await tab.page.goto(`${arcade.address}#/settings`);
    const backup = await tab.download(() => tab.button('Export').click());
    const own = await importBackup(arcade, backupOf([], { progress: { 'maze/mission/top-chain': 1 } }));
    const { tab: merged } = await importBackup(arcade, backup, own.tab.page.context());
    const rows = await panelAfterReload(merged);
    expect([0, 1, 2, 3, 6].filter((index) => !rows[index].endsWith('Done'))).toEqual([]);
    expect(await merged.page.locator('.looks [aria-pressed=true]').textContent()).toBe('Party cat');
    expect(await merged.page.locator('.looks :disabled').allTextContents()).toEqual(['Mission 8', 'Mission 12']);
  });

  test('a look that is still locked is not used, whatever the settings say', async () => {
    const { tab } = await importBackup(arcade, backupOf([], { settings: { looks: { maze: 'royal' } } }));
    await panelAfterReload(tab);
    expect(await tab.page.locator('.looks [aria-pressed=true]').textContent()).toBe('Usual');
  });

  test('a tuned run earns none', async () => {
    const tab = await resume(backupOf([aboutToComplete('snacks', { tuning: { seconds: 61 } })]));
    expect(await rowsOf(tab, '.card')).toEqual([]);
    await playOn(tab);
    await tab.toResult();
    expect(await tab.stored('progress')).toEqual([]);
  });

  test('watching a replay earns none', async () => {
    const run = botRun(900);
    expect(run.status.score).toBeGreaterThan(100);
    const tab = await arcade.open(`#/replay/${recorded(run)}`, await arcade.profile(CALM));
    await tab.button('Watch').click();
    await tab.ready();
    await tab.frames(170, 100);
    expect(await tab.page.locator('.transport input').inputValue()).toBe('900');
    expect(await tab.stored('progress')).toEqual([]);
  });
});
