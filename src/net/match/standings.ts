import { scoreLead, whyUnranked } from 'oraksil';
import type { Match, MatchPlayer } from './match.ts';

export interface Standing extends MatchPlayer {
  readonly seat: number;
  /** From 1. Equal scores share a place. */
  readonly place: number;
  readonly score: number;
  /** Whether their run has ended. */
  readonly isOut: boolean;
}

/** A race's players, the leader first. Where low is best, a run that was lost comes after all that were not. */
export function standingsOf(match: Match): Standing[] {
  const rows = match.seats.map((info, seat) => {
    const { run, settled, isOver } = match.playOf(seat);
    const hasFailed =
      isOver && whyUnranked(run.game, { conditions: { mode: run.conditions.mode }, result: settled }) === 'notWon';
    return { ...info, seat, score: run.status.score, isOut: isOver, hasFailed };
  });
  const { run } = match.playOf(0);
  const lead = (one: (typeof rows)[number], other: (typeof rows)[number]): number =>
    Number(other.hasFailed) - Number(one.hasFailed) || scoreLead(run.game, run, one.score, other.score);
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => lead(other, row) > 0).length }))
    .sort((a, b) => a.place - b.place);
}
