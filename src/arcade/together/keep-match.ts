import { replayOf, writeReplay } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { Match } from 'oraksil/net';
import { inSlices } from '../../browser/slices.ts';
import { RunMissions } from '../missions/run-missions.ts';
import { keepProgress } from '../play/keep-progress.ts';
import { sendRuns, shouldSend } from '../shared-boards/sending.ts';
import type { Shell } from '../shell.ts';

/** The seats whose runs are this screen's to keep. A run that a bot shares is nobody's. */
export function keptSeats(match: Match): number[] {
  if (match.isRace) return match.localSeats;
  return match.seats.some(({ isBot }) => isBot) ? [] : match.localSeats.slice(0, 1);
}

/** It is the same after a reload, so that no run is stored twice. */
export function matchRunId(matchId: string, seat: number): string {
  return `${matchId}-${seat}`;
}

/** Stores a seat's run as any other is stored, and says whether it was new. Call it only when every tick of it is confirmed. */
export function keepMatchRun(shell: Shell, match: Match, matchId: string, seat: number): boolean {
  const { run } = match.playOf(seat);
  const id = matchRunId(matchId, seat);
  if (run.now === 0 || shell.saves.runs.some((saved) => saved.id === id && !saved.open)) return false;
  const played = replayOf(run);
  const unsent = run.over && shouldSend(shell, run.game, played) && { unsent: true };
  shell.saves.saveRun({ id, at: Date.now(), open: !run.over, replay: writeReplay(played), ...unsent });
  keepProgress(shell, run);
  if (run.over) {
    sendRuns(shell);
    void shell.saves.refresh(run.game);
  }
  return true;
}

/**
 * Counts the missions of a seat's finished run, by playing it again. The run on screen cannot be followed, since it
 * shows predicted ticks. Counting goes on if the player leaves.
 */
export async function countMatchMissions(shell: Shell, view: View, match: Match, seat: number): Promise<RunMissions> {
  const missions = new RunMissions(shell, view, match.playOf(seat).run, true);
  await inSlices(missions.countPast());
  return missions;
}
