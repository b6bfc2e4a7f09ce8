// Shows that a rewrite of a game's rules plays as before: `record` on the old code, then `check` on the new.
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { program } from 'commander';
import {
  type Bot,
  botPlayer,
  playOut,
  type Random,
  Run,
  randomPlayer,
  readReplay,
  replayOf,
  seededRandom,
  TICKS_PER_SECOND,
  verifyReplay,
  writeReplay,
} from 'oraksil';
import { bots } from 'oraksil/games';
import { lookUp } from '../src/core/errors.ts';
import { tunableOf } from '../src/core/play/tuning.ts';

const RANDOM_TICKS = 40 * TICKS_PER_SECOND;
/** Bots are slow, so one run in 10 begins with a bot, and in one of 250 it plays for as long as its goal allows. */
const BOT_EVERY = 10;
const LONG_BOT_EVERY = 250;
const BOT_TICKS = 45 * TICKS_PER_SECOND;
const TUNED_EVERY = 3;

function anyTuning({ game }: Bot, mode: string, random: Random): Record<string, number> {
  const entries = random.shuffle(Object.entries(game.modes[mode]?.tuning ?? {})).slice(0, random.int(1, 8));
  return Object.fromEntries(
    entries.map(([name, entry]) => {
      const { min, max, whole } = tunableOf(entry);
      return [name, whole ? random.int(min, max) : random.between(min, max)];
    }),
  );
}

function anyOptions({ game }: Bot, mode: string, random: Random): Record<string, string> {
  const offered = game.modes[mode]?.options ?? Object.keys(game.options);
  return Object.fromEntries(
    Object.entries(game.options).flatMap(([name, option]) =>
      'choices' in option && offered.includes(name) ? [[name, random.pick(option.choices)]] : [],
    ),
  );
}

function recordOne(bot: Bot, mode: string, seed: number): string {
  const random = seededRandom(seed, 'same play');
  const tuning = seed % TUNED_EVERY === 0 ? anyTuning(bot, mode, random) : {};
  const run = new Run(bot.game, { mode, seed, tuning, options: anyOptions(bot, mode, random) });
  if (seed % BOT_EVERY === 0) {
    const ticks = seed % LONG_BOT_EVERY === 0 ? bot.goals[mode]?.within : random.int(1, BOT_TICKS);
    playOut(run, botPlayer(run, bot, random.pick([0, 15])), ticks);
  }
  playOut(run, randomPlayer(run), run.now + RANDOM_TICKS);
  return writeReplay(replayOf(run));
}

program
  .command('record <game> <mode> <file>')
  .option('--runs <number>', 'how many', '2000')
  .action((id: string, mode: string, file: string, { runs }: { runs: string }) => {
    const bot = lookUp<Bot>(bots, id, 'game');
    writeFileSync(file, '');
    for (let seed = 1; seed <= Number(runs); seed++) appendFileSync(file, `${recordOne(bot, mode, seed)}\n`);
  });

program
  .command('check <file>')
  .option('--runs <number>', 'only this many, from the first', 'Infinity')
  .action((file: string, { runs }: { runs: string }) => {
    const lines = readFileSync(file, 'utf8').trim().split('\n').slice(0, Number(runs));
    let [same, ticks] = [0, 0];
    for (const line of lines) {
      const replay = readReplay(line);
      const { verified, divergedAtSecond } = verifyReplay(lookUp<Bot>(bots, replay.game, 'game').game, replay);
      if (verified) same++;
      else console.log(`Differs in second ${divergedAtSecond}: ${JSON.stringify(replay.conditions)}`);
      ticks += replay.result.ticks;
    }
    console.log(`${same} of ${lines.length} runs, ${ticks} ticks in all, play the same.`);
    process.exitCode = same === lines.length ? 0 : 1;
  });

program.parse();
