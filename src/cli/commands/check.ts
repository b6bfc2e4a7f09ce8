import { attemptGoal, type Desync, findDesync, replayOf } from 'oraksil';
import { botOf, findGame } from '../find-game.ts';
import { describeLint, lintRules } from '../lint/lint-rules.ts';
import { withProgress } from '../progress.ts';
import { printReport } from '../report.ts';

interface CheckFlags {
  readonly mode?: string;
  readonly seeds: readonly number[];
  readonly option?: Record<string, string>;
  readonly json?: boolean;
}

export async function checkCommand(name: string, { mode, seeds, option, json }: CheckFlags): Promise<void> {
  const found = await findGame(name);
  const bot = botOf(found);
  const lint = found.path ? await lintRules(found.path) : { problems: [], warnings: [] };
  const { game } = bot;
  const passed: number[] = [];
  const failed: number[] = [];
  let desync: Desync | undefined;
  withProgress('Checking', seeds.length, (reached) => {
    for (const [index, seed] of seeds.entries()) {
      const attempt = attemptGoal(bot, { mode, seed, options: option });
      (attempt.reached ? passed : failed).push(seed);
      if (index === 0) desync = findDesync(game, replayOf(attempt.run));
      reached(index + 1);
    }
  });

  const deterministic = !desync && lint.problems.length === 0;
  const played = mode ?? game.defaultMode;
  const info = {
    game: game.id,
    mode: played,
    options: option,
    goal: bot.goals[played]?.name,
  };
  const readable = {
    passed: `${passed.length} of ${seeds.length}`,
    failed,
    deterministic: deterministic ? 'yes' : `no. ${desync?.message ?? 'See the problems below.'}`,
    ...describeLint(lint),
  };
  printReport(
    { ...info, ...(json ? { passed, failed, deterministic, drift: desync, ...(found.path && lint) } : readable) },
    json,
  );
  if (failed.length > 0 || !deterministic) process.exitCode = 1;
}
