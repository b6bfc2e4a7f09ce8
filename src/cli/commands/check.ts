import { attemptGoal, type Drift, findDrift, replayOf } from 'oraksil';
import { botOf, findGame } from '../find-game.ts';
import { withProgress } from '../progress.ts';
import { printReport } from '../report.ts';

interface CheckFlags {
  readonly mode?: string;
  readonly seeds: readonly number[];
  readonly option?: Record<string, string>;
  readonly json?: boolean;
}

export async function checkCommand(name: string, { mode, seeds, option, json }: CheckFlags): Promise<void> {
  const bot = botOf(await findGame(name));
  const { game } = bot;
  const passed: number[] = [];
  const failed: number[] = [];
  let drift: Drift | undefined;
  withProgress('Checking', seeds.length, (reached) => {
    for (const [index, seed] of seeds.entries()) {
      const attempt = attemptGoal(bot, { mode, seed, options: option });
      (attempt.reached ? passed : failed).push(seed);
      if (index === 0) drift = findDrift(game, replayOf(attempt.run));
      reached(index + 1);
    }
  });

  const played = mode ?? game.defaultMode;
  const facts = {
    game: game.id,
    mode: played,
    options: option,
    goal: bot.goals[played]?.name,
  };
  const readable = {
    passed: `${passed.length} of ${seeds.length}`,
    failed,
    deterministic: drift ? `no. ${drift.message}` : 'yes',
  };
  printReport({ ...facts, ...(json ? { passed, failed, deterministic: !drift, drift } : readable) }, json);
  if (failed.length > 0 || drift) process.exitCode = 1;
}
