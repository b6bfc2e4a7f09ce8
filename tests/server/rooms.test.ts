import { once } from 'node:events';
import { join } from 'node:path';
import { setupOf } from 'oraksil/net';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { useFolder } from '../support/command.ts';
import { FAST_ROOMS } from '../support/delaying-proxy.ts';
import { walkers } from '../support/party.ts';
import { uniqueName, useServers } from '../support/server.ts';
import { playOverSockets, roomAddress, socketPlayer } from '../support/socket-player.ts';

const { path: folder } = useFolder();
const startOn = useServers();
const start = (options = {}) => startOn({ database: join(folder, uniqueName()), limits: FAST_ROOMS, ...options });
const game = walkers();
const create = setupOf(game);

/** Gives the open socket, or the status that refused it. */
async function open(address, options) {
  const socket = new WebSocket(address, options);
  return once(socket, 'open').then(
    () => socket,
    ({ message }) => Number(message.slice(-3)),
  );
}

test('two players agree on a match, in a game that the server does not have, and its log holds no code', async () => {
  const { address, log } = await start();
  const { ends, rollbacks } = await playOverSockets(address, 'BCDFGH', { game, create });
  expect(ends).toEqual([ends[0], ['finished', expect.objectContaining({ ticks: 600, check: ends[0][1].check })]]);
  expect(rollbacks).toBeGreaterThan(0);
  expect(log.map((line) => line.replace(/^\S+ /, ''))).toEqual(Array(2).fill('GET /api/rooms WebSocket'));
});

test('a refusal reaches the client with its reason', async () => {
  const { client, until } = socketPlayer((await start()).address, 'nonsense', { game, create });
  await until(({ refusal }) => refusal);
  expect(client.refusal).toBe('noRoom');
});

test('a message that is too large, or is not JSON, closes only its own connection', async () => {
  const { address, ask } = await start();
  const codes = [];
  for (const message of ['x'.repeat(5000), Buffer.from([0xff, 0]), '{"type":"sit"}']) {
    const socket = await open(roomAddress(address, 'BCDFGH'));
    socket.send(message);
    codes.push((await once(socket, 'close'))[0]);
  }
  expect([codes, (await ask('GET', 'health')).status]).toEqual([[1009, 4000, 4000], 200]);
});

test("only this site's pages, and those that are allowed, can connect, and only so many from one address", async () => {
  const { address } = await start({ allowOrigins: ['https://friend.example'], limits: { connectionsPerAddress: 2 } });
  const statusOf = async (origin, url = roomAddress(address, 'BCDFGH')) => {
    const answer = await open(url, { origin });
    return typeof answer === 'number' ? answer : 'open';
  };
  expect(await statusOf(address.slice(0, -1))).toBe('open');
  expect(await statusOf('https://friend.example')).toBe('open');
  expect(await statusOf('https://stranger.example')).toBe(403);
  expect(await statusOf(undefined, address.replace('http', 'ws'))).toBe(404);
  expect(await statusOf(undefined)).toBe(429);
});

test('the server stops with a room open', async () => {
  const server = await start();
  const { client, until } = socketPlayer(server.address, 'BCDFGH', { game, create });
  await until(({ room }) => room);
  await server.close();
  await until(({ isConnected }) => !isConnected);
  expect(client.refusal).toBeUndefined();
});
