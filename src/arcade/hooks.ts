import { useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import { useShell } from './shell.ts';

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
  const [, bump] = useReducer<number, void>((count) => count + 1, 0);
  return bump;
}

/** `back` is Escape or a gamepad's B, and `start` is its Start button. */
export function useCommand(command: 'back' | 'start', onCommand: (() => void) | undefined): void {
  const { signals } = useShell();
  const latest = useLatest(onCommand);
  useWhile((signal) => signals.addEventListener(command, () => latest.current?.(), { signal }), [command]);
}

export type Awaiting<T> = { readonly value: T } | { readonly error: unknown } | { readonly share: number };

/** Does something slow once. `report` takes the share that is done. */
export function useAwaited<T>(work: (signal: AbortSignal, report: (share: number) => void) => Promise<T>): Awaiting<T> {
  const [state, setState] = useState<Awaiting<T>>({ share: 0 });
  useWhile((signal) => {
    work(signal, (share) => setState({ share })).then(
      (value) => setState({ value }),
      (error: unknown) => setState({ error }),
    );
  }, []);
  return state;
}

export function useMedia(query: string): boolean {
  const rerender = useRerender();
  const media = useRef(matchMedia(query)).current;
  useWhile((signal) => media.addEventListener('change', rerender, { signal }), []);
  return media.matches;
}
