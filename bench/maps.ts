import { paint } from 'oraksil';
import { type TileLayer, visitVisibleTiles } from 'oraksil/parts';
import { atMost, type Figure, noted, quantile } from './figure.ts';

const TILE = 16;
const VIEW = { width: 640, height: 360 };
const FRAMES = 100;

/** A square layer with a tile in every cell. */
function fullLayer(side: number): TileLayer {
  const picture = paint(TILE, TILE, () => 'w');
  const origin = { x: 0, y: 0 };
  const size = { tileWidth: TILE, tileHeight: TILE };
  const image = { path: '', width: TILE, height: TILE, pixels: () => picture };
  const set = {
    ...size,
    firstId: 1,
    image,
    columns: 1,
    margin: 0,
    spacing: 0,
    offset: origin,
    sizing: 'own',
    tiles: {},
  };
  const look = { opacity: 1, tint: 0xffffff, parallax: { x: 1, y: 1 }, parallaxOrigin: origin, tileSets: [set] };
  const grid = { ...origin, ...size, columns: side, rows: side, tiles: new Uint32Array(side * side).fill(1) };
  return { kind: 'tiles', renderOrder: 'right-down', ...look, ...grid } as unknown as TileLayer;
}

/** Milliseconds to choose one frame's tiles, while the view crosses the whole layer. */
function frameMs(layer: TileLayer): number {
  const reach = layer.columns * TILE - VIEW.width;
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
