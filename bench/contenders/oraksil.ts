import { defineGame, paint, Run } from 'oraksil';
import { defineView } from 'oraksil/browser';
// The shell paints through these two. They are used directly here so that a frame can be timed apart from a tick.
import { loadPainter } from '../../dist/browser/painter/load.js';
import { Scene } from '../../dist/browser/picture/scene.js';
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
  const [painter, scene, run] = [await loadPainter(), new Scene(view), new Run(game)];
  painter.resize(FIELD);
  return drawing(start, painter.canvas, (at) => {
    shown = at;
    painter.paint(scene.draw(run), 0.5, 1);
  });
};
