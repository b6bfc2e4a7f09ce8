import { type Game, GameError, Run, type RunOptions } from 'oraksil';
import { remapChannels } from '../../core/internal/input-log.ts';
import { channelsOf, partOf } from '../../core/play/combine.ts';
import { findStateProblem } from '../../core/play/plain-data.ts';
import type { Guard } from './guard.ts';

/** A moment to come back to after an edit: a run, for its conditions and inputs, and a tick of it. */
export interface Moment {
  readonly run: Run;
  readonly tick: number;
}

/** Whatever of the earlier conditions still fits the edited game. */
function conditionsFor(game: Game, { mode, seed, options, tuning }: Run['conditions']): RunOptions {
  const rules = game.modes[mode];
  if (!rules) return { seed };
  const known = <T>(values: Readonly<Record<string, T>>, table: object): Record<string, T> =>
    Object.fromEntries(Object.entries(values).filter(([name]) => name in table));
  return { mode, seed, options: known(options, game.options), tuning: known(tuning, rules.tuning) };
}

/** Plays the tick in which a field became NaN once more, and throws from the very line that sets it. */
function throwWhereNaNIsSet(run: Run, problem: string): void {
  const keys = /^state(\S+) is NaN/.exec(problem)?.[1]?.match(/[^.[\]]+/g) ?? [];
  const key = keys.pop();
  const parent = keys.reduce<unknown>((value, name) => Reflect.get(Object(value), name), run.state);
  if (!key || typeof parent !== 'object' || !parent || ArrayBuffer.isView(parent)) return;
  let value: unknown = Reflect.get(parent, key);
  const set = (next: unknown): void => {
    if (Number.isNaN(next)) throw new GameError(problem);
    value = next;
  };
  Object.defineProperty(parent, key, { get: () => value, set, enumerable: true, configurable: true });
  run.advance();
}

/** Throws if a run's state holds NaN, or anything else that is not plain data. The run is left as it is. */
export function checkState(run: Run, game: Game = run.game): void {
  if (!findStateProblem(run.state)) return;
  const copy = new Run(game, run.conditions, run.inputLog);
  let [good, bad] = [0, run.now];
  while (bad - good > 1) {
    copy.seek((good + bad) / 2);
    if (findStateProblem(copy.state)) bad = copy.now;
    else if (copy.now > good) good = copy.now;
    else break;
  }
  copy.seek(bad);
  const problem = findStateProblem(copy.state) ?? findStateProblem(run.state) ?? '';
  copy.seek(good);
  throwWhereNaNIsSet(copy, problem);
  throw new GameError(problem);
}

/** Plays a moment's inputs on an edited game, as far as they go. It throws whatever the game throws. */
export function replayEdit(game: Game, guard: Guard, moment?: Moment): Run {
  const options = moment ? conditionsFor(game, moment.run.conditions) : {};
  const channels = channelsOf(game, partOf(game, options.mode ?? game.defaultMode));
  const run = new Run(game, options, moment && remapChannels(moment.run.inputLog, moment.run, channels));
  const { progress } = guard;
  guard.progress = (): number => run.now;
  try {
    run.seek(moment?.tick ?? 0);
  } finally {
    guard.progress = progress;
  }
  checkState(run);
  return run;
}
