import { type Replay, replayOf, TICKS_PER_SECOND } from 'oraksil';
import type { MatchEnd } from '../protocol.ts';
import type { Match } from './match.ts';
import { differingRun } from './reports.ts';

/**
 * The two sides of a mismatch, as replays. They hold the same inputs, and each claims the result that its player got. So
 * `oraksil verify` tells which player had the rules that you have.
 */
export function desyncReplays(match: Match, { sides }: Extract<MatchEnd, { reason: 'desync' }>): Replay[] {
  const [one, other] = sides;
  const index = one && other ? Math.max(0, differingRun(one.report, other.report)) : 0;
  const own = replayOf(match.playOf(index).run);
  return sides.flatMap(({ name, report }) => {
    const result = report.results[index];
    if (!result) return [];
    const agreed = own.checks.slice(0, Math.floor((result.ticks - 1) / TICKS_PER_SECOND));
    const checks = result.ticks % TICKS_PER_SECOND === 0 ? [...agreed, result.check] : agreed;
    return [{ ...own, by: name, result, checks, tape: match.playOf(index).confirmedInputs(result.ticks) }];
  });
}
