import { TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import { everyFrame } from '../../browser/clock.ts';
import { MountedGame } from '../../browser/mount/mounted-game.ts';
import { copiedSurface } from '../../browser/mount/surface.ts';
import { loadRenderer } from '../../browser/renderer/load.ts';
import type { Shell } from '../shell.ts';

/** Cabinets are small, so they are painted at half size. */
const SCALE = 0.5;
const LONGEST_DEMO = 150 * TICKS_PER_SECOND;
/** Under reduced motion a cabinet shows one still frame, from this far into a run. */
const STILL_TICK = 4 * TICKS_PER_SECOND;
/** A frame updates another cabinet only while it has used less than this. */
const FRAME_BUDGET_MS = 5;

/** A source of frames that several games take turns at, so that together they keep within the budget. */
function sharedFrames(signal: AbortSignal): typeof everyFrame {
  const queue = new Set<(time: number) => void>();
  const stop = everyFrame((time) => {
    const began = performance.now();
    for (const onFrame of [...queue]) {
      if (performance.now() - began >= FRAME_BUDGET_MS) return;
      queue.delete(onFrame);
      queue.add(onFrame);
      onFrame(time);
    }
  });
  signal.addEventListener('abort', stop);
  return (onFrame) => {
    queue.add(onFrame);
    return () => queue.delete(onFrame);
  };
}

const noFrames: typeof everyFrame = () => () => undefined;

export interface Cabinets {
  screenOf(id: string): Element | null;
  /** A game that fails stops, and the others go on. */
  onError(error: unknown): void;
}

/** Fetches the games one by one, and has each play itself on its cabinet's screen until `signal` aborts. */
export async function playDemos(shell: Shell, { screenOf, onError }: Cabinets, signal: AbortSignal): Promise<void> {
  const { language, reducedMotion } = shell.settings;
  const renderer = await loadRenderer();
  if (signal.aborted) return;
  renderer.resize({ width: 1, height: 1 });
  const frames = reducedMotion ? noFrames : sharedFrames(signal);

  const startDemo = (view: View): void => {
    const surface = copiedSurface(renderer, SCALE);
    const game = new MountedGame(view, { inputs: 'bot', language, reducedMotion, portrait: true }, { surface, frames });
    const showTick = (): void => void Object.assign(surface.canvas.dataset, { game: view.game.id, tick: game.run.now });
    signal.addEventListener('abort', () => game.destroy());
    screenOf(view.game.id)?.append(game.element);
    game.on('error', onError);
    game.on('frame', (run) => {
      if (run.over || run.now > LONGEST_DEMO) game.restart();
      showTick();
    });
    if (reducedMotion) for (let tick = 0; tick < STILL_TICK; tick++) game.loop.tick();
    game.paint();
    showTick();
  };

  for (const { id } of shell.games) {
    const view = await shell.view(id);
    if (signal.aborted) return;
    void shell.checker.check(view.game);
    shell.changed();
    try {
      startDemo(view);
    } catch (error) {
      onError(error);
    }
  }
}
