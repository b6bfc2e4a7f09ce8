import { clamp, colours, fadeAt, type Rect, rect, roundTo, TICKS_PER_SECOND } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { PIXEL } from '../art/index.ts';
import { SEASONS } from '../obstacles.ts';
import type { State, Tiger } from '../state.ts';
import { DANGER, gapOf } from '../tiger.ts';
import { multiplierOf } from '../treats.ts';
import type { RunnerScreen } from './screen.ts';

const MARGIN = 14;
const PANEL = { width: 250, height: 72 };
const BAR = { track: colours.dusk };
/** Ticks for which a new season is announced. */
const BANNER_TICKS = 190;
const PIXELS_TO_A_METRE = 50;

/** A lacquered board with brass corners. */
function drawPanel(screen: RunnerScreen, box: Rect, alpha = 1): void {
  screen.rect(box, colours.ink, { alpha: 0.78 * alpha });
  screen.rect(box, colours.clay, { thickness: 2, alpha });
  for (const x of [box.x - 2, box.x + box.width - 6]) {
    for (const y of [box.y - 2, box.y + box.height - 6]) screen.rect(rect(x, y, 8, 8), colours.amber, { alpha });
  }
}

function drawScore(screen: RunnerScreen, state: State): void {
  const { record, words, tuning } = screen;
  const isRecord = record !== undefined && state.score > record;
  drawPanel(screen, { x: MARGIN, y: MARGIN, ...PANEL });
  screen.text(
    `${state.score}`,
    { x: MARGIN + 16, y: MARGIN + (state.tiger ? 6 : 14) },
    { scale: 3, colour: isRecord ? colours.lime : colours.white },
  );
  if (record !== undefined && !isRecord)
    screen.text(`${words.best} ${record}`, { x: MARGIN + 4, y: MARGIN + PANEL.height + 8 });
  if (!state.tiger) return;
  const multiplier = multiplierOf(state.streak, tuning);
  const share = multiplier === tuning.topMultiplier ? 1 : (state.streak % tuning.streakStep) / tuning.streakStep;
  const colour = multiplier > 1 ? colours.amber : colours.steel;
  screen.text(`×${multiplier}`, { x: MARGIN + PANEL.width - 14, y: MARGIN + 6 }, { scale: 3, align: 'right', colour });
  screen.sprite('persimmon', { x: MARGIN + 14, y: MARGIN + 46 });
  drawBar(screen, rect(MARGIN + 48, MARGIN + 54, PANEL.width - 64, 8), share, colours.orange, BAR);
}

function middlePanel(screen: RunnerScreen): Rect {
  const width = Math.min(380, screen.width - 2 * PANEL.width - 4 * MARGIN);
  const box = rect((screen.width - width) / 2, MARGIN, width, PANEL.height);
  drawPanel(screen, box);
  return box;
}

/** The tiger's face closes on the child's. */
function drawChase(screen: RunnerScreen, state: State, tiger: Tiger): void {
  const box = middlePanel(screen);
  const gap = gapOf(state, tiger);
  const track = rect(box.x + 40, box.y + 32, box.width - 110, 8);
  const nearness = clamp(1 - gap / (screen.tuning.restingLead * 1.25), 0, 1);
  drawBar(screen, track, nearness, gap <= DANGER ? colours.red : colours.amber, BAR);
  screen.rect(rect(track.x + track.width - 2, track.y - 6, 4, 20), colours.red);
  screen.sprite('childFace', { x: box.x + box.width - 30, y: track.y + 4 }, { anchor: 'centre' });
  screen.sprite(
    'tigerFace',
    { x: track.x + roundTo(nearness * track.width, PIXEL), y: track.y + 4 },
    { anchor: 'centre' },
  );
}

function drawWayToFlag(screen: RunnerScreen, state: State, flag: number): void {
  const box = middlePanel(screen);
  const track = rect(box.x + 26, box.y + 32, box.width - 76, 8);
  const share = clamp(state.child.x / flag, 0, 1);
  drawBar(screen, track, share, colours.lime, BAR);
  screen.sprite('flag', { x: track.x + track.width, y: box.y + 10 }, { scale: { x: 0.5, y: 0.33 } });
  screen.sprite('childFace', { x: track.x + share * track.width, y: track.y + 4 }, { anchor: 'centre' });
}

function drawSupplies(screen: RunnerScreen, state: State): void {
  const box = { x: screen.width - MARGIN - PANEL.width, y: MARGIN, ...PANEL };
  const { mostCakes } = screen.tuning;
  drawPanel(screen, box);
  const seconds = (state.clock - state.ending) / TICKS_PER_SECOND;
  const reading = state.tiger ? `${Math.floor(state.child.x / PIXELS_TO_A_METRE)}m` : seconds.toFixed(1);
  screen.text(
    reading,
    { x: box.x + box.width - 14, y: box.y + (state.tiger ? 22 : 14) },
    { align: 'right', scale: state.tiger ? 2 : 3, colour: colours.cream },
  );
  for (let cake = 0; state.tiger && cake < mostCakes; cake++) {
    const at = { x: box.x + 14 + (cake * 114) / mostCakes, y: box.y + 22 };
    screen.sprite('cake', at, cake < state.cakes ? {} : { silhouette: colours.dusk });
  }
}

function drawBanner(screen: RunnerScreen, state: State): void {
  const alpha = fadeAt(state.clock - state.seasonAt, BANNER_TICKS);
  const season = SEASONS[state.season % SEASONS.length];
  if (alpha === 0 || !season) return;
  const x = screen.width / 2;
  const isNew = state.season < SEASONS.length;
  drawPanel(screen, rect(x - 230, 130, 460, isNew ? 104 : 72), alpha);
  screen.text(screen.words[season], { x, y: 138 }, { align: 'centre', scale: 4, colour: colours.yellow, alpha });
  if (isNew) screen.text(screen.words[`${season}Advice`], { x, y: 196 }, { align: 'centre', alpha });
}

export function drawHud(screen: RunnerScreen, state: State): void {
  screen.layer('hud');
  drawScore(screen, state);
  drawSupplies(screen, state);
  if (state.flag !== null) drawWayToFlag(screen, state, state.flag);
  if (!state.tiger) return;
  drawChase(screen, state, state.tiger);
  drawBanner(screen, state);
}
