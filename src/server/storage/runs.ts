// Storing and removing runs. Every change to a player's runs holds that player's lock, and keeps their bests marked.
import { randomInt } from 'node:crypto';
import type { VerifiedRun } from '../verifying/verify-run.ts';
import { bestOf, rankOf } from './boards.ts';
import type { Connection } from './database.ts';
import type { Database, RunRow } from './schema.ts';

/** No vowels, so that an id spells no word, and nothing that is easily misread. Ten of them are too many to guess. */
const ID_LETTERS = '23456789bcdfghjkmnpqrstvwxz';
const ID_LENGTH = 10;
export const RUN_ID = /^[0-9a-z]{1,32}$/;

export interface Receipt {
  readonly id: string;
  readonly score: number;
  readonly rank: number | null;
  readonly isNew: boolean;
}

let lastSentAt = 0;

/** Never the same twice, so that equal scores have an order. */
function timeOfSending(now: number): number {
  lastSentAt = now > lastSentAt || now < lastSentAt - 1000 ? now : lastSentAt + 1 / 128;
  return lastSentAt;
}

function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join('');
}

/** Makes a change, and then marks the player’s best on a board, and on one of its seeds. */
async function markBests(
  db: Database,
  player: string,
  board: string,
  seed: number,
  change: () => Promise<unknown>,
): Promise<void> {
  const marks = [
    ['is_best', { board }],
    ['is_best_of_seed', { board, seed }],
  ] as const;
  const before = [await bestOf(db, player, marks[0][1]), await bestOf(db, player, marks[1][1])];
  await change();
  for (const [index, [mark, key]] of marks.entries()) {
    const [old, best] = [before[index], await bestOf(db, player, key)];
    if (old?.id === best?.id) continue;
    if (old)
      await db
        .updateTable('runs')
        .set({ [mark]: 0 })
        .where('id', '=', old.id)
        .execute();
    if (best)
      await db
        .updateTable('runs')
        .set({ [mark]: 1 })
        .where('id', '=', best.id)
        .execute();
  }
}

export function findRun(db: Database, id: string): Promise<RunRow | undefined> {
  return db.selectFrom('runs').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function replayText(db: Database, id: string): Promise<string | undefined> {
  return (await db.selectFrom('replays').select('text').where('id', '=', id).executeTakeFirst())?.text;
}

async function insertRun(db: Database, player: string, run: VerifiedRun, now: number): Promise<string> {
  const { name, game, seed, score, cost, text, inputsHash, playHash } = run;
  const id = newId();
  const hashes = { inputs_hash: inputsHash, play_hash: playHash };
  const row = { id, player, name, game, seed, score, cost, sent_at: timeOfSending(now), size: text.length, ...hashes };
  await db
    .insertInto('runs')
    .values({ ...row, board: null, is_best: 0, is_best_of_seed: 0 })
    .execute();
  await db.insertInto('replays').values({ id, text }).execute();
  return id;
}

/**
 * Stores a run, unless its inputs are here already. They stay with whoever sent them first, who may send them again to
 * change their name, or to enter a run that was kept only for its link.
 */
export function addRun({ locked }: Connection, player: string, run: VerifiedRun, now: number): Promise<Receipt> {
  const { board, seed, name, text, inputsHash, playHash } = run;
  return locked([player, inputsHash, playHash], async (db) => {
    const known = await db.selectFrom('runs').selectAll().where('inputs_hash', '=', inputsHash).executeTakeFirst();
    const id = known?.id ?? (await insertRun(db, player, run, now));
    const isOwn = !known || known.player === player;
    const canEnter = isOwn && board !== null && !known?.board;
    // Its text says whether it was slowed, which must go on agreeing with the board that it is on.
    const isForAnotherBoard = Boolean(known?.board && board && known.board !== board);
    if (known && isOwn && !isForAnotherBoard && (canEnter || known.name !== name)) {
      await db.updateTable('runs').set({ name, size: text.length }).where('id', '=', id).execute();
      await db.updateTable('replays').set({ text }).where('id', '=', id).execute();
    }
    if (canEnter) {
      const first = await db
        .selectFrom('runs')
        .select('player')
        .where('play_hash', '=', playHash)
        .orderBy('sent_at')
        .limit(1)
        .executeTakeFirst();
      if (first?.player === player)
        await markBests(db, player, board, seed, () =>
          db.updateTable('runs').set({ board }).where('id', '=', id).execute(),
        );
    }
    const stored = (await findRun(db, id)) as RunRow;
    const rank = stored.board === null || !isOwn ? null : await rankOf(db, { board: stored.board }, stored);
    return { id, score: stored.score, rank, isNew: !known };
  });
}

/** Removes some of one player's runs, or all. Their next best run then takes each one's place. Gives how many there were. */
export function removeRuns({ locked }: Connection, player: string, ids?: readonly string[]): Promise<number> {
  return locked([player], async (db) => {
    const own = db.selectFrom('runs').select(['id', 'board', 'seed']).where('player', '=', player);
    const runs = await (ids ? own.where('id', 'in', ids) : own).execute();
    for (const { id, board, seed } of runs) {
      const remove = (): Promise<unknown> => db.deleteFrom('runs').where('id', '=', id).execute();
      await db.deleteFrom('replays').where('id', '=', id).execute();
      await (board === null || !ids ? remove() : markBests(db, player, board, seed, remove));
    }
    return runs.length;
  });
}
