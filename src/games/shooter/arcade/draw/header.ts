import { colours } from 'oraksil';
import { drawScore } from '../../draw/hud.ts';
import type { State } from '../state.ts';
import {
  beginHeader,
  drawCount,
  drawMultiplier,
  drawPower,
  drawSecondsLeft,
  drawTitle,
  type HeaderScreen,
  opponentOf,
  powerWidth,
  ROWS,
} from './gauges.ts';

export function drawHeader(screen: HeaderScreen, state: State): void {
  const { words, tuning } = screen;
  const [crane] = state.cranes;
  const [upper, lower] = ROWS;
  beginHeader(screen, state);
  drawScore(screen, state.score);
  drawMultiplier(screen, state, { x: 214, y: upper + 2 });
  drawTitle(screen, state, { x: 380, y: upper + 2 });

  drawCount(screen, 'lifeIcon', state.lives, { x: 14, y: lower });
  drawCount(screen, 'bombIcon', crane.bombs, { x: 76, y: lower });
  drawPower(screen, crane.power, colours.cyan, { x: 140, y: lower });
  const power = crane.power === tuning.mostPower ? words.full : words.power;
  screen.text(power, { x: 148 + powerWidth(screen), y: lower }, { colour: colours.cyan });
  screen.text(`${words.graze} ${state.grazes}`, { x: 330, y: lower }, { colour: colours.silver });
  const boss = opponentOf(state);
  if (!boss) return;
  drawSecondsLeft(screen, boss, { x: 686, y: lower });
  if (boss.noMiss && boss.activity === 'fighting')
    screen.text(words.noMiss, { x: 640, y: lower }, { align: 'right', colour: colours.amber });
}
