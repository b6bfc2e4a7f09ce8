// How Classic looks and sounds. The view reads the state and never changes it.

import { centreOf, colours, inflate, rect } from 'oraksil';
import { defineView, drawBar } from 'oraksil/browser';
import { art, PIXEL } from '../art/index.ts';
import { drawStageBanner } from '../draw/banner.ts';
import { layers, type RacerScreen } from '../draw/screen.ts';
import { drawCar } from '../draw/vehicles.ts';
import { crashed, sparks, wrecked } from '../effects.ts';
import { music } from '../music.ts';
import { sharedSounds } from '../sounds.ts';
import { text } from '../text.ts';
import { bot } from './bot.ts';
import { angleOf, drawPlayer } from './player.ts';
import { drawRoad } from './road.ts';
import { game, type State, scoreForStage } from './rules.ts';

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
    drawRoad(screen, state.road);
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

function drawHud(screen: RacerScreen, { score, stage, stageStartTick, lives }: State): void {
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
