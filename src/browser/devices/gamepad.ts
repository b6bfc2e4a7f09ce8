import type { Vector } from 'oraksil';
import { everyFrame } from '../clock.ts';
import { DIRECTIONS, type Direction } from '../view/controls.ts';
import type { Binding } from './bindings.ts';
import type { Deck } from './deck.ts';

/** A worn stick rests as far out as 0.2. */
const DEAD_ZONE = 0.25;
const FULL_TILT = 0.9;
/** How far a stick leans before it counts as a direction's button. */
const DIRECTION_TILT = 0.5;
/** Buttons of the standard mapping. */
const PAD: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
const ACTION_BUTTONS = [[0], [1, 5, 7], [2, 4, 6], [3]];
const MENU_BUTTONS = { accept: 0, back: 1, start: 9 } as const;

export type PadCommand = Direction | keyof typeof MENU_BUTTONS;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An iframe may be forbidden gamepads.
    return [];
  }
}

function leanOf(pad: Gamepad, stick: number): Vector {
  const x = pad.axes[2 * stick] ?? 0;
  const y = pad.axes[2 * stick + 1] ?? 0;
  const length = Math.hypot(x, y);
  if (length < DEAD_ZONE) return { x: 0, y: 0 };
  const strength = Math.min(1, (length - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE));
  return { x: (x / length) * strength, y: (y / length) * strength };
}

/** Whether a lean is at least `least` of the way in a direction. */
export function leansTowards({ x, y }: Vector, direction: Direction, least: number): boolean {
  return { left: -x, right: x, up: -y, down: y }[direction] >= least;
}

function isPressed(pad: Gamepad, button: number): boolean {
  return pad.buttons[button]?.pressed ?? false;
}

function isHeld(pad: Gamepad, { action, channel, direction, slot }: Binding): boolean {
  if (!direction) return (ACTION_BUTTONS[slot] ?? []).some((button) => isPressed(pad, button));
  const isStick = action !== channel;
  return (
    (slot === 0 && isPressed(pad, PAD[direction])) ||
    (!isStick && leansTowards(leanOf(pad, slot), direction, DIRECTION_TILT))
  );
}

/** Reports the gamepads to the decks. Alone, a player may use any of them; otherwise pad n is player n's. */
export function readGamepads(decks: readonly Deck[], bindings: readonly Binding[]): void {
  const pads = connectedPads();
  for (const binding of bindings) {
    const { player, action, channel, direction, slot } = binding;
    const own = decks.length === 1 ? pads : pads.slice(player, player + 1);
    decks[player]?.set(
      action,
      'gamepad',
      own.some((pad) => isHeld(pad, binding)),
    );
    if (action !== channel && direction === 'left') {
      const lean = own.map((pad) => leanOf(pad, slot)).find(({ x, y }) => x !== 0 || y !== 0);
      decks[player]?.tilt(channel, lean ?? { x: 0, y: 0 });
    }
  }
}

const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 110;

function commandsOf(pad: Gamepad): PadCommand[] {
  const buttons = (Object.keys(MENU_BUTTONS) as (keyof typeof MENU_BUTTONS)[]).filter((name) =>
    isPressed(pad, MENU_BUTTONS[name]),
  );
  return [
    ...buttons,
    ...DIRECTIONS.filter((way) => isPressed(pad, PAD[way]) || leansTowards(leanOf(pad, 0), way, DIRECTION_TILT)),
  ];
}

/** Calls back for each press that works a menu. A held direction repeats. Returns a function that stops it. */
export function watchGamepads(onCommand: (command: PadCommand) => void): () => void {
  let nextTimes = new Map<PadCommand, number>();
  return everyFrame((time) => {
    const earlier = nextTimes;
    nextTimes = new Map();
    for (const command of new Set(connectedPads().flatMap(commandsOf))) {
      const due = earlier.get(command);
      const isDue = due === undefined || (command in PAD && time >= due);
      nextTimes.set(command, isDue ? time + (due === undefined ? FIRST_REPEAT_MS : REPEAT_MS) : due);
      if (isDue) onCommand(command);
    }
  });
}
