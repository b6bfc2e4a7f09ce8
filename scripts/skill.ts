// Measures whether better play scores more: median score and length for four kinds of player, each capped at ten
// minutes.
import { program } from 'commander';
import { botPlayer, idlePlayer, type Player, playOut, Run, randomPlayer, TICKS_PER_SECOND } from 'oraksil';
import { botOf, findGame } from '../src/server/find-game.ts';

const TEN_MINUTES = 10 * 60 * TICKS_PER_SECOND;
const QUARTER_SECOND = TICKS_PER_SECOND / 4;

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

program
  .argument('<game>')
  .option('--mode <mode>')
  .option('--seeds <count>', 'how many seeds', '50')
  .option('--players <list>', 'which players', 'bot,slow,random,idle')
  .parse();
const flags = program.opts();
const bot = botOf(await findGame(program.args[0] ?? ''));
const playerMakers: Record<string, (run: Run) => Player> = {
  bot: (run) => botPlayer(run, bot),
  slow: (run) => botPlayer(run, bot, QUARTER_SECOND),
  random: randomPlayer,
  idle: idlePlayer,
};

for (const [name, makePlayer] of Object.entries(playerMakers).filter(([player]) =>
  flags.players.split(',').includes(player),
)) {
  const results = Array.from({ length: Number(flags.seeds) }, (_, index) => {
    const run = new Run(bot.game, { mode: flags.mode, seed: index + 1 });
    playOut(run, makePlayer(run), TEN_MINUTES);
    return { score: run.status.score, seconds: run.now / TICKS_PER_SECOND };
  });
  const seconds = median(results.map((result) => result.seconds)).toFixed(0);
  console.log(
    `${name.padEnd(7)} median score ${median(results.map((result) => result.score))}, median length ${seconds} s`,
  );
}
