import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import { DAY_MS } from '../../core/time.ts';
import type { Limits } from '../limits.ts';
import type { Connection } from './database.ts';
import { removeRuns } from './runs.ts';

const BATCH = 500;

/** Removes the runs that are past the limits, oldest first, and gives how many. Requests are answered between its steps. */
export async function expireRuns(
  connection: Connection,
  limits: Limits,
  now: number,
  signal?: AbortSignal,
): Promise<number> {
  const { db } = connection;
  const places = sql`select id, size, row_number() over (partition by board order by cost, sent_at) as place from runs where is_best = 1`;
  const { rows } = await sql<{
    id: string;
    size: number;
  }>`select id, size from (${places}) as places where place <= ${limits.keptPlaces}`.execute(db);
  const kept = new Set(rows.map(({ id }) => id));
  const { bytes } = await db
    .selectFrom('runs')
    .select(({ fn }) => fn.sum('size').as('bytes'))
    .executeTakeFirstOrThrow();
  let excess = rows.reduce((left, { size }) => left - size, Number(bytes)) - limits.keptBytes;
  const oldest = now - limits.keptDays * DAY_MS;
  let removed = 0;
  for (let after = { sent_at: -1, id: '' }; !signal?.aborted; ) {
    const batch = await db
      .selectFrom('runs')
      .select(['id', 'player', 'size', 'sent_at'])
      .where('sent_at', '>=', after.sent_at)
      .where(sql<boolean>`(sent_at, id) > (${after.sent_at}, ${after.id})`)
      .where('sent_at', '<', now)
      .orderBy('sent_at')
      .orderBy('id')
      .limit(BATCH)
      .execute();
    for (const run of batch) {
      if (signal?.aborted || (run.sent_at >= oldest && excess <= 0)) return removed;
      after = run;
      if (kept.has(run.id)) continue;
      removed += await removeRuns(connection, run.player, [run.id]);
      excess -= run.size;
      await setImmediate();
    }
    if (batch.length < BATCH) break;
  }
  return removed;
}
