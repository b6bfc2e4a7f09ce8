import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { addressesForOthers } from '../../src/cli/commands/serve.ts';
import { COMMAND, oraksil, serving, useFolder } from '../support/command.ts';
import { recorded } from '../support/runs.ts';
import { botRun, clientOf, secretOf } from '../support/server.ts';

const { path: folder, write } = useFolder();
const SERVE = ['--port', '0', '--no-open'];
const startWith = (env, ...flags) =>
  spawn(process.execPath, [COMMAND, ...SERVE, ...flags], { env: { ...process.env, ...env } });

test('with no flags it keeps boards in the data folder, and on a signal it answers the run under way, then stops', async () => {
  const child = startWith({ XDG_DATA_HOME: folder });
  const address = await serving(child);
  expect(await (await fetch(address)).text()).toContain('<meta name="oraksil-server"');
  const headers = { Authorization: `Bearer ${secretOf('Ann')}`, Expect: '100-continue' };
  const posting = request(`${address}api/runs`, { method: 'POST', headers });
  await once(posting, 'continue');
  const exit = once(child, 'exit');
  child.kill('SIGTERM');
  posting.end(recorded(botRun(), { by: 'Ann' }));
  expect([(await once(posting, 'response'))[0].statusCode, await exit]).toEqual([201, [0, null]]);
  const copy = write('copy.sqlite', readFileSync(join(folder, 'oraksil/boards.sqlite')));
  expect((await oraksil('scores', '--database', copy, 'list')).out).toMatch(/Ann\n$/);
});

test('if the data folder cannot be used, the arcade still opens, and is not told of a server', async () => {
  const child = startWith({ XDG_DATA_HOME: write('a-file', '') });
  try {
    const page = await (await fetch(await serving(child))).text();
    expect([page.includes('<title>Oraksil'), page.includes('oraksil-server')]).toEqual([true, false]);
  } finally {
    child.kill();
  }
});

test('--site and --game serve a maker’s game, with its boards alone', async () => {
  mkdirSync(join(folder, 'site'));
  write('site/index.html', '\uFEFF<!DOCTYPE html>\r\n<HEAD lang="ko"><title>내 게임</title></HEAD>');
  const child = startWith(
    {},
    '--database',
    join(folder, 'own.db'),
    '--site',
    join(folder, 'site'),
    '--game',
    join(import.meta.dirname, '../support/odd-game.ts'),
  );
  try {
    const client = clientOf(await serving(child));
    expect(await (await fetch(client.address)).text()).toMatch(/<HEAD lang="ko"><meta name="oraksil-server".*내 게임/);
    expect(await client.ask('GET', 'health')).toMatchObject({ status: 200, games: ['odd'] });
  } finally {
    child.kill();
  }
});

test('each mistake in a flag gets one clear line, with no password in it, and no file is harmed or made', async () => {
  const notes = write(
    'notes.txt',
    'My own notes, which are long enough to be taken for the head of a database.'.repeat(9),
  );
  const cases = [
    [[...SERVE, '--database', notes], /notes\.txt: file is not a database/],
    [[...SERVE, '--database', 'mysql://a:hunter2@127.0.0.1/b'], /starts with postgres:/],
    [[...SERVE, '--database', `postgres://a:hunter2@/b?host=${folder}`], /Cannot open the database postgres:\/\/\/b: /],
    [[...SERVE, '--site', folder], /no index\.html/],
    [[...SERVE, '--game', './none.ts'], /There is no file/],
    [[...SERVE, '--allow-origin', 'example.org'], /such as https:/],
    [['scores', 'list', '--database', join(folder, 'typo.db')], /There is no database at/],
  ];
  for (const [words, message] of cases) {
    const { code, error } = await oraksil(...words);
    expect([code, error.trim().split('\n'), error.includes('hunter2')]).toEqual([
      2,
      [expect.stringMatching(message)],
      false,
    ]);
  }
  expect([readFileSync(notes, 'utf8').length, existsSync(join(folder, 'typo.db'))]).toEqual([675, false]);
});

test('the addresses for others are those of this computer’s networks, the likeliest first', () => {
  const of = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  const interfaces = { lo: of('127.0.0.1', true), docker: of('172.17.0.1'), wifi: of('192.168.0.7') };
  expect(
    ['0.0.0.0', '127.0.0.1', '192.168.0.7'].map((host) => addressesForOthers(`http://${host}:5080/`, interfaces)),
  ).toEqual([['http://192.168.0.7:5080/', 'http://172.17.0.1:5080/'], [], ['http://192.168.0.7:5080/']]);
});
