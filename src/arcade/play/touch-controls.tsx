import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import type { Binding } from '../../browser/devices/bindings.ts';
import { useShell } from '../shell.ts';

const ARROWS = { left: '◀', right: '▶', up: '▲', down: '▼' };

/** The pad and the buttons under the thumbs. They are only marks: `attachTouch` reads the fingers. */
export function TouchControls({ view, bindings }: { view: View; bindings: readonly Binding[] }): VNode {
  const shell = useShell();
  const { steer = 'pad', automatic = [] } = view.controls?.touch ?? {};
  const own = bindings.filter(({ player }) => player === 0);
  const directions = own.flatMap(({ direction, slot }) => (direction && slot === 0 ? [direction] : []));
  const buttons = own.filter(({ direction, action }) => !direction && !automatic.includes(action));
  const isFlat = !directions.includes('up') && !directions.includes('down');
  return (
    <div class="thumbs" aria-hidden="true">
      {directions.length > 0 && steer === 'pad' && (
        <div data-pad class={isFlat ? 'pad flat' : 'pad'}>
          {directions.map((direction) => (
            <span key={direction} class={direction}>
              {ARROWS[direction]}
            </span>
          ))}
        </div>
      )}
      {directions.length > 0 && steer !== 'pad' && (
        <p class="gesture">◀ {shell.words.steering[steer === 'swipe' ? 'swipe' : 'drag']} ▶</p>
      )}
      {buttons.length > 0 && (
        <div class="thumb-buttons">
          {buttons.map(({ action, channel }) => (
            <span key={action} data-action={action}>
              {shell.label(view, channel)}
            </span>
          ))}
        </div>
      )}
    </div>
  );
}
