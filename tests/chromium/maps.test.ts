import { describe, expect, test } from 'vitest';
import { useOutputPage, WITHOUT_WEBGL } from '../support/output.ts';

const output = useOutputPage();

/** Runs in the page. Tile 1 is red, and tile 2 has a colour for each of its quarters. */
function addMapMakers() {
  const quarter = (x, y) => [0x0000ff, 0x00ff00, 0x00ffff, 0xffff00][(x >> 3) + 2 * (y >> 3)];
  window.mapOf = (...layers) => {
    const picture = fromArgb(32, 16, (x, y) => 0xff000000 + (x < 16 ? 0xff0000 : quarter(x - 16, y)));
    const image = { width: 32, height: 16, pixels: () => picture };
    const origin = { x: 0, y: 0 };
    const size = { tileWidth: 16, tileHeight: 16 };
    const set = { ...size, firstId: 1, image, columns: 2, margin: 0, spacing: 0, offset: origin, sizing: 'own' };
    const look = { visible: true, opacity: 1, tint: 0xffffff, parallax: { x: 1, y: 1 }, parallaxOrigin: origin };
    const grid = { kind: 'tiles', ...origin, ...size, renderOrder: 'right-down', tileSets: [{ ...set, tiles: {} }] };
    const whole = layers.map((layer) => ({ ...grid, ...look, columns: 1, rows: 1, ...layer }));
    return { layers: { ...whole }, layerOrder: Object.keys(whole) };
  };
}

describe.each([
  ['WebGL', undefined],
  ['the 2D canvas', WITHOUT_WEBGL],
])('on %s', (_, script) => {
  async function open() {
    const { page } = await output.open('', await output.profile({}, script));
    await page.evaluate(addMapMakers);
    return page;
  }

  test('tiles meet without a seam at any zoom, scale, camera position and flip', async () => {
    const gaps = await (await open()).evaluate(async () => {
      const tiles = Array.from({ length: 1600 }, (_, index) => 1 + (index % 8) * 0x20000000);
      const map = mapOf({ columns: 40, rows: 40, tiles });
      const found = [];
      for (const zoom of [1, 0.75, 1.9392626, 3, 0.37]) {
        for (const [x, scale] of [
          [0, 1],
          [33.3333, 2],
          [7.5, 1.5],
        ]) {
          const draw = (screen) => {
            drawMap(screen, map);
            screen.camera({ x, y: x / 2 }, zoom);
          };
          const { width, height, at } = (await drawn({ width: 120, height: 80 }, {}, draw, scale))();
          for (let index = 0; index < width * height; index++) {
            if (at(index % width, Math.floor(index / width)) !== 0xff0000) found.push({ zoom, x, index });
          }
        }
      }
      return found.slice(0, 5);
    });
    expect(gaps).toEqual([]);
  });

  test('a tile is flipped as Tiled flips it, the diagonal first', async () => {
    const corners = await (await open()).evaluate(async () => {
      const tiles = [0, 4, 2, 1, 5, 3].map((flips) => 2 + flips * 0x20000000);
      const map = mapOf({ columns: 6, tiles });
      const { at } = (await drawn({ width: 96, height: 16 }, {}, (screen) => drawMap(screen, map)))();
      const names = { 255: 'a', 65280: 'b', 65535: 'c', 16776960: 'd' };
      return tiles.map((_, n) => [0, 1, 2, 3].map((q) => names[at(16 * n + 15 * (q % 2), 15 * (q >> 1))]).join(''));
    });
    expect(corners).toEqual(['abcd', 'badc', 'cdab', 'acbd', 'cadb', 'bdac']);
  });

  test('hidden layers are left out, changed tiles show, and parallax slows a layer', async () => {
    const seen = await (await open()).evaluate(async () => {
      const map = mapOf({ tiles: [1] }, { tiles: [2], visible: false });
      const far = mapOf({ x: 100, tiles: [1], parallax: { x: 0.5, y: 1 } });
      const corner = async (draw) => (await drawn({ width: 16, height: 16 }, {}, draw))().at(0, 0);
      const scrolled = (x) => (screen) => {
        screen.camera({ x, y: 0 });
        drawMap(screen, far);
      };
      return [
        await corner((screen) => drawMap(screen, map)),
        await corner((screen) => drawMap(screen, map.layers[1])),
        await corner((screen) => drawMap(screen, map, { changes: { 0: { 0: 0 } } })),
        await corner(scrolled(100)),
        await corner(scrolled(208)),
        await corner((screen) => drawMap(screen, map, { changes: { grund: {} } })).catch((error) => error.message),
      ];
    });
    expect(seen).toEqual([0xff0000, 0x0000ff, 0, 0, 0xff0000, expect.stringMatching(/no layer of the map.*"grund"/)]);
  });

  test('zoom enlarges the world around the top left, and leaves a fixed layer alone', async () => {
    const seen = await (await open()).evaluate(async () => {
      const draw = (screen) => {
        screen.camera({ x: 10, y: 10 }, 3);
        screen.rect({ x: 12, y: 10, width: 2, height: 1 }, 0xff0000);
        screen.rect({ x: 2, y: 4, width: 2, height: 1 }, 0x00ff00, { layer: 'hud' });
      };
      const { at } = (await drawn({ width: 14, height: 6 }, {}, draw))();
      return [2, 3, 4].map((y) =>
        Array.from({ length: 14 }, (_, x) => ({ 0: '.', 65280: 'g' })[at(x, y)] ?? 'r').join(''),
      );
    });
    expect(seen).toEqual(['......rrrrrr..', '..............', '..gg..........']);
  });
});
