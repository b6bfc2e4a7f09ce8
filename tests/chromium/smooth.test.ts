import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import { expect, test } from 'vitest';
import { useOutputPage, WITHOUT_WEBGL } from '../support/output.ts';

/** A pixel font of size 8, with only these letters. */
const galmuri7 = readFileSync(createRequire(import.meta.url).resolve('galmuri/dist/Galmuri7.ttf'));
const output = useOutputPage({ '/own.ttf': { type: 'font/ttf', body: await subsetFont(galmuri7, 'HO ') } });
const open = async (script) => (await output.open('', await output.profile({}, script))).page;

test.each([
  ['WebGL', undefined],
  ['the 2D canvas', WITHOUT_WEBGL],
])('on %s, smooth art is filtered, and never shows a seam or a neighbour in the atlas', async (name, script) => {
  const seen = await (await open(script)).evaluate(async () => {
    const plain = (colour) => fromArgb(4, 4, () => 0xff000000 + colour);
    const art = {
      ramp: fromArgb(2, 1, (x) => (x ? 0xff0000ff : 0xff000000)),
      colours: [0x00ff00, 0xff0000, 0x0000ff].map(plain),
      stripes: fromArgb(64, 64, (x) => (x % 8 === 0 ? 0xff0000ff : 0xff000000)),
      dot: fromArgb(3, 1, (x) => (x === 1 ? 0xff0000ff : 0)),
    };
    const size = { width: 16, height: 16 };
    const corner = { x: 0, y: 0 };
    const paint = async (draw, smooth = true) => (await drawn(size, art, draw, 1, { smooth }))();
    const row = ({ at }, length = 16) => Array.from({ length }, (_, x) => at(x, 0));
    const shades = ({ at }) => [...new Set(Array.from({ length: 256 }, (_, n) => at(n % 16, n >> 4)))];
    const ramp = (options) => (screen) => screen.sprite('ramp', corner, { size, ...options });
    const wall = textGrid(`${'#'.repeat(20)} `.repeat(20), { '#': 'solid' }, 3);
    const tiled = [];
    for (const zoom of [1, 1.37, 6.9]) {
      const draw = (screen) => {
        for (const frame of [0, 1, 2]) screen.sprite('colours', corner, { frame });
        screen.camera({ x: 0.3, y: 1.77 }, zoom);
        drawGrid(screen, wall, { '#': { sprite: 'colours', frame: 1 } });
      };
      tiled.push(...shades(await paint(draw)));
    }
    const member = { count: 1, x: [4], y: [4], vx: [0], vy: [0] };
    const swarm = (screen) => {
      screen.camera({ x: 2, y: 2 }, 4);
      screen.swarm('colours', member, { frame: 1 });
    };
    return {
      shades: [
        shades(await paint(ramp())).length,
        shades(await paint(ramp({ smooth: false }))).length,
        shades(await paint(ramp({ smooth: true }), false)).length,
      ],
      tiled,
      swarm: shades(await paint(swarm)),
      shrunk: row(await paint((screen) => screen.sprite('stripes', corner, { scale: 1 / 8 })), 8),
      halfway: row(await paint((screen) => screen.sprite('dot', { x: 0.5, y: 0 })), 3),
    };
  });
  expect(seen).toMatchObject({ shades: [10, 2, 10], tiled: [0xff0000, 0xff0000, 0xff0000], swarm: [0xff0000] });
  expect(seen.shrunk).toEqual(Array(8).fill(expect.closeTo(32, -0.5)));
  if (name === 'WebGL') expect(seen.halfway).toEqual([0, expect.closeTo(128, -0.5), expect.closeTo(128, -0.5)]);
});

test("a maker's pixel font is crisp, a smooth one is soft, both measure as they draw, and both fall back", async () => {
  const seen = await (await open()).evaluate(async () => {
    const [pixel, smooth] = [{ size: 8 }, { size: 11, smooth: true }].map((options) => fontFile('/own.ttf', options));
    const early = await Promise.try(() => measureText('H', { font: pixel })).catch((error) => error.message);
    for (const font of [pixel, smooth]) await loadFile(font.files[0]);
    const ink = async (text, font, align = 'left') => {
      const draw = (screen) => screen.text(text, { x: 150, y: 0 }, { align, outline: null });
      const { at } = (await drawn({ width: 200, height: 60 }, {}, draw, 1, { font }))();
      const all = Array.from({ length: 12_000 }, (_, n) => ({ x: n % 200, y: Math.floor(n / 200) }));
      const inked = all.filter(({ x, y }) => at(x, y) !== 0);
      const [left, top] = ['x', 'y'].map((axis) => Math.min(...inked.map((point) => point[axis])));
      const shape = inked.map(({ x, y }) => [x - left, y - top]).join(' ');
      return { left, top, bottom: inked.at(-1).y + 1, shape, shades: new Set(inked.map(({ x, y }) => at(x, y))).size };
    };
    const text = 'HO 가나 OH';
    const widths = [];
    for (const font of [pixel, smooth]) {
      const drawnWidth = (await ink(text, font)).left - (await ink(text, font, 'right')).left;
      widths.push([drawnWidth, measureText(text, { font }).width]);
    }
    return {
      early,
      widths,
      own: await ink('H', pixel),
      soft: await ink('O', smooth),
      lacking: await ink('E', pixel),
      builtIn: await ink('E'),
    };
  });
  expect(seen.early).toMatch(/own\.ttf has not loaded\. Only a view's draw/);
  expect([seen.own.shades, seen.own.bottom - seen.own.top, seen.soft.shades > 1]).toEqual([1, 14, true]);
  expect([seen.lacking.shape, seen.lacking.bottom]).toEqual([seen.builtIn.shape, seen.own.bottom]);
  for (const [drawnWidth, measured] of seen.widths) expect(drawnWidth).toBeCloseTo(measured, -0.3);
});
