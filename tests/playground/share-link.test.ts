import { base64urlnopad } from '@scure/base';
import fc from 'fast-check';
import { deflateSync, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { readShareLink, writeShareLink } from '../../src/playground/projects/share-link.ts';
import { gameWith } from '../support/programs.ts';

const PROJECT = { name: '내 게임 <b>', sources: gameWith({ top: '// 안녕 😀' }), assets: {} };
const LINK = writeShareLink(PROJECT);
const linkOf = (json) => `1-${base64urlnopad.encode(deflateSync(strToU8(JSON.stringify(json))))}`;
const withFiles = (files) => ({ ...PROJECT, sources: { ...PROJECT.sources, files } });

test('a link gives back the same project, also after a mail program has wrapped it', () => {
  expect(readShareLink(LINK)).toEqual(PROJECT);
  expect(readShareLink(`${LINK.replace(/.{70}/g, '$&%0D%0A ')}).`)).toEqual(PROJECT);
});

test('a link that is cut off anywhere is refused', () => {
  for (let length = 0; length < LINK.length - 4; length += 7)
    expect(readShareLink(LINK.slice(0, length))).toBe('damaged');
});

test('100 kB of code fit in a link, and one byte more is refused, both ways', () => {
  const [most, over] = [100_000, 100_001].map((size) => withFiles({ 'game.ts': '\n'.repeat(size) }));
  expect(readShareLink(writeShareLink(most))).toEqual(most);
  expect([writeShareLink(over), readShareLink(linkOf(over))]).toEqual([undefined, 'tooLarge']);
  expect(readShareLink(linkOf(withFiles({ 'game.ts': ' '.repeat(20_000_000) })))).toBe('tooLarge');
});

test.each(['../main.ts', '/etc/a.ts', 'a\\b.ts', '.hidden.ts', 'package.json', 'a//b.ts'])(
  'a link cannot hold a file called %s',
  (path) => {
    expect(readShareLink(linkOf(withFiles({ [path]: '' })))).toBe('damaged');
  },
);

test('a link from a later version says so, and nonsense never throws', () => {
  expect(readShareLink(LINK.replace(/^1/, '2'))).toBe('newer');
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string(),
        fc.jsonValue().map(linkOf),
        fc.uint8Array().map((bytes) => `1-${base64urlnopad.encode(bytes)}`),
      ),
      (link) => {
        expect(readShareLink(link)).toBeTypeOf('string');
      },
    ),
    { seed: 15, numRuns: 300 },
  );
});
