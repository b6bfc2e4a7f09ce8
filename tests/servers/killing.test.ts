import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { Run, seededRandom } from 'oraksil';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND, serving, useFolder } from '../support/command.ts';
import { game } from '../support/odd-game.ts';
import { clientOf, useServers } from '../support/server.ts';

const { path: folder } = useFolder();
const start = useServers();
const SENDERS = 8;

test('twenty kills under load lose no run that was answered with 201, and leave the board whole', async () => {
  const database = join(folder, 'boards.sqlite');
  const games = [join(import.meta.dirname, '../support/odd-game.ts')];
  const random = seededRandom(17);
  const answered = [];
  let [seed, cut] = [0, 0];
  for (let kill = 0; kill < 20; kill++) {
    const child = spawn(process.execPath, [
      COMMAND,
      '--port',
      '0',
      '--no-open',
      '--database',
      database,
      '--game',
      games[0],
    ]);
    onTestFinished(() => void child.kill('SIGKILL'));
    const exit = once(child, 'exit');
    const client = clientOf(await serving(child));
    const killAt = answered.length + random.int(5, 40);
    const keepSending = async (_, sender) => {
      for (;;) {
        const run = new Run(game, { seed: ++seed });
        for (let left = 1 + ((seed * 37) % 200); left > 0; left--) run.step({ finish: left === 1 });
        const answer = await client.send(`P${sender}`, run).catch(() => undefined);
        if (!answer) return cut++;
        expect(answer.status).toBe(201);
        if (answered.push({ ...answer, name: `P${sender}` }) === killAt) child.kill('SIGKILL');
      }
    };
    await Promise.all(Array.from({ length: SENDERS }, keepSending)).finally(() => child.kill('SIGKILL'));
    expect(await exit).toEqual([null, 'SIGKILL']);
  }

  const server = await start({ database, games });
  const lost = [];
  for (const { id } of answered) if ((await server.ask('GET', `runs/${id}`)).status !== 200) lost.push(id);
  expect([lost, cut, answered.length >= 100]).toEqual([[], 20 * SENDERS, true]);
  const { entries } = await server.ask('GET', 'boards/odd');
  expect(new Set(entries.map(({ name }) => name)).size).toBe(entries.length);
  for (const { name, score } of answered)
    expect(entries.find((entry) => entry.name === name).score).toBeLessThanOrEqual(score);
}, 600_000);
