import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { decodePng } from '../../src/cli/png.ts';
import { oraksil, useFolder } from '../support/command.ts';
import { DAMAGED_PNGS, PICTURE, UNTIDY_PNGS } from '../support/png.ts';
import { IMAGE, pngOf, SHEETS } from '../support/sheet.ts';

const { write } = useFolder();

test.each(UNTIDY_PNGS)('a PNG with %s is read', (_, bytes) => {
  expect([...decodePng(bytes, 'It').data]).toEqual(PICTURE);
});

test.each(DAMAGED_PNGS)('a PNG with %s is refused', (_, bytes) => {
  expect(() => decodePng(bytes, 'It')).toThrow(/damaged or cut-off/);
});

test.each(['flag.PNG', 'flag.jpg', 'flag.png.txt', 'flag'])('a PNG is known by what it holds, as %s', async (name) => {
  const file = write(name, readFileSync(join(SHEETS, 'trailing-byte.png')));
  expect(JSON.parse((await oraksil('inspect', file, '--json')).out)).toMatchObject({ kind: 'image' });
  expect(await oraksil('import', file)).toMatchObject({ code: 0, out: expect.stringContaining('exports image.') });
});

test.each([
  ['photo.png', 'ffd8ffe000104a464946', /is a JPEG, not a PNG/],
  ['loop.gif', '4749463839610100', /is a GIF, not a PNG/],
  ['hero.aseprite', '00010000e0a50400', /Aseprite's own file.*Export Sprite Sheet/],
  ['short.png', pngOf(IMAGE).toString('hex', 0, 12), /damaged or cut-off/],
])('%s is named for what it is', async (name, hex, message) => {
  expect(await oraksil('import', write(name, Buffer.from(hex, 'hex')))).toMatchObject({
    code: 2,
    error: expect.stringMatching(message),
  });
});
