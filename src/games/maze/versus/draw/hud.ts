import { colours, type Rect, rect, TICKS_PER_SECOND } from 'oraksil';
import { drawBoard, drawBooth, drawTimer } from '../../draw/panel.ts';
import type { MazeScreen } from '../../draw/screen.ts';
import { seatColour } from '../art.ts';
import type { Rival, State, VersusTuning } from '../state.ts';
import { fillIn, isOwn, nameOf } from './names.ts';

export type VersusScreen = MazeScreen<keyof VersusTuning>;

function boardOf({ portrait }: VersusScreen, player: number, players: number): Rect {
  if (portrait) return rect(310 + (player % 2) * 442, 84 + (players > 2 ? Math.floor(player / 2) * 174 : 87), 426, 162);
  return rect(1226, 304 + player * 149, 260, 143);
}

/** A light for each round that it takes to win. */
function drawRoundsWon(screen: VersusScreen, x: number, y: number, roundsWon: number, colour: number): void {
  for (let round = 0; round <= screen.tuning.rounds / 2; round++) {
    const light = rect(x, y + round * 26, 20, 20);
    screen.rect(light, round < roundsWon ? colour : colours.slate, round < roundsWon ? {} : { thickness: 4 });
  }
}

function drawPlayerBoard(screen: VersusScreen, box: Rect, cat: Rival, player: number): void {
  const colour = seatColour(player);
  const scale = screen.portrait ? 4 : 3;
  const bottom = box.y + box.height;
  drawBoard(screen, box);
  if (isOwn(screen, player)) screen.rect(box, colours.white, { thickness: 8 });
  screen.text(
    nameOf(screen, player, box.width - 28, scale),
    { x: box.x + 14, y: box.y + 4 },
    { scale, colour, outline: null },
  );
  screen.sprite('catSitting', { x: box.x + 54, y: bottom - 4 }, { anchor: 'bottom', frame: player * 4 });
  drawRoundsWon(screen, box.x + 108, bottom - 80, cat.roundsWon, colour);
  const size = screen.portrait ? 7 : 6;
  screen.text(
    `${cat.snacks}`,
    { x: box.x + box.width - 14, y: bottom - 14 * size - 6 },
    { scale: size, align: 'right', outline: null },
  );
}

export function drawHud(screen: VersusScreen, { round, phase, ticksLeft, cats }: State): void {
  screen.layer('hud');
  drawBooth(screen, cats.length < 4);
  const clock = phase === 'playing' ? ticksLeft : phase === 'ready' ? screen.tuning.seconds * TICKS_PER_SECOND : 0;
  const timer = screen.portrait ? rect(24, 140, 270, 224) : rect(1226, 128, 260, 164);
  drawTimer(screen, timer, fillIn(screen.words.round, round + 1), clock);
  for (const [player, cat] of cats.entries())
    drawPlayerBoard(screen, boardOf(screen, player, cats.length), cat, player);
}
