// A class that sends its runs all at once, and boards with many runs behind them. The server is the built command, on SQLite.
import { createHash } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { sql } from 'kysely';
import { botPlayer, playOut, Run, replayOf, TICKS_PER_SECOND, writeReplay } from 'oraksil';
import { bots } from 'oraksil/games';
import { remove } from '../src/cli/folders.ts';
import { openDatabase } from '../src/server/storage/database.ts';
import { atMost, type Figure, noted, quantile } from './figure.ts';
import { serve } from './serve.ts';

const CLASS = 40;
const THREE_MINUTES = 180 * TICKS_PER_SECOND;
const RUNS_A_PLAYER = 20;
const READS = 1500;

const headersOf = (player: number): Record<string, string> => ({
  Authorization: `Bearer ${String(player).padStart(32, '0')}`,
});

/** Milliseconds to read a board, with the reader's own place. */
async function timeRead(address: string): Promise<number> {
  const began = performance.now();
  const response = await fetch(address, { headers: headersOf(0) });
  await response.json();
  if (!response.ok) throw new Error(`${address} answered ${response.status}.`);
  return performance.now() - began;
}

/** The bot's runs in each Arcade mode in turn, from those seeds on which it lasts three minutes. */
function classRuns(): string[] {
  const all = Object.values(bots);
  const texts: string[] = [];
  for (let seed = 1; texts.length < CLASS; seed++) {
    const bot = all[texts.length % all.length] as (typeof all)[number];
    const run = new Run(bot.game, { seed });
    playOut(run, botPlayer(run, bot), THREE_MINUTES);
    if (run.now === THREE_MINUTES) texts.push(writeReplay(replayOf(run)));
  }
  return texts;
}

async function classFigures(folder: string): Promise<Figure[]> {
  const texts = classRuns();
  const { api, stop } = await serve(join(folder, 'class.sqlite'));
  const reads: number[] = [];
  let seconds: number | undefined;
  try {
    await timeRead(`${api}/boards/racer`);
    const began = performance.now();
    const sending = Promise.all(
      texts.map(async (body, player) => {
        const answer = (await (
          await fetch(`${api}/runs`, { method: 'POST', body, headers: headersOf(player) })
        ).json()) as { rank?: number };
        if (!answer.rank) throw new Error(`A run was not ranked: ${JSON.stringify(answer)}`);
      }),
    ).finally(() => {
      seconds = (performance.now() - began) / 1000;
    });
    while (seconds === undefined) reads.push((await Promise.all([timeRead(`${api}/boards/racer`), setTimeout(10)]))[0]);
    await sending;
  } finally {
    await stop();
  }
  return [
    atMost('40 three-minute runs sent at once are all ranked, s', seconds, 10),
    atMost('board reads meanwhile, 99th percentile, ms', quantile(reads, 0.99), 50),
  ];
}

/** Writes rows straight into the tables: 20 runs a player on one board, half of them on seed 1. The reader is in the middle. */
async function fill(path: string, runs: number): Promise<void> {
  const { db } = await openDatabase(path);
  const players = runs / RUNS_A_PLAYER;
  const reader = createHash('sha256').update('0'.repeat(32)).digest('base64url');
  await sql`
    with recursive counted(n) as (select 0 union all select n + 1 from counted where n + 1 < ${runs}),
      made as (select n, n % ${sql.lit(players)} as p, n / ${sql.lit(players)} as nth from counted)
    insert into runs
    select 'r' || n, iif(p = ${sql.lit(players / 2)}, ${reader}, 'p' || p), 'Player ' || p, 'maze', ${sql.lit(`maze/arcade/${bots.maze.game.modes.arcade?.revision}`)}, iif(nth % 2 = 0, 1, n),
      ${runs} - n, n - ${runs}, ${Date.now()} + n / 1000.0, 100, 'i' || n, 'h' || n, nth = 0, nth = 0 or nth % 2 = 1
    from made`.execute(db);
  await sql`insert into replays select id, printf('%100s', '') from runs`.execute(db);
  await db.destroy();
}

async function sizeFigures(folder: string): Promise<Figure[]> {
  const paths = [join(folder, 'small.sqlite'), join(folder, 'large.sqlite')] as const;
  await fill(paths[0], 1000);
  await fill(paths[1], 1_000_000);
  const servers = await Promise.all(paths.map(serve));
  const times: number[][] = [[], []];
  try {
    for (let read = 0; read < READS; read++)
      for (const [index, { api }] of servers.entries())
        times[index]?.push(await timeRead(`${api}/boards/maze${read % 2 ? '?seed=1' : ''}`));
  } finally {
    await Promise.all(servers.map(({ stop }) => stop()));
  }
  const [small = 0, large = 0] = times.map((list) => quantile(list, 0.5));
  return [
    noted('a board read with 1,000 runs stored, median ms', small),
    atMost('the same with a million, times that', large / small, 2),
  ];
}

export async function serverFigures(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-boards-'));
  try {
    return [...(await classFigures(folder)), ...(await sizeFigures(folder))];
  } finally {
    remove(folder);
  }
}
