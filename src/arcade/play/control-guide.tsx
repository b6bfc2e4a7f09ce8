import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import type { Binding } from '../../browser/devices/bindings.ts';
import { type Shell, useShell } from '../shell.ts';
import { keyText } from '../words/phrases.ts';

const PAD_BUTTONS = ['Ⓐ', 'Ⓑ', 'Ⓧ', 'Ⓨ'];

interface Line {
  readonly label: string;
  readonly caps: readonly string[];
  /** Whether any one of the caps will do. */
  readonly isEither?: boolean;
}

function steeringCaps({ device, words }: Shell, view: View, steering: readonly Binding[]): string[] {
  if (device === 'keyboard') return steering.flatMap(({ keys }) => keys.slice(0, 1).map((key) => keyText(key, words)));
  const steer = view.controls?.touch?.steer ?? 'pad';
  return [words.steering[device === 'gamepad' ? 'stick' : typeof steer === 'object' ? 'drag' : steer]];
}

function buttonCaps({ device, words }: Shell, view: View, { action, slot, keys }: Binding): string[] {
  if (device === 'keyboard') return keys.slice(0, 2).map((key) => keyText(key, words));
  if (device === 'gamepad') return PAD_BUTTONS.slice(slot, slot + 1);
  return [view.controls?.touch?.automatic?.includes(action) ? words.steering.automatic : '●'];
}

function linesOf(shell: Shell, view: View, bindings: readonly Binding[]): Line[] {
  const { players, channels } = view.game;
  const pointing = Object.keys(channels).filter((name) => channels[name] === 'pointer');
  const seats = Array.from({ length: players }).flatMap((_, player) => {
    const own = bindings.filter((binding) => binding.player === player);
    const steering = own.filter(({ direction }) => direction);
    const lines = [
      ...(steering.length > 0 ? [{ label: shell.label(view, 'move'), caps: steeringCaps(shell, view, steering) }] : []),
      ...own
        .filter(({ direction }) => !direction)
        .map((button) => ({
          label: shell.label(view, button.channel),
          caps: buttonCaps(shell, view, button),
          isEither: true,
        })),
    ];
    return lines.map((line) =>
      players > 1 ? { ...line, label: `${shell.words.player(player + 1)} ${line.label}` } : line,
    );
  });
  return [
    ...seats,
    ...pointing.map((name) => ({ label: shell.label(view, name), caps: [shell.words.steering.point] })),
  ];
}

/** The controls, for the device in hand. */
export function ControlGuide({ view, bindings }: { view: View; bindings: readonly Binding[] }): VNode {
  return (
    <dl class="guide">
      {linesOf(useShell(), view, bindings).map(({ label, caps, isEither }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd class={isEither ? 'either' : undefined}>
            {caps.map((cap) => (
              <kbd key={cap}>{cap}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
