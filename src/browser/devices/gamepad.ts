import type { Vector } from 'oraksil';
import { type Binding, padInputsOf } from './bindings.ts';
import type { InputState } from './input-state.ts';
import { isAnalogue, type PadState, PRESSED, readPads } from './pad-state.ts';

/** A worn stick rests as far out as 0.2. */
const DEAD_ZONE = 0.25;
const FULL_TILT = 0.9;

/** How far the axes that are bound to a stick's four directions tilt it. */
function tiltOf(pad: PadState, stick: readonly Binding[]): Vector {
  const amount = (wanted: string): number => {
    const inputs = stick.filter(({ direction }) => direction === wanted).flatMap((one) => padInputsOf(one, pad.model));
    return Math.max(0, ...inputs.filter(isAnalogue).map((input) => pad.pushed.get(input) ?? 0));
  };
  const x = amount('right') - amount('left');
  const y = amount('down') - amount('up');
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE) return { x: 0, y: 0 };
  const strength = Math.min(1, (length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE));
  return { x: (x / length) * strength, y: (y / length) * strength };
}

function isHeld(pad: PadState, binding: Binding): boolean {
  const isStick = binding.action !== binding.channel;
  return padInputsOf(binding, pad.model).some(
    (input) => !(isStick && isAnalogue(input)) && (pad.pushed.get(input) ?? 0) >= PRESSED,
  );
}

/** Reports the gamepads to the input states. Alone, a player may use any of them; otherwise pad n is player n's. */
export function readGamepads(
  inputStates: readonly InputState[],
  bindings: readonly Binding[],
  pads: readonly PadState[] = readPads(),
): void {
  for (const binding of bindings) {
    const { player, action, channel, direction } = binding;
    const own = inputStates.length === 1 ? pads : pads.slice(player, player + 1);
    inputStates[player]?.set(
      action,
      'gamepad',
      own.some((pad) => isHeld(pad, binding)),
    );
    if (action !== channel && direction === 'left') {
      const stick = bindings.filter((other) => other.player === player && other.channel === channel);
      const vector = own.map((pad) => tiltOf(pad, stick)).find(({ x, y }) => x !== 0 || y !== 0);
      inputStates[player]?.tilt(channel, vector ?? { x: 0, y: 0 });
    }
  }
}
