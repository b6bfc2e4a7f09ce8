import { colours, fadeAt, heading, type Rect, rect } from 'oraksil';
import { drawBar } from 'oraksil/browser';
import { DISTRICT_LENGTH, DISTRICTS, districtOf, ROAD, SCREEN, topSpeedAt } from '../road.ts';
import { scoreForStage } from '../scoring.ts';
import type { State } from '../state.ts';
import { multiplierOf } from '../taxi.ts';
import type { RacerScreen } from './screen.ts';

const MIDDLE = SCREEN.width / 2;
const MULTIPLIER_COLOURS = [colours.blue, colours.green, colours.orange, colours.red];
/** Ticks for which a stage's name shows. */
const BANNER_TICKS = 206;
const OPENING_TICKS = 136;
/** Ticks of its fade that are skipped, so that it shows in a stage's very first picture. */
const HEAD_START = 6;
/** What the speedometer reads for each pixel a tick. */
const KILOMETRES_AN_HOUR = 12;

function drawPlate(screen: RacerScreen, box: Rect): void {
  screen.rect(box, colours.ink);
  screen.rect(box, colours.dusk, { thickness: 2 });
  screen.rect({ ...box, height: 2 }, colours.orange);
}

function drawScore(screen: RacerScreen, { score }: State, y: number): void {
  const { words, record } = screen;
  const lines =
    record === undefined
      ? [[words.score, score]]
      : [
          [words.score, score],
          [words.best, Math.max(record, score)],
        ];
  drawPlate(screen, rect(4, y, 106, 8 + 52 * lines.length));
  for (const [index, [label, value]] of lines.entries()) {
    screen.text(`${label}`, { x: 57, y: y + 3 + index * 52 }, { align: 'centre', colour: colours.steel });
    screen.text(
      `${value}`,
      { x: 57, y: y + 27 + index * 52 },
      { align: 'centre', colour: index === 0 ? colours.white : colours.amber },
    );
  }
}

function drawLives(screen: RacerScreen, { lives }: State, x: number, y: number): void {
  for (let life = 0; life < Math.max(lives, 3); life++) {
    const at = { x: x + (life % 3) * 32, y: y + Math.floor(life / 3) * 24 };
    screen.sprite('lifeIcon', at, life < lives ? {} : { silhouette: colours.dusk });
  }
}

/** The four districts, with the part of the night that has been driven. */
function drawRoute(screen: RacerScreen, { odometer, stage }: State, x: number, y: number): void {
  for (const index of DISTRICTS.keys()) {
    screen.sprite(
      'landmarks',
      { x: x + index * 24, y },
      { frame: index, alpha: index === (stage - 1) % DISTRICTS.length ? 1 : 0.4 },
    );
  }
  const driven = ((odometer / DISTRICT_LENGTH) % DISTRICTS.length) / DISTRICTS.length;
  drawBar(screen, rect(x, y + 22, 96, 4), driven, colours.orange, { track: colours.dusk });
  screen.rect(rect(x + 96 * driven - 2, y + 20, 4, 8), colours.white);
}

function drawSpeedometer(screen: RacerScreen, state: State): void {
  const centre = { x: 57, y: 712 };
  const multiplier = multiplierOf(state, screen.tuning);
  const needle = heading(150 + 240 * (state.taxi.speed / topSpeedAt(state.stage, screen.tuning)), 38);
  screen.rect(rect(25, 750, 64, 46), colours.ink);
  screen.rect(rect(27, 752, 60, 42), MULTIPLIER_COLOURS[multiplier - 1] ?? colours.blue);
  screen.sprite('dial', centre, { anchor: 'centre' });
  screen.line(centre, { x: centre.x + needle.x, y: centre.y + needle.y }, colours.white, { thickness: 4 });
  screen.text(
    `${Math.round(state.taxi.speed * KILOMETRES_AN_HOUR)}`,
    { x: centre.x, y: centre.y + 12 },
    { align: 'centre' },
  );
  screen.text(`×${multiplier}`, { x: centre.x, y: 763 }, { align: 'centre' });
}

function drawMeter(screen: RacerScreen, { taxi, fares }: State): void {
  const { words, tuning } = screen;
  drawPlate(screen, rect(440, 708, 106, 88));
  screen.rect(rect(446, 716, 94, 30), taxi.hasPassenger ? colours.forest : colours.crimson);
  screen.text(taxi.hasPassenger ? words.hired : words.vacant, { x: 494, y: 717 }, { align: 'centre', outline: null });
  screen.sprite('passenger', { x: 456, y: 750 });
  screen.text(`× ${fares}`, { x: 486, y: 749 }, { colour: colours.silver });
  const width = 96 / tuning.faresPerLife;
  for (let fare = 0; fare < tuning.faresPerLife; fare++) {
    screen.rect(
      rect(446 + fare * width, 782, width - 2, 8),
      fare < fares % tuning.faresPerLife ? colours.lime : colours.dusk,
    );
  }
}

function drawCombo(screen: RacerScreen, { combo, comboTicks }: State): void {
  if (combo === 0) return;
  const share = comboTicks / screen.tuning.comboTicks;
  screen.text(
    `${screen.words.combo} ×${combo}`,
    { x: MIDDLE, y: 756 },
    { align: 'centre', colour: share > 0.92 ? colours.white : colours.cyan },
  );
  drawBar(screen, rect(MIDDLE - 72, 786, 144, 8), share, colours.cyan, { border: 2 });
}

/** A stage's name shows on the empty road at the start, and later behind the taxi, where it hides no car. */
function drawBanner(screen: RacerScreen, { stage, stageAt }: State, title: string, advice: string): void {
  const age = screen.tick - stageAt + HEAD_START;
  const isOpening = stage === 1;
  const alpha = fadeAt(age, isOpening ? OPENING_TICKS : BANNER_TICKS, 16);
  if (alpha === 0) return;
  const [y, scale] = isOpening ? [400, 4] : [738, 2];
  if (!isOpening) screen.rect(rect(ROAD.x, y - 2, ROAD.width, 64), colours.ink, { alpha });
  screen.text(title, { x: MIDDLE, y }, { align: 'centre', scale, colour: colours.yellow, alpha });
  screen.text(advice, { x: MIDDLE, y: y + 15 * scale }, { align: 'centre', alpha });
}

function drawArcadeHud(screen: RacerScreen, state: State): void {
  const { words } = screen;
  const district = districtOf(state.stage);
  drawScore(screen, state, 4);
  drawPlate(screen, rect(440, 4, 106, 48 + 24 * Math.ceil(Math.max(state.lives, 1) / 3)));
  drawRoute(screen, state, 445, 12);
  drawLives(screen, state, 447, 48);
  drawSpeedometer(screen, state);
  drawMeter(screen, state);
  drawCombo(screen, state);
  drawBanner(
    screen,
    state,
    words[district],
    state.stage > DISTRICTS.length ? words.rushHour : words[`${district}Warning`],
  );
}

/** Classic's cars use every pixel of the road, so its figures stand on no plates. */
function drawClassicHud(screen: RacerScreen, state: State): void {
  const { words, record } = screen;
  const { score, stage, lives } = state;
  screen.text(`${score}`, { x: 36, y: 6 }, { scale: 3 });
  if (record !== undefined)
    screen.text(`${words.best} ${Math.max(record, score)}`, { x: 36, y: 48 }, { colour: colours.amber });
  screen.text(`${words.stage} ${stage}`, { x: MIDDLE, y: 8 }, { align: 'centre', colour: colours.yellow });
  const share = (score - scoreForStage(stage)) / (scoreForStage(stage + 1) - scoreForStage(stage));
  drawBar(screen, rect(MIDDLE - 52, 38, 104, 8), share, colours.yellow, { border: 2 });
  for (let life = 0; life < lives; life++) screen.sprite('lifeIcon', { x: 488 - life * 30, y: 12 });
  drawBanner(screen, state, `${words.stage} ${stage}`, stage > 1 ? words.faster : '');
}

export function drawHud(screen: RacerScreen, state: State): void {
  screen.layer('hud');
  if (screen.conditions.mode === 'classic') drawClassicHud(screen, state);
  else drawArcadeHud(screen, state);
}
