import { requireModule } from '../../server/find-game.ts';
import { describeLint, lintRules } from '../lint/lint-rules.ts';
import { printReport } from '../report.ts';

export async function lintCommand(path: string, { json }: { readonly json?: boolean }): Promise<void> {
  requireModule(path);
  const result = await lintRules(path);
  printReport(json ? result : { problems: [], ...describeLint(result) }, json);
  if (result.problems.length > 0) process.exitCode = 1;
}
