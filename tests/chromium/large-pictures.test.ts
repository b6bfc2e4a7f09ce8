import { describe, expect, test } from 'vitest';
import { useOutputPage, WITHOUT_WEBGL } from '../support/output.ts';

const output = useOutputPage();

/** Makes the graphics card report a lower limit, and refuse a texture past it. */
const limitedTo = (side) => `{
  const gl = WebGL2RenderingContext.prototype;
  const { getParameter, texImage2D } = gl;
  gl.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE || name === this.MAX_RENDERBUFFER_SIZE ? ${side} : getParameter.call(this, name);
  };
  window.uploads = 0;
  gl.texImage2D = function (...given) {
    uploads++;
    const { width = given[3], height = given[4] } = given.at(-1) ?? {};
    if (Math.max(width, height) > ${side}) console.error('A texture of ' + width + ' by ' + height + ' is too large.');
    else texImage2D.apply(this, given);
  };
}`;

const open = async (script) => (await output.open('', await output.profile({}, script))).page;

/** Runs in the page. Draws a picture whose every pixel tells where it is, and counts the wrong pixels on the screen. */
async function wrongPixels([width, height]) {
  const colourAt = (x, y) => ((x & 255) << 16) | ((y & 255) << 8) | ((x >> 8) << 3) | (y >> 10);
  const art = { large: fromArgb(width, height, (x, y) => 0xff000000 + colourAt(x, y)) };
  const [right, bottom] = [width - 1, height - 1];
  // Each looks at a corner where tiles meet, or at the picture's far corner.
  const [x0, y0] = [Math.min(2030, width - 40), Math.min(2030, height - 40)];
  const cases = {
    plain: [{ x: -x0, y: -y0 }, {}, (x, y) => colourAt(x + x0, y + y0)],
    farCorner: [{ x: 40, y: 40 }, { anchor: { x: 1, y: 1 } }, (x, y) => colourAt(right - 39 + x, bottom - 39 + y)],
    doubled: [{ x: -2 * x0, y: -2 * y0 }, { scale: 2 }, (x, y) => colourAt(x0 + (x >> 1), y0 + (y >> 1))],
    flipped: [
      { x: x0 + 40 - width, y: y0 + 40 - height },
      { flipX: true, flipY: true },
      (x, y) => colourAt(x0 + 39 - x, y0 + 39 - y),
    ],
    turned: [{ x: y0 + 40, y: -x0 }, { angle: 90 }, (x, y) => colourAt(x0 + y, y0 + 39 - x)],
    turnedAndFlipped: [
      { x: y0 + 40, y: x0 + 40 - width },
      { angle: 90, flipX: true },
      (x, y) => colourAt(x0 + 39 - y, y0 + 39 - x),
    ],
    repeated: [
      { x: 20, y: 20 },
      { repeat: 'both' },
      (x, y) => colourAt((x + width - 20) % width, (y + height - 20) % height),
    ],
    tinted: [{ x: -x0, y: -y0 }, { tint: 0xff00ff }, (x, y) => colourAt(x + x0, y + y0) & 0xff00ff],
  };
  const wrong = {};
  for (const [name, [place, options, expected]] of Object.entries(cases)) {
    const { at } = (await drawn({ width: 40, height: 40 }, art, (screen) => screen.sprite('large', place, options)))();
    for (let y = 0; y < 40; y++) {
      for (let x = 0; x < 40; x++) if (at(x, y) !== expected(x, y)) wrong[name] = (wrong[name] ?? 0) + 1;
    }
  }
  return wrong;
}

describe.each([
  ['WebGL', undefined],
  ['WebGL with a limit of 2,048', limitedTo(2048)],
  ['the 2D canvas', WITHOUT_WEBGL],
])('on %s', (_, script) => {
  test.each([
    [8192, 8192],
    [2049, 40],
    [40, 4097],
    [2048, 2048],
  ])('a picture of %i by %i is right to the pixel, however it is drawn', async (...size) => {
    expect(await (await open(script)).evaluate(wrongPixels, size)).toEqual({});
  });

  test.each([
    ['very many frames', 3000, 8, 8],
    ['frames that fill several textures', 9, 1500, 1500],
    ['frames wider than a texture', 3, 8192, 8],
  ])('a swarm with %s shows the frame of each member', async (_, ...shape) => {
    const colours = await (await open(script)).evaluate(async ([count, width, height]) => {
      // The right half is marked, to show which way a member faces.
      const frames = Array.from({ length: count }, (_, frame) =>
        fromArgb(width, height, (x) => 0xff000001 + frame + (x < width / 2 ? 0 : 0x800000)),
      );
      const seen = [];
      for (const [frame, vx] of [
        [0, 1],
        [count - 1, 1],
        [count - 2, -1],
      ]) {
        const members = { count: 1, x: [10], y: [10], vx: [vx], vy: [0] };
        const draw = (screen) => screen.swarm('frames', members, { frame: [frame], facing: true });
        const { at } = (await drawn({ width: 20, height: 20 }, { frames }, draw))();
        seen.push([at(8, 10), at(12, 10)]);
      }
      return seen;
    }, shape);
    const [count] = shape;
    expect(colours).toEqual([
      [1, 0x800001],
      [count, 0x800000 + count],
      [0x800000 + count - 1, count - 1],
    ]);
  });
});

test.each([
  [{ width: 900, height: 100 }, 3, [1800, 200]],
  [{ width: 100, height: 4096 }, 1, [50, 2048]],
  [{ width: 1024, height: 100 }, 2, [2048, 200]],
])('the canvas for %j at scale %i stays within the limit, and shows all of it', async (size, scale, expected) => {
  const shown = await (await open(limitedTo(2048))).evaluate(
    async ([given, wanted]) => {
      const corner = { x: given.width - 10, y: given.height - 10, width: 10, height: 10 };
      const { width, height, at } = (await drawn(given, {}, (screen) => screen.rect(corner, 0xff0000), wanted))();
      return [width, height, at(width - 1, height - 1), at(width - 25, height - 25)];
    },
    [size, scale],
  );
  expect(shown).toEqual([...expected, 0xff0000, 0]);
});

test('a scene that fills very many textures is not sent again in every frame', async () => {
  const uploads = await (await open(limitedTo(2048))).evaluate(async () => {
    const pages = Array.from({ length: 50 }, () => ({ width: 600, height: 600, data: new Uint32Array(360_000) }));
    const draw = (screen) => pages.map((_, frame) => screen.sprite('pages', { x: 0, y: 0 }, { frame }));
    const paint = await drawn({ width: 4, height: 4 }, { pages }, draw);
    return [1, 2, 3, 4].map(() => {
      window.uploads = 0;
      paint();
      return window.uploads;
    });
  });
  expect([uploads[0] >= 50, uploads.slice(2)]).toEqual([true, [0, 0]]);
});
