import { sameRow } from '../internal/input-log.ts';
import type { Size } from '../maths/rect.ts';
import { partOf } from '../play/combine.ts';
import type { Game, GameTypes } from '../play/game.ts';
import { type ChannelKind, decodeInput, encodeInput, type Input } from '../play/input.ts';
import type { Options } from '../play/options.ts';
import type { Run } from '../play/run.ts';
import { playersIn } from '../play/seats.ts';
import { type Random, seededRandom } from '../random.ts';
import { LONGEST_RUN } from '../time.ts';
import type { Bot } from './bot.ts';

/** Gives the inputs for a run's next tick, one for each player that it controls. Call it once a tick. */
export type Player<T extends GameTypes = GameTypes> = () => Partial<Input<T['channels']>>[];

/** The fewest ticks between two changes of a bot's input: ten changes a second. */
const HOLD = 6;

/** A bot's limits, in ticks. */
interface Limits {
  readonly reaction: number;
  readonly timingError?: number;
  /** How long before it is meant to land each input is chosen. It is part of `reaction`. */
  readonly lead?: number;
}

/** Gives a bot's choice for each tick. While the choice does not change, it is the very same object. */
export function limitedBot<T extends GameTypes, Sight>(
  run: Run<T>,
  bot: Bot<T, Sight>,
  { reaction, timingError = 0, lead = 0 }: Limits,
): () => Input<T['channels']> {
  const { channels } = run;
  const { mode, revision } = run.conditions;
  const options = run.conditions.options as Options<T['options']>;
  const policy = bot.begin({ mode, revision, tuning: run.tuning, options, timingError });
  const sights: Sight[] = [];
  let codes: number[] = [];
  let held = decodeInput<T['channels']>(channels, codes);
  let heldFor = HOLD;
  const since = Array.from({ length: lead }, () => held);

  return () => {
    const isFree = heldFor >= HOLD;
    if (isFree || reaction > 0) sights.push(bot.see(run.state));
    if (sights.length > reaction - lead + 1) sights.shift();
    if (isFree) {
      const wanted = encodeInput(
        channels,
        policy.decide(sights[0] as Sight, { held, hold: HOLD, since }) as Partial<Input>,
      );
      if (!sameRow(wanted, codes)) {
        codes = wanted;
        held = decodeInput<T['channels']>(channels, codes);
        heldFor = 0;
      }
    }
    heldFor++;
    if (since.push(held) > reaction) since.shift();
    return held;
  };
}

/**
 * Makes a bot the first player, with human limits. It sees only what its `see` picked out, `reaction` ticks late,
 * and must hold each input for six ticks.
 */
export function botPlayer<T extends GameTypes, Sight>(run: Run<T>, bot: Bot<T, Sight>, reaction = 0): Player<T> {
  const choose = limitedBot(run, bot, { reaction });
  return () => [choose()];
}

/** The bot of each of a run's players, or only of the first if the bot is not from `defineTeamBot`. */
export function botsOfPlayers<T extends GameTypes, Sight>(run: Run<T>, bot: Bot<T, Sight>): Bot<T, Sight>[] {
  const others = Array.from({ length: playersIn(run) - 1 }).flatMap((_, other) => bot.forPlayer?.(other + 1) ?? []);
  return [bot, ...others];
}

/** Like `botPlayer`, but for every player, if the bot is from `defineTeamBot`. */
export function allBots<T extends GameTypes, Sight>(run: Run<T>, bot: Bot<T, Sight>, reaction = 0): Player<T> {
  const players = botsOfPlayers(run, bot).map((own) => botPlayer(run, own, reaction));
  return () => players.flatMap((player) => player());
}

/** Presses nothing. */
export function idlePlayer<T extends GameTypes>(): Player<T> {
  return () => [];
}

function randomValue(kind: ChannelKind, random: Random, { width, height }: Size): Input[string] {
  if (kind === 'button') return random.chance(0.4);
  if (kind === 'stick') return { x: random.int(-1, 1), y: random.int(-1, 1) };
  return random.chance(0.1) ? null : { x: random.int(0, width), y: random.int(0, height), pressed: random.chance(0.4) };
}

/**
 * Gives random input on every channel of every player, holding each input for up to half a second. The run's seed
 * decides how.
 */
export function randomPlayer<T extends GameTypes>(run: Run<T>): Player<T> {
  const { channels, players, conditions } = run;
  const { size } = partOf(run.game as Game, conditions.mode, conditions.revision);
  const random = seededRandom(conditions.seed, 'random player');
  const anyInput = (): Input<T['channels']> =>
    Object.fromEntries(
      Object.entries(channels).map(([name, kind]) => [name, randomValue(kind, random, size)]),
    ) as Input<T['channels']>;
  let inputs: Input<T['channels']>[] = [];
  let ticksLeft = 0;
  return () => {
    if (--ticksLeft <= 0) {
      ticksLeft = random.int(1, 30);
      inputs = Array.from({ length: players }, anyInput);
    }
    return inputs;
  };
}

/** Plays until the run is over, it has lasted `ticks` in all, or `until` holds. */
export function playOut<T extends GameTypes>(
  run: Run<T>,
  player: Player<T>,
  ticks: number = LONGEST_RUN,
  until?: (state: T['state']) => boolean,
): void {
  while (!run.over && run.now < ticks && !until?.(run.state)) run.step(...player());
}
