import type { Run } from 'oraksil';
import type { Report } from './report.ts';

/** The fields that `run` and `verify` both report. */
export function summaryOf(run: Run): Report {
  const { mode, seed } = run.conditions;
  const { score, outcome, winner } = run.status;
  const { text } = run.saveCell;
  return {
    game: run.game.id,
    mode,
    seed,
    ticks: run.now,
    score,
    outcome,
    ...(winner !== undefined && { winner }),
    ...(run.conditions.save && { fromSave: true }),
    ...(text !== undefined && { saveBytes: Buffer.byteLength(text) }),
  };
}
