// The parts of the header, which Arcade and Duo arrange differently.
import { colours, rect, type Vector } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import type { Sprite } from '../../art/index.ts';
import { drawHealthBar } from '../../draw/hud.ts';
import type { ShooterScreen } from '../../draw/screen.ts';
import { HEADER_HEIGHT } from '../../sizes.ts';
import { ACTIVITY_TICKS, secondsLeft } from '../boss.ts';
import { attackNameOf, bossKindOf } from '../bosses.ts';
import type { ArcadeTuning, Boss, State } from '../state.ts';
import { stageWordsOf } from './banners.ts';

export type HeaderScreen = ShooterScreen<keyof ArcadeTuning>;

/** The top of each line of text. */
export const ROWS = [6, 38] as const;
const BAR_HEIGHT = 14;
/** Pixels from each cell of the power gauge, or each phase's pip, to the next. */
const CELL = 8;
const PIP = 14;

/** The boss, until it is beaten. */
export function opponentOf({ boss }: State): Boss | undefined {
  return boss && boss.activity !== 'sinking' ? boss : undefined;
}

function drawBossBar(screen: HeaderScreen, boss: Boss): void {
  const { phases } = bossKindOf(boss);
  const y = HEADER_HEIGHT - BAR_HEIGHT;
  for (const index of phases.keys())
    screen.sprite('pip', { x: 12 + index * PIP, y: y + 2 }, { frame: Number(index < phases.length - boss.phase) });
  const left = 12 + phases.length * PIP;
  const share =
    boss.activity === 'fighting' ? boss.health / boss.fullHealth : boss.ticks / ACTIVITY_TICKS[boss.activity];
  drawHealthBar(screen, rect(left, y, screen.width - left - 8, BAR_HEIGHT), share);
}

/** Chooses the layer, and draws the header's background. Its lower edge is a painted band, or a boss's health. */
export function beginHeader(screen: HeaderScreen, state: State): void {
  // Where the play reaches under the header, as in revision 1, the header must hide nothing.
  screen.layer(state.top < HEADER_HEIGHT ? 'banner' : 'header');
  screen.rect(rect(0, 0, screen.width, HEADER_HEIGHT), colours.ink);
  const boss = opponentOf(state);
  if (boss) drawBossBar(screen, boss);
  else screen.sprite('trim', { x: 0, y: HEADER_HEIGHT - 10 }, { repeat: 'x' });
}

/** The name of the boss's attack, or else the stage and the difficulty. */
export function drawTitle(screen: HeaderScreen, state: State, centre: Vector): void {
  const { words, conditions } = screen;
  const boss = opponentOf(state);
  const difficulty = words[conditions.options.difficulty as 'easy' | 'normal' | 'hard'];
  const title = boss ? words[attackNameOf(boss)] : `${words[stageWordsOf(state)[0]]}  ${difficulty}`;
  screen.text(title, centre, { align: 'centre', colour: boss ? colours.cream : colours.silver });
}

export function drawSecondsLeft(screen: HeaderScreen, boss: Boss, topRight: Vector): void {
  const seconds = secondsLeft(boss);
  screen.text(String(seconds), topRight, { align: 'right', colour: seconds <= 5 ? colours.pink : colours.white });
}

export function drawCount(screen: HeaderScreen, icon: Sprite, count: number, { x, y }: Vector): void {
  screen.sprite(icon, { x: x + 12, y: y + 14 }, { anchor: 'centre' });
  screen.text(String(count), { x: x + 28, y }, { colour: count > 0 ? colours.white : colours.slate });
}

/** The bar under it fills towards the next step. */
export function drawMultiplier(screen: HeaderScreen, { chain, multiplier }: State, { x, y }: Vector): void {
  const { chainPerStep, mostMultiplier } = screen.tuning;
  if (mostMultiplier === 1) return;
  const share = multiplier === mostMultiplier ? 1 : (chain % chainPerStep) / chainPerStep;
  screen.text(`×${multiplier}`, { x, y: y - 2 }, { colour: multiplier > 1 ? colours.amber : colours.steel });
  drawBar(screen, rect(x, y + 24, 40, 4), share, colours.amber, { track: colours.dusk });
}

export function powerWidth({ tuning }: HeaderScreen): number {
  return tuning.mostPower * CELL;
}

/** Each tall cell is another feather. */
export function drawPower(screen: HeaderScreen, power: number, colour: number, { x, y }: Vector): void {
  const { mostPower, powerPerFeather } = screen.tuning;
  for (let cell = 0; cell < mostPower; cell++) {
    const height = (cell + 1) % powerPerFeather === 0 ? 18 : 10;
    screen.rect(rect(x + cell * CELL, y + 24 - height, CELL - 2, height), cell < power ? colour : colours.dusk);
  }
}
