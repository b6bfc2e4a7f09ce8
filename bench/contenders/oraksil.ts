import { defineGame, type Pixels, paint, Run } from 'oraksil';
import { defineView, drawMap, type Screen, type SwarmOptions } from 'oraksil/browser';
import { Scene } from '../../dist/browser/draw/scene.js';
// The shell paints through these two. They are used directly here so that a frame can be timed apart from a tick.
import { loadRenderer } from '../../dist/browser/renderer/load.js';
import { BASE } from './oraksil-rules.ts';
import { cameraAt, LOOKS, mapLayers, moveThings, things } from './ordinary-scene.ts';
import { type Contender, drawing, type Entry, FIELD, movers, painting } from './scene.ts';
import { tileLayer } from './tile-layer.ts';

export { bodies } from './oraksil-bodies.ts';
export { bulletml, step, unwatched } from './oraksil-rules.ts';

/** A canvas, and a way to play one tick of a game with no rules, draw it and paint it. */
async function open(
  art: Pixels | readonly Pixels[],
  draw: (screen: Screen) => void,
): Promise<{ canvas: HTMLCanvasElement; show(): void }> {
  const game = defineGame({ ...BASE, start: () => ({}), step: () => undefined });
  const view = defineView(game, { art: { thing: art }, background: 0, draw });
  const [renderer, scene, run] = [await loadRenderer(), new Scene(view), new Run(game)];
  renderer.resize(FIELD);
  return {
    canvas: renderer.canvas,
    show(): void {
      run.step();
      renderer.paint(scene.draw(run), 1, 1);
    },
  };
}

async function swarmOf(art: Pixels | readonly Pixels[], count: number, options: SwarmOptions): Promise<Contender> {
  let shown = movers(count);
  const { canvas, show } = await open(art, (screen) => screen.swarm('thing', { ...shown, count }, options));
  return drawing(shown, canvas, (at) => {
    shown = at;
    show();
  });
}

export const draw: Entry = (count) =>
  swarmOf(
    paint(8, 8, () => 'w'),
    count,
    {},
  );

export const facing: Entry = (count) =>
  swarmOf(LOOKS, count, { facing: true, frame: new Float64Array(count).map((_, index) => index % LOOKS.length) });

export const sprites: Entry = async (count) => {
  const all = things(count);
  const { canvas, show } = await open(LOOKS, (screen) => {
    for (const thing of all)
      screen.sprite('thing', thing, { frame: thing.look, anchor: 'centre', angle: thing.angle, tint: thing.tint });
  });
  return drawing(movers(count), canvas, (at) => {
    moveThings(all, at);
    show();
  });
};

export const map: Entry = async (side) => {
  const layers = mapLayers(side).map((tiles) => tileLayer(side, tiles));
  const { canvas, show } = await open(LOOKS, (screen) => {
    screen.camera(cameraAt(screen.tick - 1));
    for (const layer of layers) drawMap(screen, layer);
  });
  return painting(canvas, show);
};
