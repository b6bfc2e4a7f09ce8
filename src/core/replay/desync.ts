// Finds out why the same seed and inputs do not give the same run.
import type { Game, GameTypes } from '../play/game.ts';
import { type Difference, findDifference, findStateProblem, isObject } from '../play/plain-data.ts';
import type { Run } from '../play/run.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { openReplay, type Replay } from './replay.ts';
import { verifyReplay } from './verify.ts';

/** Why a game cannot be trusted to replay. */
export interface Desync extends Partial<Difference> {
  readonly tick: number;
  readonly message: string;
}

function describe(value: unknown): string {
  return isObject(value) ? 'an object' : String(value);
}

const ADVICE = 'Look for Math.random, a clock, or a variable outside the state.';

function desyncBetween(one: unknown, other: unknown, tick: number, advice: string, name = 'state'): Desync | undefined {
  const difference = findDifference(one, other, name);
  if (!difference) return undefined;
  const message =
    `Two runs with the same seed and inputs differ at tick ${tick}: ${difference.field} is ` +
    `${describe(difference.first)} in one and ${describe(difference.second)} in the other. ${advice}`;
  return { tick, ...difference, message };
}

/** One of the two is restored from a snapshot each second, which exposes anything that rules keep outside their state. */
function desyncSideBySide<T extends GameTypes>(first: Run<T>, second: Run<T>): Desync | undefined {
  do {
    const tick = first.now;
    const areSavesSame = first.saveCell.text === second.saveCell.text;
    const desync =
      desyncBetween(first.state, second.state, tick, ADVICE) ??
      (areSavesSame ? undefined : desyncBetween(first.save, second.save, tick, ADVICE, 'save'));
    if (desync) return desync;
    if (tick % TICKS_PER_SECOND === 0 || tick === first.inputLog.length) {
      const problem = findStateProblem(first.state);
      if (problem) return { tick, message: `By tick ${tick}, ${problem}` };
      second.restore(second.snapshot());
    }
  } while (first.advance() && second.advance());
  return undefined;
}

/**
 * Plays the same inputs twice, side by side, and finds the first tick and field in which the two differ. It also finds
 * rules in which one run leaves something behind for the next.
 */
export function findDesync<T extends GameTypes>(game: Game<T>, replay: Replay): Desync | undefined {
  const first = openReplay(game, replay);
  const opening = first.snapshot().state;
  const fresh = 'Have start build new objects, and use none that was made outside it.';
  const desync =
    desyncSideBySide(first, openReplay(game, replay)) ??
    desyncBetween(opening, openReplay(game, replay).state, 0, fresh);
  if (desync) return desync;
  const { divergedAtSecond, run } = verifyReplay(game, replay);
  if (divergedAtSecond === undefined) return undefined;
  return { tick: run.now, message: `By tick ${run.now}, the run differs from its own recording. ${fresh} ${ADVICE}` };
}
