import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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

export async function expectWorking(arcade, cwd) {
  const played = JSON.parse(await shell(cwd, 'npx --no-install oraksil run maze --mode classic --json'));
  expect(played).toMatchObject({ game: 'maze', mode: 'classic', seed: 1 });
  expect(played.score).toBeGreaterThanOrEqual(10);
  const server = spawn(process.execPath, [
    join(cwd, 'node_modules/oraksil/dist/cli/main.js'),
    '--port',
    '0',
    '--no-open',
    '--database',
    join(cwd, 'boards.sqlite'),
  ]);
  try {
    const tab = await arcade.open(`${await serving(server)}#/play/maze`);
    await tab.ready();
    await tab.heading('Night Market').waitFor();
    expect(await clientOf(new URL('/', tab.page.url()).href).send('Ann', botRun())).toMatchObject({ status: 201 });
    await tab.page.close();
  } finally {
    server.kill();
  }
}
