import { finish } from '../finish.ts';
import type { RunOptions } from '../play/conditions.ts';
import type { Game, GameTypes, Outcome } from '../play/game.ts';
import { Run } from '../play/run.ts';
import { MEDALS, medalCount } from '../ranking.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import type { Bot } from './bot.ts';
import { modelPlayer, type PlayerModel, type PlayerModelName } from './models.ts';

/** A model's run is stopped after this many ticks: a quarter of an hour. */
const LONGEST_MODEL_RUN: number = 15 * 60 * TICKS_PER_SECOND;

/** How one run of a model player went. */
export interface ModelRun {
  readonly seed: number;
  readonly seconds: number;
  readonly score: number;
  /** From 0 for none to 3 for gold. */
  readonly medals: number;
  readonly outcome: Outcome;
  /** For a lost run, what the bot's `causeOf` last named, or else the last event. For another: `won`, `drawn` or `still playing`. */
  readonly endedBy: string;
  /** How far it got, if the bot has a `distance`. */
  readonly distance: number | undefined;
}

/** The medians of a model's runs, and how many each cause ended, the commonest first. */
export interface SkillSummary {
  readonly seconds: number;
  readonly score: number;
  readonly medal: 'none' | (typeof MEDALS)[number];
  readonly endedBy: Readonly<Record<string, number>>;
}

/** Plays one run as a model player. It pauses after each second of the game, so that a page can stay responsive. */
export function* playModelRun<T extends GameTypes, Sight>(
  bot: Bot<T, Sight>,
  model: PlayerModelName | PlayerModel,
  runOptions: RunOptions<T> = {},
  mostTicks: number = LONGEST_MODEL_RUN,
): Generator<void, ModelRun> {
  const run = new Run(bot.game, runOptions);
  const player = modelPlayer(run, bot, model);
  let named: string | undefined;
  let lastEvent: string | undefined;
  while (!run.over && run.now < mostTicks) {
    run.step(...player());
    for (const event of run.events) named = bot.causeOf?.(event, run.state) ?? named;
    lastEvent = run.events.at(-1)?.name ?? lastEvent;
    if (run.now % TICKS_PER_SECOND === 0) yield;
  }
  const { score, outcome } = run.status;
  const endings = { lost: named ?? lastEvent ?? 'lost', won: 'won', drawn: 'drawn', playing: 'still playing' };
  // A maker who is trying other tuning still wants to know which medal the score would earn.
  const conditions = { ...run.conditions, tuning: {}, save: undefined };
  return {
    seed: run.conditions.seed,
    seconds: run.now / TICKS_PER_SECOND,
    score,
    medals: medalCount(bot.game as Game, { conditions, result: { score, outcome } }),
    outcome,
    endedBy: endings[outcome],
    distance: bot.distance?.(run.state),
  };
}

/** Plays one run as a model player, and says how it went. */
export function modelRun<T extends GameTypes, Sight>(
  bot: Bot<T, Sight>,
  model: PlayerModelName | PlayerModel,
  runOptions?: RunOptions<T>,
  mostTicks?: number,
): ModelRun {
  return finish(playModelRun(bot, model, runOptions, mostTicks));
}

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** Where the two middle runs earned different medals, the median is the lower. */
export function summariseSkill(runs: readonly ModelRun[]): SkillSummary {
  const counts = new Map<string, number>();
  for (const { endedBy } of runs) counts.set(endedBy, (counts.get(endedBy) ?? 0) + 1);
  return {
    seconds: median(runs.map((run) => run.seconds)),
    score: median(runs.map((run) => run.score)),
    medal: MEDALS[Math.floor(median(runs.map((run) => run.medals))) - 1] ?? 'none',
    endedBy: Object.fromEntries([...counts].sort((a, b) => b[1] - a[1])),
  };
}
