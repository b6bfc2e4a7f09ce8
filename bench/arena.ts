// Runs in the browser. Each page holds one contender.
import { type Contender, type Entry, TICKS } from './contenders/scene.ts';

const engines = import.meta.glob<Record<string, Entry>>(['./contenders/{plain,oraksil}.ts', './engines/*.ts']);
let contender: Contender;

async function enter(engine: string, event: string, count: number): Promise<void> {
  const load = engines[`./contenders/${engine}.ts`] ?? engines[`./engines/${engine}.ts`];
  const entry = (await load?.())?.[event];
  if (!entry) throw new Error(`${engine} does not enter for ${event}.`);
  contender = await entry(count);
}

/** Milliseconds of the main thread for one tick or frame, and the proof of the work. */
function sample(): { ms: number; proof: number[] } {
  const { ticks = TICKS } = contender;
  let total = 0;
  contender.reset();
  for (let tick = 0; tick < ticks; tick++) {
    const began = performance.now();
    contender.tick();
    total += performance.now() - began;
    contender.settle?.();
  }
  return { ms: total / ticks, proof: contender.proof() };
}

Object.assign(window, { enter, sample });
