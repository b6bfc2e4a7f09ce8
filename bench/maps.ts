import type { TileLayer } from 'oraksil/parts';
import { visitVisibleTiles } from '../dist/parts/maps/visible-tiles.js';
import { LOOK } from './contenders/ordinary-scene.ts';
import { tileLayer } from './contenders/tile-layer.ts';
import { atMost, type Figure, noted, quantile } from './figure.ts';

const VIEW = { width: 640, height: 360 };
const FRAMES = 100;

const fullLayer = (side: number): TileLayer => tileLayer(side, new Uint32Array(side * side).fill(1));

/** Milliseconds to choose one frame's tiles, while the view crosses the whole layer. */
function frameMs(layer: TileLayer): number {
  const reach = layer.columns * LOOK - VIEW.width;
  let tiles = 0;
  const began = performance.now();
  for (let tick = 0; tick < FRAMES; tick++) {
    const corner = (reach * tick) / FRAMES;
    visitVisibleTiles(layer, { x: corner, y: corner, ...VIEW }, tick, () => tiles++);
  }
  if (tiles < FRAMES * 900) throw new Error('The map did not fill the view.');
  return (performance.now() - began) / FRAMES;
}

export function mapFigures(): Figure[] {
  const [small, large] = [fullLayer(50), fullLayer(4000)];
  const rounds = Array.from({ length: 30 }, () => ({ small: frameMs(small), large: frameMs(large) })).slice(10);
  const median = (measure: (round: (typeof rounds)[number]) => number): number => quantile(rounds.map(measure), 0.5);
  return [
    noted(
      'choosing a screen of tiles from a 50 by 50 map, ms a frame',
      median((round) => round.small),
    ),
    atMost(
      'the same from a 4,000 by 4,000 map, times that',
      median((round) => round.large / round.small),
      1.2,
    ),
  ];
}
