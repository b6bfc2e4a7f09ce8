import { attemptGoal, type Desync, findDesync, openReplay, type Run, replayOf } from 'oraksil';
import { botOf, findGame } from '../../server/find-game.ts';
import { describeLint, lintRules } from '../lint/lint-rules.ts';
import { withProgress } from '../progress.ts';
import { printReport } from '../report.ts';
import { readSaveFile } from '../save-file.ts';

/** A game may save on every tick, so the bot starts from only so many, spread over the run. */
const MOST_SAVES_TRIED = 8;

export interface CheckFlags {
  readonly mode?: string;
  readonly seeds: readonly number[];
  readonly option?: Record<string, string>;
  readonly save?: string;
  readonly json?: boolean;
}

/** Saves that a run wrote, the first and the last among them, each with its tick. */
function savesWrittenIn(played: Run): { tick: number; save: object }[] {
  const run = openReplay(played.game, replayOf(played));
  const ticks: number[] = [];
  for (let before = run.saveCell.text; run.advance(); before = run.saveCell.text) {
    if (run.saveCell.text !== undefined && run.saveCell.text !== before) ticks.push(run.now);
  }
  const picks = Array.from({ length: MOST_SAVES_TRIED }, (_, n) =>
    Math.round((n * (ticks.length - 1)) / (MOST_SAVES_TRIED - 1)),
  );
  return ticks
    .filter((_, index) => picks.includes(index))
    .flatMap((tick) => {
      run.seek(tick);
      return run.save ? [{ tick, save: run.save }] : [];
    });
}

export async function checkCommand(name: string, flags: CheckFlags): Promise<void> {
  const { mode, seeds, option, json } = flags;
  const save = await readSaveFile(flags.save);
  const found = await findGame(name);
  const bot = botOf(found);
  const lint = found.path ? await lintRules(found.path) : { problems: [], warnings: [] };
  const { game } = bot;
  const passed: number[] = [];
  const failed: number[] = [];
  /** The ticks of the first seed's saves, by whether the bot reached the goal from each. */
  const saves = { passed: [] as number[], failed: [] as number[] };
  let desync: Desync | undefined;
  withProgress('Checking', seeds.length, (reached) => {
    for (const [index, seed] of seeds.entries()) {
      const attempt = attemptGoal(bot, { mode, seed, options: option, save });
      (attempt.reached ? passed : failed).push(seed);
      if (index === 0) desync = findDesync(game, replayOf(attempt.run));
      for (const written of index === 0 ? savesWrittenIn(attempt.run) : []) {
        const continued = attemptGoal(bot, { mode, seed, options: option, save: written.save });
        (continued.reached ? saves.passed : saves.failed).push(written.tick);
        if (saves.passed.length + saves.failed.length === 1) desync ??= findDesync(game, replayOf(continued.run));
      }
      reached(index + 1);
    }
  });

  const deterministic = !desync && lint.problems.length === 0;
  const savesTried = saves.passed.length + saves.failed.length;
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
    ...(savesTried > 0 && { fromSaves: `${saves.passed.length} of ${savesTried}` }),
    ...(saves.failed.length > 0 && { failedFromSaveAtTick: saves.failed }),
    deterministic: deterministic ? 'yes' : `no. ${desync?.message ?? 'See the problems below.'}`,
    ...describeLint(lint),
  };
  printReport(
    {
      ...info,
      ...(json
        ? { passed, failed, ...(savesTried > 0 && { saves }), deterministic, drift: desync, ...(found.path && lint) }
        : readable),
    },
    json,
  );
  if (failed.length + saves.failed.length > 0 || !deterministic) process.exitCode = 1;
}
