import { spawn } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readReplay, writeReplay } from 'oraksil';
import { expect } from 'vitest';
import { finished, serving } from './command.ts';
import { botRun, clientOf } from './server.ts';

// The variables of the npm script that started these tests must not reach the user's npm.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV$)/.test(name),
  ),
);
export const QUIETLY = '--no-audit --no-fund --prefer-offline';

export async function shell(cwd, command) {
  const { code, out, error } = await finished(spawn(command, { cwd, env, shell: true }));
  expect(code, `${command}\n${out}${error}`).toBe(0);
  return out;
}

export async function installed(cwd, source) {
  mkdirSync(cwd);
  writeFileSync(join(cwd, 'package.json'), '{}');
  await shell(cwd, `npm install ${QUIETLY} "${source}"`);
  return cwd;
}

function serverIn(cwd, database, ...flags) {
  const command = join(cwd, 'node_modules/oraksil/dist/cli/main.js');
  return spawn(process.execPath, [command, '--port', '0', '--no-open', '--database', database, ...flags], { cwd });
}

/** A game that is made with the installed package gets a board on a server of its own, which knows no other game. */
async function expectOwnServer(cwd) {
  const rules = 'own/src/game/rules.ts';
  await shell(cwd, 'npx --no-install oraksil new own');
  const run = `npx --no-install oraksil run ${rules} --player random --record own.oraksil --json`;
  const { game, mode, score } = JSON.parse(await shell(cwd, run));
  const server = serverIn(cwd, 'own.sqlite', '--site', 'own', '--game', rules);
  try {
    const client = clientOf(await serving(server));
    const replay = writeReplay({ ...readReplay(readFileSync(join(cwd, 'own.oraksil'), 'utf8')), by: 'Ann' });
    expect(await client.send('Ann', replay)).toMatchObject({ status: 201 });
    expect(await client.board(`${game}?mode=${mode}`)).toEqual([`Ann ${score}`]);
    expect((await client.send('Ann', botRun())).status).toBeGreaterThanOrEqual(400);
  } finally {
    server.kill();
  }
}

export async function expectWorking(arcade, cwd) {
  const played = JSON.parse(await shell(cwd, 'npx --no-install oraksil run maze --mode classic --json'));
  expect(played).toMatchObject({ game: 'maze', mode: 'classic', seed: 1 });
  expect(played.score).toBeGreaterThanOrEqual(10);
  const server = serverIn(cwd, 'boards.sqlite');
  try {
    const tab = await arcade.open(`${await serving(server)}#/play/maze`);
    await tab.ready();
    await tab.heading('Night Market').waitFor();
    expect(await clientOf(new URL('/', tab.page.url()).href).send('Ann', botRun())).toMatchObject({ status: 201 });
    await tab.page.close();
  } finally {
    server.kill();
  }
  await expectOwnServer(cwd);
}
