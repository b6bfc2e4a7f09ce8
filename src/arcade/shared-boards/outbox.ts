import { type Game, readReplay, writeReplay } from 'oraksil';
import type { Shell } from '../shell.ts';
import { boardsOf, dailyBestsOf } from '../storage/boards.ts';
import { dateOf } from '../storage/daily.ts';
import type { SavedRun } from '../storage/saved-run.ts';
import { type Receipt, Refused, sendRun } from './client.ts';

const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 5 * 60 * 1000;

/** A game's records: the best run on each board, for all time and on today's course. */
function recordsOf(game: Game, runs: readonly SavedRun[]): SavedRun[] {
  const boards = [
    ...boardsOf(
      game,
      runs.filter(({ open }) => !open),
    ).values(),
  ];
  return boards.flatMap((board) => [board[0], dailyBestsOf(board).get(dateOf())].flatMap((run) => run ?? []));
}

/**
 * Sends the stored runs that are marked `unsent`, oldest first. A mark is removed only when the server has answered. If
 * an answer is lost, or two tabs send one run, the server knows it the second time, so it is listed once.
 */
class Outbox {
  /** What the server said of each run that this page has sent, by the run's id here. */
  readonly answers = new Map<string, Receipt | 'refused'>();
  /** Whether the last try failed. */
  isWaiting = false;

  private readonly shell: Shell;
  private sending = Promise.resolve();
  private retryMs = FIRST_RETRY_MS;
  private timer: number | undefined;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  send(): Promise<void> {
    this.sending = this.sending.then(() => this.sendAll());
    return this.sending;
  }

  /** Turns sharing on, and sends the records so far, with any run that is named. */
  async start(runId?: string): Promise<void> {
    const { shell } = this;
    const mark = (runs: readonly SavedRun[]): void => shell.saves.amend(runs.map((run) => ({ ...run, unsent: true })));
    shell.saves.set('sharesScores', true);
    mark(shell.saves.runs.filter(({ id }) => id === runId));
    for (const { id } of shell.games.filter((game) => shell.saves.runs.some(({ claim }) => claim.game === game.id))) {
      // A game that cannot be fetched now has its later runs sent.
      const view = await shell.view(id).catch(() => undefined);
      if (view && shell.settings.sharesScores) mark(recordsOf(view.game, shell.saves.runs));
    }
    await this.send();
  }

  /** Turns sharing off. It resolves once no run is on its way. */
  stop(): Promise<void> {
    const { saves } = this.shell;
    saves.set('sharesScores', false);
    saves.amend(saves.runs.filter(({ unsent }) => unsent).map(({ unsent: _, ...run }) => run));
    return this.sending;
  }

  private async sendAll(): Promise<void> {
    const { shell } = this;
    const next = (): SavedRun | undefined =>
      shell.saves.runs.filter(({ unsent }) => unsent).sort((a, b) => a.at - b.at)[0];
    clearTimeout(this.timer);
    // Another tab may have sent these, or have turned sharing off.
    await shell.saves.refresh();
    this.isWaiting = false;
    for (let run = next(); run && shell.settings.sharesScores && !this.isWaiting; run = next()) await this.sendOne(run);
    if (this.isWaiting) this.timer = window.setTimeout(() => this.send(), this.retryMs);
    this.retryMs = this.isWaiting ? Math.min(2 * this.retryMs, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    shell.changed();
  }

  private async sendOne({ unsent: _, ...run }: SavedRun): Promise<void> {
    const { shell } = this;
    try {
      const text = writeReplay({ ...readReplay(run.replay), by: shell.settings.name.trim() || undefined });
      this.answers.set(run.id, await sendRun(shell, text, true));
    } catch (error) {
      this.isWaiting = !(error instanceof Refused);
      if (this.isWaiting) return;
      this.answers.set(run.id, 'refused');
    }
    shell.saves.amend([run]);
  }
}

const outboxes = new WeakMap<Shell, Outbox>();

export function outboxOf(shell: Shell): Outbox {
  const outbox = outboxes.get(shell) ?? new Outbox(shell);
  outboxes.set(shell, outbox);
  return outbox;
}
