import { defineGame, paint, Run } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { Scene } from '../../dist/browser/draw/scene.js';
// The shell paints through these two. They are used directly here so that a frame can be timed apart from a tick.
import { loadRenderer } from '../../dist/browser/renderer/load.js';
import { BASE } from './oraksil-rules.ts';
import { drawing, type Entry, FIELD, movers } from './scene.ts';

export { bulletml, step, unwatched } from './oraksil-rules.ts';

export const draw: Entry = async (count) => {
  const start = movers(count);
  let shown = start;
  const game = defineGame({ ...BASE, start: () => ({}), step: () => undefined });
  const view = defineView(game, {
    art: { bullet: paint(8, 8, () => 'w') },
    draw: (screen) => screen.swarm('bullet', { ...shown, count }),
  });
  const [renderer, scene, run] = [await loadRenderer(), new Scene(view), new Run(game)];
  renderer.resize(FIELD);
  return drawing(start, renderer.canvas, (at) => {
    shown = at;
    renderer.paint(scene.draw(run), 0.5, 1);
  });
};
