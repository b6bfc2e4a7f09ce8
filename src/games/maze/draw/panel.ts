import { colours, frameAt, type Rect, rect, TICKS_PER_SECOND } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { SCREEN } from '../sizes.ts';
import { MARKET, PORTRAIT_PANEL } from './camera.ts';
import type { MazeScreen } from './screen.ts';

const PANEL_WIDTH = SCREEN.width - MARKET.width;
/** The timer flashes when it has no more than this left. */
const HURRY_TICKS = 10 * TICKS_PER_SECOND;

/** The booth is dimmed, so that it does not draw the eye from the maze. */
const BOOTH_TINT = 0xb8a8b0;

type Board = 'time' | 'score' | 'record' | 'firstGauge' | 'secondGauge';

const LANDSCAPE_BOARDS: Readonly<Record<Board, Rect>> = {
  time: rect(1226, 128, 260, 164),
  score: rect(1226, 304, 260, 124),
  record: rect(1226, 440, 260, 108),
  firstGauge: rect(1226, 560, 260, 92),
  secondGauge: rect(1226, 664, 260, 100),
};

const PORTRAIT_BOARDS: Readonly<Record<Board, Rect>> = {
  time: rect(24, 84, 330, 208),
  score: rect(374, 84, 430, 208),
  record: rect(824, 84, 354, 208),
  firstGauge: rect(24, 304, 480, 116),
  secondGauge: rect(524, 304, 654, 116),
};

export function boardsOf(screen: MazeScreen): Readonly<Record<Board, Rect>> {
  return screen.portrait ? PORTRAIT_BOARDS : LANDSCAPE_BOARDS;
}

export function drawBoard(screen: MazeScreen, box: Rect): void {
  screen.rect(box, colours.ink, { offset: { x: 4, y: 8 }, alpha: 0.7 });
  screen.rect(box, colours.ink);
  screen.rect(box, colours.brown, { thickness: 4 });
  screen.rect({ ...box, height: 4 }, colours.tan);
  screen.rect({ ...box, width: 4 }, colours.clay);
}

/** A word over a number that is as large as the board allows. */
function drawNumber(screen: MazeScreen, box: Rect, label: string, number: string, colour: number): void {
  const labelScale = screen.portrait ? 4 : 3;
  const room = box.height - 14 * labelScale - 16;
  const scale = Math.floor(Math.min(room / 12.5, (box.width - 36) / (number.length * 8)));
  const x = box.x + box.width / 2;
  drawBoard(screen, box);
  screen.text(label, { x, y: box.y + 6 }, { scale: labelScale, align: 'centre', colour: colours.cream, outline: null });
  const at = { x, y: box.y + box.height - 8 - room / 2 - scale * 7.5 };
  // Drawn twice, half a pixel of the font apart, the number is bold.
  for (const offset of [
    { x: 0, y: 0 },
    { x: Math.ceil(scale / 2), y: 0 },
  ])
    screen.text(number, at, { scale, align: 'centre', colour, outline: null, offset });
}

/** A word and a number side by side. Returns the box below them, for a bar. */
export function drawGauge(screen: MazeScreen, box: Rect, label: string, number: string, colour: number): Rect {
  const look = { scale: screen.portrait ? 5 : 3, outline: null };
  drawBoard(screen, box);
  screen.text(label, { x: box.x + 16, y: box.y + 8 }, { ...look, colour: colours.cream });
  screen.text(number, { x: box.x + box.width - 14, y: box.y + 8 }, { ...look, colour, align: 'right' });
  return rect(box.x + 16, box.y + box.height - 32, box.width - 32, 16);
}

/** `share` is how full it is, from 0 to 1. */
export function drawGaugeBar(screen: MazeScreen, bar: Rect, share: number): void {
  drawBar(screen, bar, share, colours.amber, { track: colours.night });
}

/** The stall that the boards hang on. Its keeper is left out where they need her room. */
export function drawBooth(screen: MazeScreen, hasKeeper = true): void {
  if (screen.portrait) {
    for (let x = -8; x < MARKET.width; x += PANEL_WIDTH - 8) {
      screen.sprite('planks', { x, y: PORTRAIT_PANEL - MARKET.height });
    }
    screen.sprite('valance', { x: 0, y: 0 }, { repeat: 'x', tint: BOOTH_TINT });
    return;
  }
  const x = MARKET.width;
  screen.sprite('planks', { x, y: 0 });
  screen.sprite(
    'glow',
    { x: x + 150, y: 90 },
    { anchor: 'centre', blend: 'add', tint: colours.orange, alpha: 0.5, scale: 1.3 },
  );
  screen.sprite('valance', { x, y: 0 }, { tint: BOOTH_TINT });
  screen.text(screen.words.title, { x: x + 154, y: 70 }, { scale: 3, align: 'centre', colour: colours.yellow });
  if (!hasKeeper) return;
  screen.sprite(
    'keeper',
    { x: x + 8, y: MARKET.height - 128 },
    { frame: Number(screen.tick % 200 > 150), tint: BOOTH_TINT },
  );
  for (const [index, across] of [52, 84, 246].entries()) {
    screen.sprite(
      'steam',
      { x: x + across, y: MARKET.height - 92 - (index > 1 ? 12 : 0) },
      { frame: frameAt(screen.tick + index * 13, 5, 9), alpha: 0.8 },
    );
  }
}

/** It goes in the half of the maze that the cat is not in, and under the dogs and the snacks. */
export function drawNotice(screen: MazeScreen, notice: string, catY: number): void {
  const y = catY < MARKET.height / 2 ? 620 : 180;
  screen.rect(rect(0, y, MARKET.width, 116), colours.ink, { layer: 'stalls', alpha: 0.8 });
  screen.text(
    notice,
    { x: MARKET.width / 2, y: y + 14 },
    { layer: 'stalls', scale: 6, align: 'centre', colour: colours.yellow },
  );
}

export function drawTimer(screen: MazeScreen, box: Rect, label: string, ticksLeft: number): void {
  drawNumber(screen, box, label, `${Math.ceil(ticksLeft / TICKS_PER_SECOND)}`, colours.cyan);
  const isUrgent = ticksLeft <= HURRY_TICKS && (screen.reducedMotion || ticksLeft % TICKS_PER_SECOND > 25);
  if (isUrgent) screen.rect(box, colours.neon, { thickness: 8 });
}

/** The stall beside the maze, with the timer, the score and the record. */
export function drawPanel(screen: MazeScreen, ticksLeft: number, score: number): void {
  const { words } = screen;
  const boards = boardsOf(screen);
  drawBooth(screen);
  drawTimer(screen, boards.time, words.time, ticksLeft);
  drawNumber(screen, boards.score, words.score, `${score}`, colours.lime);
  drawNumber(screen, boards.record, words.best, `${Math.max(screen.record ?? 0, score)}`, colours.magenta);
}
