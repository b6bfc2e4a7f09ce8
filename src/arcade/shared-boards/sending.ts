// All that an arcade needs of the shared boards until there is a run to send.
import { type Game, whyUnranked } from 'oraksil';
import type { Claim } from '../../core/replay/replay.ts';
import type { Shell } from '../shell.ts';

/** Whether a run that has ended goes to the shared boards. One that was given up with no score does not. */
export function shouldSend({ server, settings }: Shell, game: Game, run: Claim): boolean {
  const isEmpty = run.result.outcome === 'playing' && run.result.score === 0;
  return server !== undefined && settings.sharesScores && !isEmpty && !whyUnranked(game, run);
}

/** Sends the runs that wait. If the code for it cannot be fetched, they wait on. */
export function sendRuns(shell: Shell): void {
  if (shell.server === undefined || !shell.saves.runs.some(({ unsent }) => unsent)) return;
  import('./outbox.ts').then(
    ({ outboxOf }) => outboxOf(shell).send(),
    () => undefined,
  );
}
