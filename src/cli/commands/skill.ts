import { playerModels } from '../../core/bots/models.ts';
import { type ModelRun, modelRun, type SkillSummary, summariseSkill } from '../../core/bots/skill.ts';
import { botOf, findGame } from '../../server/find-game.ts';
import { withProgress } from '../progress.ts';
import { printReport } from '../report.ts';
import { readSaveFile } from '../save-file.ts';
import type { CheckFlags } from './check.ts';

function describe({ seconds, score, medal, endedBy }: SkillSummary): string {
  const causes = Object.entries(endedBy).map(([cause, runs]) => `${cause} ${runs}`);
  return `${seconds.toFixed(0)} s, score ${score}, ${medal === 'none' ? 'no medal' : medal}. Ended by: ${causes.join(', ')}`;
}

/** `oraksil check --skill`: each model player's median time, score and medal, and what ended its runs. */
export async function skillCommand(
  name: string,
  { mode, seeds, option, save: saveFile, json }: CheckFlags,
): Promise<void> {
  const save = await readSaveFile(saveFile);
  const bot = botOf(await findGame(name));
  const models = Object.entries(playerModels).map(([model, limits]) => ({ model, limits, runs: [] as ModelRun[] }));
  withProgress('Playing', seeds.length, (reached) => {
    for (const [index, seed] of seeds.entries()) {
      for (const { limits, runs } of models) runs.push(modelRun(bot, limits, { mode, seed, options: option, save }));
      reached(index + 1);
    }
  });
  const results = models.map(({ model, runs }) => {
    const summary = summariseSkill(runs);
    return [model, json ? { ...summary, runs } : describe(summary)];
  });
  const info = { game: bot.game.id, mode: mode ?? bot.game.defaultMode, options: option, seeds: seeds.length };
  printReport({ ...info, ...Object.fromEntries(results) }, json);
}
