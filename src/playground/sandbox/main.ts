// What runs in the sandbox: it takes the page's commands, and reports back.
import { CHECK_FILE } from '../lessons/lesson.ts';
import { type Check, type Mismatch, runCheck } from '../lessons/trial.ts';
import { Evaluator, viewIn } from '../program/evaluate.ts';
import { Guard } from '../program/guard.ts';
import { problemOf } from '../program/problem.ts';
import { addFonts } from './fonts.ts';
import type { Connection } from './loader.ts';
import { Log } from './log.ts';
import type { Command, Load, Report } from './messages.ts';
import { GamePlayer } from './player.ts';

const CHUNKS: Readonly<Record<string, string>> = {
  oraksil: 'core.js',
  'oraksil/parts': 'parts.js',
  'oraksil/browser': 'browser.js',
};
/** Code that runs outside the game, as in a timer, gets new limits this often. */
const GUARD_RESET_MS = 250;

class SandboxSession {
  private readonly connection: Connection;
  private readonly guard = new Guard(() => performance.now());
  private readonly evaluator = new Evaluator();
  private readonly log = new Log(() => Number(this.guard.progress() ?? 0));
  private readonly player: GamePlayer;
  private readonly assetAddresses = new Map<string, string>();
  /** The timers that the program has set. They end with it. */
  private readonly timers: number[] = [];

  constructor(connection: Connection) {
    this.connection = connection;
    this.player = new GamePlayer(this.guard, {
      onChange: () => this.reportStatus(),
      onError: (error) => this.fail(error),
    });
    setInterval(() => this.guard.reset(), GUARD_RESET_MS);
    window.addEventListener('error', (event) => {
      event.preventDefault();
      this.fail(event.error ?? event.message);
    });
    window.addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      this.fail(event.reason);
    });
    window.addEventListener('keydown', ({ key }) => key === 'Escape' && this.report({ type: 'escape' }));
  }

  async obey(command: Command): Promise<void> {
    const { player, log } = this;
    if (command.type === 'ping' || command.type === 'file') return;
    this.guard.reset();
    if (command.type === 'load') await this.load(command);
    else if (command.type === 'display') player.configure(command);
    else if (command.type === 'seek') {
      // Seeking plays some ticks a second time, and they have written their lines already.
      const lines = log.lines.filter(({ tick }) => tick <= command.tick);
      player.seek(command.tick);
      log.replace(lines);
    } else if (command.type === 'restart') {
      log.replace([]);
      player.pause();
      player.restart(command.mode);
      player.play();
    } else player[command.type]();
    this.reportStatus();
  }

  fail(error: unknown): void {
    this.stopTimers();
    this.player.game?.pause();
    this.report({ type: 'problem', problem: problemOf(error) });
  }

  private async load(load: Load): Promise<void> {
    try {
      const mismatch = await this.run(load);
      this.report({ type: 'loaded', id: load.id, mismatch } as Report);
    } catch (error) {
      this.stopTimers();
      this.report({ type: 'loaded', id: load.id, problem: problemOf(error) });
    }
    this.guard.reset();
  }

  private async run({ program, assets, demo, isCheck }: Load): Promise<Mismatch | undefined> {
    const { guard, player, log, timers } = this;
    const importing = program.libraries.map(async (name) => [
      name,
      await this.connection.importChunk(CHUNKS[name] ?? ''),
    ]);
    const libraries = Object.fromEntries(await Promise.all(importing));
    const globals = {
      console: log.console,
      setTimeout: (callback: () => void, ms: number) => timers[timers.push(window.setTimeout(callback, ms)) - 1],
      setInterval: (callback: () => void, ms: number) => timers[timers.push(window.setInterval(callback, ms)) - 1],
    };
    this.stopTimers();
    log.replace([]);
    guard.reset();
    const exportsOf = this.evaluator.open(program, { guard, globals, libraries, assets: this.addressesOf(assets) });
    const view = viewIn(exportsOf(program.entry), program.entry);
    const failure = isCheck ? runCheck(exportsOf(CHECK_FILE).check as Check, view, guard) : undefined;
    if (isCheck) log.replace([]);
    guard.reset();
    if (failure) await player.showTrial(failure.trial);
    else if (isCheck || !player.game) await player.open(view, demo);
    else await player.edit(view);
    return failure?.mismatch;
  }

  /** A file keeps its address from one edit to the next, so it is decoded only once. */
  private addressesOf(assets: Load['assets']): Map<string, string> {
    for (const { id, blob } of Object.values(assets))
      if (!this.assetAddresses.has(id)) this.assetAddresses.set(id, URL.createObjectURL(blob));
    return new Map(Object.entries(assets).map(([path, { id }]) => [path, this.assetAddresses.get(id) ?? '']));
  }

  private stopTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }

  private reportStatus(): void {
    const { log, player } = this;
    if (log.hasChanged) this.report({ type: 'log', lines: log.lines });
    log.hasChanged = false;
    const { status } = player;
    try {
      if (status) this.report(status);
    } catch {
      // A state that holds a function cannot be sent. `checkState` says so.
      if (status) this.report({ ...status, state: undefined });
    }
  }

  private report(report: Report): void {
    this.connection.port.postMessage(report);
  }
}

export function main(connection: Connection): void {
  // Enough to reach the learner's line from deep inside the library, and to see which line a recursion repeats.
  Object.assign(Error, { stackTraceLimit: 50 });
  const session = new SandboxSession(connection);
  let queue = addFonts(connection).catch(() => undefined);
  const take = (command: Command): void => {
    queue = queue.then(() => session.obey(command)).catch((error: unknown) => session.fail(error));
  };
  for (const command of connection.early) take(command);
  connection.port.addEventListener('message', ({ data }) => take(data));
}
