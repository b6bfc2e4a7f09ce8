import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Binding } from '../../browser/devices/bindings.ts';
import { createTouchControls } from '../../browser/devices/touch-controls.ts';
import { useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';

/** Places the pad and the buttons under the thumbs. */
export function TouchControls({ view, bindings }: { view: View; bindings: readonly Binding[] }): VNode {
  const shell = useShell();
  const left = useRef<HTMLDivElement>(null);
  const right = useRef<HTMLDivElement>(null);
  useWhile(() => {
    const { swipe, drag } = shell.words.steering;
    const names = Object.fromEntries(bindings.map(({ channel }) => [channel, shell.label(view, channel)]));
    const { steering, buttons } = createTouchControls(view, bindings, { swipe, drag, buttons: names });
    left.current?.replaceChildren(steering ?? '');
    right.current?.replaceChildren(buttons ?? '');
    // A retry has new bindings for the same actions. Its controls stay, since a thumb may still be on them.
  }, [view, bindings.map(({ action }) => action).join(), shell.language]);
  return (
    <>
      <div ref={left} class="thumb left-thumb" />
      <div ref={right} class="thumb right-thumb" />
    </>
  );
}
