import { GameError, quote } from './errors.ts';
import type { Game, GameTypes } from './play/game.ts';
import type { GameEvent, Run } from './play/run.ts';
import { openReplay, type Replay } from './replay/replay.ts';

/** Something to do within one run. It counts events, and never changes the rules. */
export interface Mission<T extends GameTypes = GameTypes> {
  /** It is stored with a player's records, so it never changes. */
  readonly id: string;
  /** What to do, in a few words. */
  readonly text: { readonly en: string; readonly ko: string };
  /** The event to count, or several. */
  readonly count: T['event'] | readonly T['event'][];
  /** How many are needed. Default 1. */
  readonly times?: number;
  /** Events that set the count back to 0, for "…without landing". */
  readonly resetOn?: readonly T['event'][];
  /** Events after which nothing counts until the next reset, for "…with no bomb". */
  readonly without?: readonly T['event'][];
  /** The name of the view's look that this unlocks. */
  readonly unlocks?: string;
  /** Counts only the events for which this holds. The state is that at the end of the event's tick. */
  when?(event: GameEvent<T['event']>, state: T['state']): boolean;
}

/** Ties missions to their game, so that a wrong event fails to compile. List them in the order that teaches the game. */
export function defineMissions<T extends GameTypes>(
  game: Game<T>,
  missions: readonly Mission<NoInfer<T>>[],
): readonly Mission<T>[] {
  const repeated = missions.find(({ id }, index) => missions.findIndex((other) => other.id === id) !== index);
  if (repeated) throw new GameError(`Two missions of ${game.id} have the id ${quote(repeated.id)}. Rename one.`);
  return missions;
}

/** How far a run has come with one mission. */
export interface MissionProgress<T extends GameTypes = GameTypes> {
  readonly mission: Mission<T>;
  readonly needed: number;
  /** The count now, and the highest that it has been in this run. */
  count: number;
  best: number;
  /** Whether one of the mission's `without` events has happened since the last reset. */
  isSpoilt: boolean;
  /** The tick in which it was completed. */
  doneAt: number | undefined;
}

function countEvent<T extends GameTypes>(
  progress: MissionProgress<T>,
  event: GameEvent<T['event']>,
  run: Run<T>,
): void {
  const { mission } = progress;
  if (mission.without?.includes(event.name)) progress.isSpoilt = true;
  const isCounted =
    typeof mission.count === 'string' ? mission.count === event.name : mission.count.includes(event.name);
  if (isCounted && !progress.isSpoilt && (mission.when?.(event, run.state) ?? true)) {
    progress.best = Math.max(progress.best, ++progress.count);
    if (progress.count >= progress.needed) progress.doneAt = run.now;
  }
  if (progress.doneAt === undefined && mission.resetOn?.includes(event.name)) {
    progress.count = 0;
    progress.isSpoilt = false;
  }
}

/** Follows some missions through one run. */
export class MissionTracker<T extends GameTypes = GameTypes> {
  readonly progress: readonly MissionProgress<T>[];

  constructor(missions: readonly Mission<T>[]) {
    this.progress = missions.map((mission) => ({
      mission,
      needed: mission.times ?? 1,
      count: 0,
      best: 0,
      isSpoilt: false,
      doneAt: undefined,
    }));
  }

  /** Call once after each tick. Gives the missions that the tick completed. */
  update(run: Run<T>): Mission<T>[] {
    const open = run.events.length > 0 ? this.progress.filter(({ doneAt }) => doneAt === undefined) : [];
    for (const event of run.events) {
      for (const progress of open) if (progress.doneAt === undefined) countEvent(progress, event, run);
    }
    return open.filter(({ doneAt }) => doneAt !== undefined).map(({ mission }) => mission);
  }
}

/** Plays a replay from its start, and says how far it came with each mission. */
export function missionsIn<T extends GameTypes>(
  game: Game<T>,
  missions: readonly Mission<T>[],
  replay: Replay,
): readonly MissionProgress<T>[] {
  const run = openReplay(game, replay);
  const tracker = new MissionTracker(missions);
  while (run.advance()) tracker.update(run);
  return tracker.progress;
}
