// How Classic looks and sounds. The view reads the state and never changes it.

import { centreOf, colours, inflate, rect } from 'oraksil';
import { defineView, drawBar } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawStageBanner } from '../draw/banner.ts';
import { layers, type RacerScreen } from '../draw/screen.ts';
import { drawLanes, drawStreetLamp, type Row, rowsOnScreen } from '../draw/street.ts';
import { drawCar, drawRoofLight, drawTaxi, drawWreckedTaxi, spinAngle } from '../draw/vehicles.ts';
import { crashed, sparks, wrecked } from '../effects.ts';
import { music } from '../music.ts';
import { sharedSounds } from '../sounds.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { game, type State, scoreForStage } from './rules.ts';

type ClassicScreen = RacerScreen<'endingTicks'>;

const ROAD_TINT = 0xb8c0f4;

export const view = defineView(game, {
  art,
  pixelSize: PIXEL,
  layers,
  colour: colours.orange,
  emblem: 'taxi',
  text,
  music,
  // Each sound and effect starts when the rules emit the event of that name.
  sounds: {
    ...sharedSounds,
    passed: { frequency: 500, wave: 'noise', volume: 0.07, attack: 0.04, release: 0.12, lowPass: 1800 },
    bounced: { frequency: 140, wave: 'square', volume: 0.12, slide: -400, release: 0.05, lowPass: 1200 },
  },
  effects: { crashed, wrecked, bounced: { bursts: [{ ...sparks, count: 5 }] } },
  bot,
  workshop: { hitboxes: ({ taxi, cars }, { inset }) => [inflate(taxi, -2 * inset), ...cars] },
  draw(screen, state) {
    for (const row of rowsOnScreen(state.road.distance, state.road.speed)) drawRoad(screen, row);
    screen.layer('play');
    for (const car of state.cars) drawCar(screen, car, car.isWrecked);
    drawPlayer(screen, state);
    screen.layer('hud');
    drawHud(screen, state);
  },
  // A ghost is another player's taxi, from a replay of the same course.
  drawGhost(screen, ghost) {
    screen.sprite('taxi', centreOf(ghost.taxi), {
      follows: ghost.taxi,
      anchor: 'centre',
      angle: angleOf(screen, ghost),
    });
  },
});

/** The road fills the screen, so its trees and lamps lean in from beyond the edges. */
function drawRoad(screen: ClassicScreen, row: Row): void {
  const { index, y, drift, tint, random } = row;
  drawLanes(screen, { ...row, tint: ROAD_TINT }, { left: -13, lanes: 9, district: 'downtown' });
  for (const side of [-1, 1]) {
    const edge = side < 0 ? 0 : screen.width;
    for (let tree = 0; tree < 4; tree++) {
      const position = { x: edge + side * random.int(0, 12), y: y + 40 + tree * 58 };
      const frame = Math.floor(index / 5) + (random.chance(0.2) ? 1 : 0);
      screen.sprite('trees', position, { layer: 'overhead', anchor: 'centre', frame, drift, tint });
    }
    if (side === row.lampSide) drawStreetLamp(screen, row, edge - side * 16);
  }
}

/** In degrees. The taxi turns a little as it steers, and spins after the last crash. */
function angleOf(screen: ClassicScreen, state: State): number {
  return state.lives > 0 ? state.taxi.vx * 1.3 : spinAngle(screen, state.endingTicksLeft);
}

function drawPlayer(screen: ClassicScreen, state: State): void {
  const { taxi, road } = state;
  const angle = angleOf(screen, state);
  if (state.lives === 0) {
    drawWreckedTaxi(screen, taxi, angle);
    return;
  }
  drawTaxi(screen, taxi, { angle, speed: road.speed, isAccelerating: taxi.vy < 0, isBraking: taxi.vy > 0 });
  drawRoofLight(screen, taxi, angle);
}

function drawHud(screen: ClassicScreen, { score, stage, stageStartTick, lives }: State): void {
  const { words, record } = screen;
  screen.text(`${score}`, { x: 36, y: 6 }, { scale: 3 });
  if (record !== undefined) {
    screen.text(`${words.best} ${Math.max(record, score)}`, { x: 36, y: 48 }, { colour: colours.amber });
  }

  const middle = screen.width / 2;
  const title = `${words.stage} ${stage}`;
  const progress = (score - scoreForStage(stage)) / (scoreForStage(stage + 1) - scoreForStage(stage));
  screen.text(title, { x: middle, y: 8 }, { align: 'centre', colour: colours.yellow });
  drawBar(screen, rect(middle - 52, 38, 104, 8), progress, colours.yellow, { border: 2 });

  for (let life = 0; life < lives; life++) screen.sprite('lifeIcon', { x: 488 - life * 30, y: 12 });
  drawStageBanner(screen, { stage, stageStartTick }, title, stage > 1 ? words.faster : '');
}
