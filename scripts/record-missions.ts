// Records, for each mission of a game that lacks them, a run that completes it and one that does not. One run may serve
// for several missions, and is cut off once it has done what it is kept for.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import {
  allBots,
  type Bot,
  type Mission,
  MissionTracker,
  missionsIn,
  modelPlayer,
  type Player,
  type Replay,
  Run,
  type RunOptions,
  randomPlayer,
  readReplay,
  replayOf,
  TICKS_PER_SECOND,
  writeReplay,
} from 'oraksil';
import { botOf, findGame } from '../src/server/find-game.ts';

/** A way to play, for a mission that the bot never completes by itself. */
export interface MissionPlayer {
  readonly options?: RunOptions['options'];
  begin(run: Run): Player;
}

const SEEDS = 20;
const MOST_TICKS = 10 * 60 * TICKS_PER_SECOND;
/** A run that shows a mission not being completed is at least this long, and has scored. */
const FEWEST_TICKS = 5 * TICKS_PER_SECOND;

const id = process.argv[2] ?? '';
const bot: Bot = botOf(await findGame(id));
const { missions } = (await import(`../src/games/${id}/arcade/missions.ts`)) as { missions: readonly Mission[] };
const extra = existsSync(`scripts/mission-players/${id}.ts`) ? await import(`./mission-players/${id}.ts`) : {};
const players: Record<string, MissionPlayer> = {
  ...extra.players,
  bot: { begin: (run) => allBots(run, bot) },
  regular: { begin: (run) => modelPlayer(run, bot, 'regular') },
  random: { begin: randomPlayer },
};
const folder = `tests/fixtures/missions/${id}`;
const toComplete = new Set(missions);
const toMiss = new Set(missions);

/** A kept run is proof for every mission, one way or the other, whatever it was recorded for. */
function countProofs(replay: Replay): void {
  for (const { mission, doneAt } of missionsIn(bot.game, missions, replay)) {
    if (doneAt !== undefined) toComplete.delete(mission);
    else if (replay.result.score > 0) toMiss.delete(mission);
  }
}

function keep(name: string, run: Run): void {
  countProofs(replayOf(run));
  writeFileSync(`${folder}/${name}.oraksil`, `${writeReplay(replayOf(run))}\n`);
  console.log(`${name}: ${run.now} ticks`);
}

function recordCompleting(name: string, { options, begin }: MissionPlayer, seed: number): void {
  const run = new Run(bot.game, { seed, options });
  const player = begin(run);
  const tracker = new MissionTracker([...toComplete]);
  let lastDoneAt = 0;
  while (!run.over && run.now < MOST_TICKS && toComplete.size > 0) {
    run.step(...player());
    for (const mission of tracker.update(run)) if (toComplete.delete(mission)) lastDoneAt = run.now;
  }
  if (lastDoneAt === 0) return;
  const cut = new Run(bot.game, run.conditions, { ...run.inputLog, length: lastDoneAt });
  cut.seek(lastDoneAt);
  keep(`${name}-${seed}`, cut);
}

function recordMissing(seed: number): void {
  const run = new Run(bot.game, { seed });
  const player = randomPlayer(run);
  const tracker = new MissionTracker([...toMiss]);
  while (!run.over && (run.now < FEWEST_TICKS || run.status.score === 0)) {
    run.step(...player());
    tracker.update(run);
  }
  const missed = tracker.progress.filter(({ doneAt }) => doneAt === undefined);
  if (run.now < FEWEST_TICKS || run.status.score === 0 || missed.length === 0) return;
  for (const { mission } of missed) toMiss.delete(mission);
  keep(`missed-${seed}`, run);
}

mkdirSync(folder, { recursive: true });
for (const file of readdirSync(folder)) countProofs(readReplay(readFileSync(`${folder}/${file}`, 'utf8')));
for (let seed = 1; seed <= SEEDS; seed++) {
  if (toMiss.size > 0) recordMissing(seed);
  for (const [name, player] of Object.entries(players)) if (toComplete.size > 0) recordCompleting(name, player, seed);
}
for (const mission of toComplete) console.error(`No run completed ${mission.id}.`);
for (const mission of toMiss) console.error(`Every run completed ${mission.id}.`);
process.exitCode = toComplete.size + toMiss.size > 0 ? 1 : 0;
