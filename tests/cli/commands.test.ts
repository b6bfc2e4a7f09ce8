import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createJiti } from 'jiti';
import { pixels, readReplay, writeReplay } from 'oraksil';
import { bots } from 'oraksil/games';
import * as parts from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { writeBackup } from '../../src/arcade/storage/backup.ts';
import { linkTo } from '../../src/core/replay/link.ts';
import { COMMAND, oraksil, ROOT, serving, useFolder } from '../support/command.ts';
import { randomRun, recorded } from '../support/runs.ts';
import { FRAMES, HASH, IMAGE, pngOf, SHEETS, XML } from '../support/sheet.ts';

const { path: folder, write } = useFolder();
const replay = recorded(randomRun(bots.maze.game, { mode: 'classic', seed: 4 }, 300));
const CATCHER = join(ROOT, 'tests/support/catcher.ts');
const catcherWith = (name, from, to) =>
  write(
    name,
    readFileSync(CATCHER, 'utf8')
      .replace(/^export const view.*/ms, '')
      .replace(from, to),
  );
const jsonLines = (out) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const json = async (...words) => {
  const { code, out } = await oraksil(...words, '--json');
  return { code, ...JSON.parse(out) };
};

test('a recorded run verifies, as a file and as a link, with the same fields', async () => {
  const file = join(folder, '기록.oraksil');
  const played = await json('run', 'maze', '--mode', 'classic', '--seed', '7', '--ticks', '900', '--record', file);
  expect(played).toEqual({
    code: 0,
    game: 'maze',
    mode: 'classic',
    seed: 7,
    ticks: 900,
    score: expect.any(Number),
    outcome: 'playing',
  });
  expect(played.score).toBeGreaterThan(0);
  const conditions = { revision: 1, options: {}, tuning: {}, speed: 100 };
  const verified = {
    ...played,
    ...conditions,
    verified: true,
    ranked: true,
    board: 'maze/classic/1',
    medal: expect.any(String),
  };
  expect(await json('verify', file)).toEqual(verified);
  expect(await json('verify', linkTo(readReplay(readFileSync(file, 'utf8')), 'https://example.org/').url)).toEqual(
    verified,
  );
});

test('a replay that diverges fails with its second, and does not stop the others', async () => {
  const honest = readReplay(replay);
  const forged = write('forged.oraksil', writeReplay({ ...honest, checks: honest.checks.with(2, 1) }));
  const { code, out } = await oraksil('verify', forged, write('honest.oraksil', replay), '--json');
  expect([code, ...jsonLines(out)]).toMatchObject([1, { verified: false, divergedAtSecond: 3 }, { verified: true }]);
});

describe("check, on a maker's module", () => {
  test('passes a correct game', async () => {
    expect(await json('check', CATCHER, '--seeds', '3-5')).toMatchObject({
      code: 0,
      passed: [3, 4, 5],
      failed: [],
      deterministic: true,
    });
  });

  test('lists the seeds that the bot cannot finish', async () => {
    expect(await json('check', catcherWith('slow.ts', 'speed: 6', 'speed: 0.1'), '--seeds', '1-2')).toMatchObject({
      code: 1,
      failed: [1, 2],
    });
  });

  test('names the tick and field of a rule that reads Math.random', async () => {
    const { code, out } = await oraksil(
      'check',
      catcherWith('dice.ts', 'apple.y += tuning.fall', 'apple.y += tuning.fall + (now > 9 ? Math.random() : 0)'),
      '--seeds',
      '1',
    );
    expect([code, out]).toEqual([1, expect.stringMatching(/differ at tick 10: state\.apples\[0\]\.y is/)]);
  });
});

test.each([
  [
    'replay',
    write('a.oraksil', `\ufeff${replay}\r\n`),
    { game: 'maze', seed: 4, ticks: 300, checks: 5, channels: { left: 'button' } },
  ],
  [
    'backup',
    write('b.json', writeBackup({ settings: {}, progress: {}, runs: [{ id: 'a', at: 1, open: true, replay }] })),
    { runs: 1, games: [{ game: 'maze', mode: 'classic', runs: 1 }] },
  ],
  [
    'sprite sheet',
    write('깃발.json', `\ufeff${HASH}`),
    { frames: 2, rotated: 1, trimmed: 1, tags: [{ name: 'wave', steps: 2, direction: 'forward', ms: 150 }] },
  ],
  [
    'sprite sheet',
    write('깃발.xml', XML.replaceAll('\n', '\r\n')),
    {
      frames: 2,
      firstFrames: [
        { name: 'flag', width: 5, height: 4 },
        { name: '점', width: 1, height: 1 },
      ],
    },
  ],
  ['sprite sheet', join(SHEETS, 'Spine.atlas'), { frames: 4, rotated: 1, notes: [expect.stringMatching(/JSON Hash/)] }],
  ['image', write('깃발.png', pngOf(IMAGE)), { width: 3, height: 3 }],
  [
    'BulletML pattern',
    write('p.xml', '<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>'),
    { fired: 1 },
  ],
])('inspect describes a %s', async (kind, file, facts) => {
  expect(await json('inspect', file)).toMatchObject({ code: 0, kind, ...facts });
});

test('an imported sheet gives masks to rules in Node, and never replaces a file of your own', async () => {
  expect((await oraksil('import', join(folder, '깃발.json'), '--out', join(folder, 'flag.ts'))).code).toBe(0);
  const rules = `import { maskOf } from 'oraksil'; import { sprites } from './flag.ts'; import { defineBot`;
  const path = catcherWith(
    'masked.ts',
    /import \{ colours, defineBot(.*)score: 0/s,
    `${rules}$1score: parseInt(maskOf(sprites.flag).solid.join(''), 2)`,
  );
  expect((await json('run', path, '--ticks', '0')).score).toBe(0b00000_01110_01000_00000);
  expect(await oraksil('import', join(folder, '깃발.png'), '--out', path)).toMatchObject({
    code: 2,
    error: expect.stringContaining('left as it is'),
  });
});

test.each([
  ['Spine.atlas', /Note: .*Free texture packer/],
  ['hero.json', /Note: "Ignore Empty"/],
])('import says what it had to assume about %s', async (name, note) => {
  const result = await oraksil('import', join(SHEETS, name), '--out', join(folder, 'assumed.ts'));
  expect(result).toMatchObject({ code: 0, out: expect.stringMatching(note) });
});

test('import packs every page, from a file or from the descriptor itself', async () => {
  const embedded = `data:image/png;base64,${pngOf(pixels('..w')).toString('base64')}`;
  const textures = ['깃발.png', embedded].map((image, page) => ({ image, frames: { [`dot${page}`]: FRAMES.점 } }));
  await oraksil('import', write('pages.json', JSON.stringify({ textures })));
  const { sprites } = await createJiti(folder, { virtualModules: { 'oraksil/parts': parts }, fsCache: false }).import(
    join(folder, 'pages.ts'),
  );
  expect(sprites).toEqual({ dot0: pixels('y'), dot1: pixels('w') });
});

test.each([
  [['inspect', write('sheet.tpsheet', ':format=40300\n')], /a Unity sprite sheet/],
  [['lint', folder], /no file /],
  [['run', 'pacman'], /no game called "pacman". Choose one of: racer, jumper, maze, runner, shooter/],
  [['run', 'maze', '--mode', 'turbo'], /no maze mode called "turbo". Choose one of: /],
  [['run', 'maze', '--seed', 'abc'], /seed "abc" is not valid. Use a whole number/],
  [['run', 'maze', '--ticks', '-1'], /--ticks must be a whole number/],
  [
    ['run', 'shooter', '--option', 'difficulty=silly'],
    /no difficulty called "silly". Choose one of: easy, normal, hard/,
  ],
  [['run', './nowhere.ts'], /no file .*nowhere\.ts/],
  [['run', write('broken.ts', 'export const = ;')], /Cannot load .*broken\.ts/],
  [['run', catcherWith('throws.ts', 'state.basket.x +=', 'state.basket.no.x +=')], /TypeError.*throws\.ts:\d+/],
  [['check', 'maze', '--seeds', '9-1'], /rising range/],
  [['verify', join(folder, 'gone.oraksil')], /no such file/],
  [['verify', folder], /it is a folder/],
  [['verify', write('cut.oraksil', replay.slice(0, 80))], /cut off/],
  [['verify', write('wide.oraksil', Buffer.from(`\ufeff${replay}`, 'utf16le'))], /save it as UTF-8/],
  [['inspect', write('cut.png', pngOf(IMAGE).subarray(0, 40))], /damaged or cut-off PNG/],
  [['inspect', write('huge.png', pngOf({ width: 8193, height: 1, data: [] }))], /8193×1, and the limit is 8192/],
  [['new', folder], /already holds something/],
  [['new', join(folder, 'fresh'), '--from', 'pacman'], /Choose one of: starter, /],
  [['zip', folder, 'x.zip'], /no index\.html/],
  [['dance'], /no command called "dance"/],
  [['--port', '99999'], /--port must be a whole number/],
  [['run', 'maze', '--fast'], /unknown option '--fast'/],
])('bad usage gets one clear line and exit code 2: %#', async (words, message) => {
  const { code, out, error } = await oraksil(...words);
  expect([code, out, error.trim().split('\n')]).toEqual([2, '', [expect.stringMatching(message)]]);
  expect(existsSync(join(folder, 'fresh'))).toBe(false);
});

test('it serves the arcade on the loopback address, and a second server on that port says what to do', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0', '--no-open']);
  try {
    const address = new URL(await serving(server));
    expect([address.hostname, await (await fetch(address)).text()]).toEqual([
      '127.0.0.1',
      expect.stringContaining('<title>Oraksil'),
    ]);
    expect(await oraksil('--port', address.port, '--no-open')).toMatchObject({
      code: 2,
      error: expect.stringMatching(/^Port \d+ is in use.*--port\.\n$/),
    });
  } finally {
    server.kill();
  }
});

test('a backup with a line before it is not mistaken for its first replay', async () => {
  const backup = writeBackup({ settings: {}, progress: {}, runs: [{ id: 'a', at: 1, open: true, replay }] });
  expect(await oraksil('inspect', write('fenced.json', `\`\`\`json\n${backup}\`\`\``))).toMatchObject({
    code: 2,
    error: expect.stringMatching(/no longer valid JSON/),
  });
});

test('verify --json gives a line for every source, even one that cannot be read', async () => {
  const sources = [write('good.oraksil', replay), join(folder, `${'long'.repeat(25)}.oraksil`)];
  const { code, out } = await oraksil('verify', ...sources, '--json');
  expect([code, ...jsonLines(out)]).toMatchObject([
    2,
    { source: sources[0], verified: true },
    { source: sources[1], verified: false, error: expect.stringMatching(/no such file/) },
  ]);
});

test('import names a folder given as its output', async () => {
  expect(await oraksil('import', join(folder, '깃발.png'), '--out', folder)).toMatchObject({
    code: 2,
    error: expect.stringMatching(/it is a folder/),
  });
});

test('two projects made in folders of one name keep their records apart', async () => {
  const names = [];
  for (const parent of ['one', 'two']) {
    await oraksil('new', join(folder, parent, 'my-game'));
    names.push(/name: '(.*)'/.exec(readFileSync(join(folder, parent, 'my-game/src/main.ts'), 'utf8'))[1]);
  }
  expect(names).toEqual([expect.stringMatching(/^my-game-/), expect.stringMatching(/^my-game-/)]);
  expect(names[0]).not.toBe(names[1]);
});
