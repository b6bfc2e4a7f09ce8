import { botPlayer, Run, randomPlayer, TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import { everyFrame } from '../../browser/clock.ts';
import { Machine } from '../../browser/machine.ts';
import { loadPainter } from '../../browser/painter/load.ts';
import type { Painter } from '../../browser/painter/painter.ts';
import { randomSeed } from '../keeping/seeds.ts';
import type { Shell } from '../shell.ts';

/** Cabinets are small, so they are painted at half size. */
const SCALE = 0.5;
const LONGEST_SHOW = 150 * TICKS_PER_SECOND;
/** Under reduced motion a cabinet shows one still, from this far into a run. */
const STILL_TICK = 4 * TICKS_PER_SECOND;
/** A frame takes on another cabinet only while it has used less than this. */
const FRAME_BUDGET_MS = 5;

interface Show {
  readonly machine: Machine;
  readonly canvas: HTMLCanvasElement;
}

const freshRun = ({ game }: View): Run => new Run(game, { seed: randomSeed() });

function startShow(machine: Machine, run: Run): void {
  const { bot } = machine.view;
  machine.load(run);
  machine.player = bot ? botPlayer(run, bot) : randomPlayer(run);
}

function paintShow(painter: Painter, { machine, canvas }: Show): void {
  const { picture, progress } = machine.frame();
  const width = Math.ceil(picture.width * SCALE);
  const height = Math.ceil(picture.height * SCALE);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  painter.resize({ width: Math.max(width, painter.canvas.width), height: Math.max(height, painter.canvas.height) });
  painter.paint(picture, progress, SCALE);
  canvas.getContext('2d')?.drawImage(painter.canvas, 0, 0);
  canvas.dataset.tick = String(machine.run.now);
}

/** Fetches the games one by one, and has each play itself on its cabinet's canvas until `signal` aborts. */
export async function attract(
  shell: Shell,
  canvasOf: (id: string) => HTMLCanvasElement | null,
  signal: AbortSignal,
): Promise<void> {
  const { language, reducedMotion } = shell.settings;
  const queue: Show[] = [];
  const add = (painter: Painter, view: View): void => {
    const canvas = canvasOf(view.game.id);
    if (!canvas || signal.aborted) return;
    const machine = new Machine(view, freshRun(view));
    machine.present({ language, reducedMotion, portrait: true });
    startShow(machine, machine.run);
    if (!reducedMotion) queue.push({ machine, canvas });
    else for (let tick = 0; tick < STILL_TICK; tick++) machine.tick();
    paintShow(painter, { machine, canvas });
  };

  const painter = await loadPainter();
  if (signal.aborted) return;
  painter.resize({ width: 1, height: 1 });
  const stop = everyFrame((time) => {
    const began = performance.now();
    for (let left = queue.length; left > 0 && performance.now() - began < FRAME_BUDGET_MS; left--) {
      // A show that throws is not put back, so one broken game does not stop the others.
      const show = queue.shift() as Show;
      const { machine } = show;
      if (machine.run.over || machine.run.now > LONGEST_SHOW) startShow(machine, freshRun(machine.view));
      machine.playUntil(time);
      paintShow(painter, show);
      queue.push(show);
    }
  });
  signal.addEventListener('abort', stop);
  for (const { id } of shell.games) {
    if (signal.aborted) return;
    const view = await shell.view(id);
    void shell.checker.check(view.game);
    shell.changed();
    add(painter, view);
  }
}
