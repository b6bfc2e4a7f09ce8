import type { MountedGame, View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { type Binding, padInputsOf } from '../../browser/devices/bindings.ts';
import { pauseInputs } from '../../browser/devices/pad-bindings.ts';
import { activePad } from '../../browser/devices/pad-menus.ts';
import { readPads, STANDARD, stickInput } from '../../browser/devices/pad-state.ts';
import { type Shell, useShell } from '../shell.ts';
import { CONTROL_WORDS } from '../words/controls.ts';
import { keyText, padInputText } from '../words/input-names.ts';

interface Line {
  readonly label: string;
  readonly caps: readonly string[];
  /** `either`: any one of the keys works. `on-screen`: it is a touch button, which has the same label. */
  readonly kind?: 'either' | 'on-screen';
}

/** How one device shows a player's steering, and each of their buttons. */
interface DeviceGuide {
  steering(directions: readonly Binding[]): string[];
  button(binding: Binding): Omit<Line, 'label'>;
}

function keyboardGuide(shell: Shell): DeviceGuide {
  const caps = ({ keys }: Binding, most: number): string[] => keys.slice(0, most).map((key) => keyText(shell, key));
  return {
    steering: (directions) => directions.flatMap((binding) => caps(binding, 1)),
    button: (binding) => ({ caps: caps(binding, 2), kind: 'either' }),
  };
}

function padGuide(shell: Shell, model: string): DeviceGuide {
  const caps = (binding: Binding): string[] =>
    padInputsOf(binding, model)
      .slice(0, 1)
      .map((input) => padInputText(shell, model, input));
  const isOnStick = (binding: Binding): boolean =>
    binding.direction !== undefined &&
    padInputsOf(binding, model).includes(stickInput(binding.slot, binding.direction));
  return {
    steering: (directions) => (directions.every(isOnStick) ? [shell.words.steering.stick] : directions.flatMap(caps)),
    button: (binding) => ({ caps: caps(binding) }),
  };
}

function touchGuide({ words }: Shell, view: View): DeviceGuide {
  const { steer = 'pad', automatic = [] } = view.controls?.touch ?? {};
  return {
    steering: () => [words.steering[typeof steer === 'object' ? 'drag' : steer]],
    button: ({ action }) =>
      automatic.includes(action) ? { caps: [words.steering.automatic] } : { caps: ['●'], kind: 'on-screen' },
  };
}

function modelOf(view: View, player: number): string {
  return (view.game.players > 1 ? readPads()[player] : activePad())?.model ?? STANDARD;
}

function playerLines(shell: Shell, view: View, bindings: readonly Binding[], player: number): Line[] {
  const guide = {
    keyboard: () => keyboardGuide(shell),
    gamepad: () => padGuide(shell, modelOf(view, player)),
    touch: () => touchGuide(shell, view),
  }[shell.device]();
  const prefix = view.game.players > 1 ? `${shell.words.player(player + 1)} ` : '';
  const own = bindings.filter((binding) => binding.player === player);
  const directions = own.filter(({ direction }) => direction);
  return [
    ...(directions.length > 0 ? [{ label: prefix + shell.label(view, 'move'), caps: guide.steering(directions) }] : []),
    ...own
      .filter(({ direction }) => !direction)
      .map((button) => ({ label: prefix + shell.label(view, button.channel), ...guide.button(button) })),
  ];
}

/** The controls, as they are bound on the device in use. */
export function ControlGuide({ game }: { game: MountedGame }): VNode {
  const { view, bindings } = game.devices;
  const shell = useShell();
  const words = CONTROL_WORDS[shell.language];
  const { id, players, channels } = view.game;
  const chosen = shell.settings.buttons[id];
  const models =
    shell.device === 'gamepad' ? Array.from({ length: players }, (_, player) => modelOf(view, player)) : [];
  const lines: Line[] = [
    ...Array.from({ length: players }).flatMap((_, player) => playerLines(shell, view, bindings, player)),
    ...Object.keys(channels)
      .filter((name) => channels[name] === 'pointer')
      .map((name) => ({ label: shell.label(view, name), caps: [shell.words.steering.point] })),
    ...models.slice(0, 1).map((model) => ({
      label: shell.words.pause,
      caps: pauseInputs(chosen, model)
        .slice(0, 1)
        .map((input) => padInputText(shell, model, input)),
    })),
  ];
  const isGuessed = models.some((model) => model !== STANDARD && Object.keys(chosen?.[model] ?? {}).length === 0);
  return (
    <>
      <dl class="guide">
        {lines.map(({ label, caps, kind }) => (
          <div key={label} class={kind}>
            <dt>{label}</dt>
            <dd>{caps.length > 0 ? caps.map((cap) => <kbd key={cap}>{cap}</kbd>) : words.unassigned}</dd>
          </div>
        ))}
      </dl>
      {isGuessed && <p class="note warning">{words.unknownPadInPlay}</p>}
    </>
  );
}
