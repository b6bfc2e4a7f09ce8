import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { useShell } from './shell.ts';
import { dateOf } from './storage/daily.ts';

/** Sets something up for as long as a component shows and `inputs` stay the same. The signal ends it. */
export function useWhile(setUp: (signal: AbortSignal) => void, inputs: readonly unknown[]): void {
  useLayoutEffect(() => {
    const controller = new AbortController();
    setUp(controller.signal);
    return () => controller.abort();
  }, inputs);
}

/** A box that always holds the newest value, for listeners that outlive a render. */
export function useLatest<T>(value: T): { current: T } {
  const box = useRef(value);
  box.current = value;
  return box;
}

export function useRerender(): () => void {
  const [, increment] = useReducer<number, void>((count) => count + 1, 0);
  return increment;
}

/** `back` is Escape or a gamepad's B, and `start` is its Start button. */
export function useCommand(command: 'back' | 'start', onCommand: (() => void) | undefined): void {
  const { signals } = useShell();
  const latest = useLatest(onCommand);
  useWhile((signal) => signals.addEventListener(command, () => latest.current?.(), { signal }), [command]);
}

export type Awaiting<T> = { readonly value: T } | { readonly error: unknown } | { readonly progress: number };

/** Does something slow once, and again after a maker's edit if it failed. `report` takes the progress, from 0 to 1. */
export function useAwaited<T>(
  work: (signal: AbortSignal, report: (progress: number) => void) => Promise<T>,
): Awaiting<T> {
  const [state, setState] = useState<Awaiting<T>>({ progress: 0 });
  const { edits } = useShell();
  useWhile(
    (signal) => {
      if ('value' in state) return;
      const show = (next: Awaiting<T>): void => void (signal.aborted || setState(next));
      work(signal, (progress) => show({ progress })).then(
        (value) => show({ value }),
        (error: unknown) => show({ error }),
      );
    },
    [edits],
  );
  return state;
}

export function useMedia(query: string): boolean {
  const rerender = useRerender();
  const media = useRef(matchMedia(query)).current;
  useWhile((signal) => media.addEventListener('change', rerender, { signal }), []);
  return media.matches;
}

/** Today's date in UTC, which changes under a page that stays open. */
export function useToday(): string {
  const [, setToday] = useState(dateOf);
  useWhile((signal) => {
    const update = (): void => setToday(dateOf());
    // One timer set for midnight would be late after the computer has slept, or its clock has been set.
    const timer = setInterval(update, 1000);
    signal.addEventListener('abort', () => clearInterval(timer));
    for (const type of ['pointerdown', 'keydown']) window.addEventListener(type, update, { signal, capture: true });
  }, []);
  return dateOf();
}
