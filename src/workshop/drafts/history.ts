import * as v from 'valibot';
import { load, save } from './storage.ts';

export type Direction = 'undo' | 'redo';

const MOST_STEPS = 50;
/** Older steps go once they hold more characters than this, which leaves the storage to the drafts themselves. */
const MOST_CHARACTERS = 200_000;
const STEPS = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.string())), []);

/** The texts that undoing, or redoing, would bring back under a key. The nearest is first. */
function stepsOf(key: string, direction: Direction): string[] {
  return v.parse(STEPS, load(`${key}:${direction}`));
}

function setSteps(key: string, direction: Direction, steps: readonly string[]): void {
  let characters = 0;
  const kept = steps.slice(0, MOST_STEPS).filter((step, index) => {
    characters += step.length;
    return index === 0 || characters <= MOST_CHARACTERS;
  });
  save(`${key}:${direction}`, kept.length > 0 ? JSON.stringify(kept) : '');
}

export function canStep(key: string, direction: Direction): boolean {
  return stepsOf(key, direction).length > 0;
}

/** Saves a text, so that undoing brings back the one before. */
export function saveAsStep(key: string, text: string): void {
  const before = load(key);
  setSteps(key, 'redo', []);
  save(key, text);
  setSteps(key, 'undo', [before, ...stepsOf(key, 'undo')]);
}

export function step(key: string, direction: Direction): void {
  const [text, ...rest] = stepsOf(key, direction);
  if (text === undefined) return;
  const before = load(key);
  const back = direction === 'undo' ? 'redo' : 'undo';
  setSteps(key, direction, rest);
  save(key, text);
  setSteps(key, back, [before, ...stepsOf(key, back)]);
}
