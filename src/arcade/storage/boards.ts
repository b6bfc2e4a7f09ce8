import { boardOf, type Game, type RankedRun, scoreLead } from 'oraksil';
import { dailyDateOf } from './daily.ts';
import { orderOf, type SavedRun } from './saved-run.ts';

export const BOARD_LENGTH = 10;
export const RECENT_LENGTH = 10;

/** A game's runs, newest first, whether they verify or not. */
export function runsOf(gameId: string, runs: readonly SavedRun[]): SavedRun[] {
  return runs.filter(({ claim }) => claim.game === gameId).sort((a, b) => orderOf(b) - orderOf(a) || b.at - a.at);
}

/** A game's runs that have been verified, newest first. No other is ranked, or listed as recent. */
export function verifiedRunsOf(gameId: string, runs: readonly SavedRun[]): SavedRun[] {
  return runsOf(gameId, runs).filter(({ verified }) => verified);
}

/** The runs that wait to be resumed, newest first. */
export function unfinishedRunsOf(gameId: string, runs: readonly SavedRun[]): SavedRun[] {
  return verifiedRunsOf(gameId, runs).filter(({ open }) => open);
}

/** A game's boards by name, the one last played on first. Each is best first, and of equal scores the earlier is higher. */
export function boardsOf(game: Game, runs: readonly SavedRun[]): Map<string, SavedRun[]> {
  const boards = new Map<string, SavedRun[]>();
  for (const run of verifiedRunsOf(game.id, runs)) {
    const name = boardOf(game, run.claim);
    if (name !== undefined) (boards.get(name) ?? boards.set(name, []).get(name))?.push(run);
  }
  for (const board of boards.values()) {
    board.reverse().sort(({ claim: a }, { claim: b }) => scoreLead(game, a, b.result.score, a.result.score));
  }
  return boards;
}

/** Every run on the board that `run` is on, best first. */
export function runsOnBoard(game: Game, runs: readonly SavedRun[], run: RankedRun): SavedRun[] {
  return boardsOf(game, runs).get(boardOf(game, run) ?? '') ?? [];
}

/** The best run of a board on each daily course that was played, by its date. */
export function dailyBestsOf(board: readonly SavedRun[]): Map<string, SavedRun> {
  const bests = new Map<string, SavedRun>();
  for (const run of board) {
    const date = dailyDateOf(run.claim.game, run.claim.conditions.seed, run.at);
    if (date && !bests.has(date)) bests.set(date, run);
  }
  return bests;
}

/** The runs of a game that may be deleted: finished, sent, and neither recent, in a top ten nor the best on a daily course. */
export function runsToPrune(game: Game, runs: readonly SavedRun[]): SavedRun[] {
  const boards = [...boardsOf(game, runs).values()];
  const best = new Set(boards.flatMap((board) => [...board.slice(0, BOARD_LENGTH), ...dailyBestsOf(board).values()]));
  return verifiedRunsOf(game.id, runs)
    .slice(RECENT_LENGTH)
    .filter((run) => !run.open && !run.unsent && !best.has(run));
}
