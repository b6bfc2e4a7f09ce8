import { colours, frameAt, type Rect, rect, TICKS_PER_SECOND } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { HURRY_TICKS } from '../clock.ts';
import { SCREEN, type State } from '../state.ts';
import { MARKET, PORTRAIT_PANEL } from './camera.ts';
import type { MazeScreen } from './screen.ts';

const PANEL_WIDTH = SCREEN.width - MARKET.width;
const BAR = { track: colours.night };

type Board = 'time' | 'score' | 'record' | 'chain' | 'market';

const BESIDE: Readonly<Record<Board, Rect>> = {
  time: rect(1226, 128, 260, 164),
  score: rect(1226, 304, 260, 124),
  record: rect(1226, 440, 260, 108),
  chain: rect(1226, 560, 260, 92),
  market: rect(1226, 664, 260, 100),
};

const ABOVE: Readonly<Record<Board, Rect>> = {
  time: rect(24, 84, 330, 208),
  score: rect(374, 84, 430, 208),
  record: rect(824, 84, 354, 208),
  chain: rect(24, 304, 480, 116),
  market: rect(524, 304, 654, 116),
};

function drawBoard(screen: MazeScreen, box: Rect): void {
  screen.rect(box, colours.ink, { offset: { x: 4, y: 8 }, alpha: 0.7 });
  screen.rect(box, colours.ink);
  screen.rect(box, colours.brown, { thickness: 4 });
  screen.rect({ ...box, height: 4 }, colours.tan);
  screen.rect({ ...box, width: 4 }, colours.clay);
}

/** A word over a figure that is as large as the board allows. */
function drawFigure(screen: MazeScreen, box: Rect, label: string, figure: string, colour: number): void {
  const labelScale = screen.portrait ? 4 : 3;
  const room = box.height - 14 * labelScale - 16;
  const scale = Math.floor(Math.min(room / 12.5, (box.width - 36) / (figure.length * 8)));
  const x = box.x + box.width / 2;
  drawBoard(screen, box);
  screen.text(label, { x, y: box.y + 6 }, { scale: labelScale, align: 'centre', colour: colours.cream, outline: null });
  const at = { x, y: box.y + box.height - 8 - room / 2 - scale * 7.5 };
  // Drawn twice, half a pixel of the font apart, the figure is bold.
  for (const offset of [
    { x: 0, y: 0 },
    { x: Math.ceil(scale / 2), y: 0 },
  ])
    screen.text(figure, at, { scale, align: 'centre', colour, outline: null, offset });
}

/** A word and a figure side by side, over a bar. */
function drawGauge(screen: MazeScreen, box: Rect, label: string, figure: string, colour: number): Rect {
  const look = { scale: screen.portrait ? 5 : 3, outline: null };
  drawBoard(screen, box);
  screen.text(label, { x: box.x + 16, y: box.y + 8 }, { ...look, colour: colours.cream });
  screen.text(figure, { x: box.x + box.width - 14, y: box.y + 8 }, { ...look, colour, align: 'right' });
  return rect(box.x + 16, box.y + box.height - 32, box.width - 32, 16);
}

function drawArcadeGauges(screen: MazeScreen, state: State, boards: typeof BESIDE): void {
  const { words, tuning } = screen;
  const chainBar = drawGauge(
    screen,
    boards.chain,
    words.chain,
    `×${Math.max(state.chain, 1)}`,
    state.chain > 1 ? colours.yellow : colours.steel,
  );
  drawBar(screen, chainBar, state.chain > 0 ? state.chainTicks / tuning.chainTicks : 0, colours.amber, BAR);
  const bar = drawGauge(screen, boards.market, words.market, `${state.market + 1}`, colours.orange);
  const eaten = state.eaten - state.market * tuning.snacksPerMarket;
  const step = (bar.width + 4) / tuning.snacksPerMarket;
  for (let snack = 0; snack < tuning.snacksPerMarket; snack++) {
    screen.rect({ ...bar, x: bar.x + snack * step, width: step - 4 }, snack < eaten ? colours.orange : colours.night);
  }
}

function drawClassicGauges(screen: MazeScreen, { cat }: State, boards: typeof BESIDE): void {
  const times = cat.pace / screen.tuning.pace;
  const box = screen.portrait ? { ...boards.chain, width: MARKET.width - 48 } : boards.chain;
  const bar = drawGauge(screen, box, screen.words.speed, `×${times.toFixed(1)}`, colours.yellow);
  drawBar(screen, bar, times / 4, colours.amber, BAR);
}

function drawBooth(screen: MazeScreen): void {
  if (screen.portrait) {
    for (let x = -8; x < MARKET.width; x += PANEL_WIDTH - 8) {
      screen.sprite('planks', { x, y: PORTRAIT_PANEL - MARKET.height });
    }
    screen.sprite('valance', { x: 0, y: 0 }, { repeat: 'x' });
    return;
  }
  const x = MARKET.width;
  screen.sprite('planks', { x, y: 0 });
  screen.sprite(
    'glow',
    { x: x + 150, y: 90 },
    { anchor: 'centre', blend: 'add', tint: colours.orange, alpha: 0.5, scale: 1.3 },
  );
  screen.sprite('valance', { x, y: 0 });
  screen.text(screen.words.title, { x: x + 154, y: 70 }, { scale: 3, align: 'centre', colour: colours.yellow });
  screen.sprite('keeper', { x: x + 8, y: MARKET.height - 128 }, { frame: Number(screen.tick % 200 > 150) });
  for (const [index, across] of [52, 84, 246].entries()) {
    screen.sprite(
      'steam',
      { x: x + across, y: MARKET.height - 92 - (index > 1 ? 12 : 0) },
      { frame: frameAt(screen.tick + index * 13, 5, 9), alpha: 0.8 },
    );
  }
}

function drawNotice(screen: MazeScreen, { rebuild, ticksLeft, cat }: State): void {
  const notice =
    ticksLeft === 0
      ? screen.words.closed
      : rebuild && rebuild.ticksLeft > screen.tuning.rebuildTicks / 2 && screen.words.moving;
  if (!notice) return;
  // It keeps to the half of the market that the cat is not in.
  const y = cat.y < MARKET.height / 2 ? 620 : 180;
  screen.rect(rect(0, y, MARKET.width, 116), colours.ink, { layer: 'sky', alpha: 0.8 });
  screen.text(
    notice,
    { x: MARKET.width / 2, y: y + 14 },
    { layer: 'sky', scale: 6, align: 'centre', colour: colours.yellow },
  );
}

export function drawHud(screen: MazeScreen, state: State): void {
  const { words } = screen;
  const boards = screen.portrait ? ABOVE : BESIDE;
  screen.layer('hud');
  drawBooth(screen);
  drawFigure(screen, boards.time, words.time, `${Math.ceil(state.ticksLeft / TICKS_PER_SECOND)}`, colours.cyan);
  const isUrgent = state.ticksLeft <= HURRY_TICKS && (screen.reducedMotion || state.ticksLeft % TICKS_PER_SECOND > 25);
  if (isUrgent) screen.rect(boards.time, colours.neon, { thickness: 8 });
  drawFigure(screen, boards.score, words.score, `${state.score}`, colours.lime);
  drawFigure(screen, boards.record, words.best, `${Math.max(screen.record ?? 0, state.score)}`, colours.magenta);
  (screen.conditions.mode === 'arcade' ? drawArcadeGauges : drawClassicGauges)(screen, state, boards);
  drawNotice(screen, state);
}
