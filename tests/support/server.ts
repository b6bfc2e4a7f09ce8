import { randomUUID } from 'node:crypto';
import { botPlayer, playOut, Run } from 'oraksil';
import { bots } from 'oraksil/games';
import { afterEach } from 'vitest';
import { startServer } from '../../dist/server/index.js';
import { recorded } from './runs.ts';

export const secretOf = (name) => `secret-of-${Buffer.from(name).toString('hex')}-`.padEnd(40, 'x');

/** The bot's first ticks of a game, by default of Classic Bullet Taxi, which scores every few ticks. */
export function botRun({ game = 'racer', mode = 'classic', ticks = 600, ...runOptions } = {}) {
  const run = new Run(bots[game].game, { mode, ...runOptions });
  playOut(run, botPlayer(run, bots[game]), ticks);
  return run;
}

/** Requests to a server that a test has started. Each gives its status, and its body as JSON if it is that. */
export function clientOf(address) {
  const ask = async (method, path, { player, body, headers } = {}) => {
    const authorization = player && { Authorization: `Bearer ${secretOf(player)}` };
    const response = await fetch(`${address}api/${path}`, { method, body, headers: { ...authorization, ...headers } });
    const text = await response.text();
    const isJson = text && response.headers.get('Content-Type')?.includes('json');
    return { status: response.status, headers: response.headers, ...(isJson ? JSON.parse(text) : { text }) };
  };
  return {
    address,
    ask,
    send: (player, run, extras = {}, query = '') =>
      ask('POST', `runs${query}`, {
        player,
        body: typeof run === 'string' ? run : recorded(run, { by: player, ...extras }),
      }),
    /** Each entry as its name and score. */
    board: async (query = 'racer?mode=classic') =>
      (await ask('GET', `boards/${query}`)).entries.map(({ name, score }) => `${name} ${score}`),
  };
}

/** Starts servers, and closes them after each test. */
export function useServers() {
  const servers = [];
  afterEach(() => Promise.all(servers.splice(0).map((server) => server.close())));
  return async (options) => {
    const log = [];
    const server = await startServer({ log: (line) => log.push(line), ...options });
    servers.push(server);
    const close = () => servers.splice(servers.indexOf(server), 1)[0].close();
    return { ...clientOf(server.address), log, close };
  };
}

export const uniqueName = () => `test_${randomUUID().slice(0, 8)}`;
