import { DIRECTIONS, type Direction } from '../view/controls.ts';

/** One thing on a gamepad that can be pressed, such as `button:0`, `axis:1:-` or `hat:up`. Players' choices store these. */
export type PadInput = string;

/** The model of every pad that has the standard mapping: they all number their buttons alike. */
export const STANDARD = 'standard';
/** How far an axis tilts before it counts as a pressed button. */
export const PRESSED = 0.55;
const LONGEST_MODEL = 100;
/** A hat switch is a direction pad on one axis. It rests beyond this, where no real axis goes. */
const HAT_REST = 1.1;
/** A hat's eight positions go clockwise, in equal steps from -1 to 1. */
const HAT_POSITIONS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];
const CENTRE = 0.25;
/** A trigger only passes through the centre. An axis that stays there for this many readings is a stick. */
const READINGS_AT_CENTRE = 30;

/** A gamepad at one moment. */
export interface PadState {
  readonly index: number;
  /** `STANDARD`, or else the pad's own name. */
  readonly model: string;
  /** How far each input that is not at rest is pushed, from 0 to 1. */
  readonly pushed: ReadonlyMap<PadInput, number>;
}

/** What has been learned about an axis of a pad that is not standard. */
interface Axis {
  isHat: boolean;
  /** The end that it rests at, as a trigger does: -1 or 1. For a stick, 0. */
  restingEnd: number;
  readingsAtCentre: number;
}

/** By each connected pad's index and name. */
const knownAxes = new Map<string, Axis[]>();

export const buttonInput = (button: number): PadInput => `button:${button}`;
export const hatInput = (direction: Direction): PadInput => `hat:${direction}`;
const axisInput = (axis: number, sign: number): PadInput => `axis:${axis}:${sign < 0 ? '-' : '+'}`;

/** One direction of a stick. Stick 0 is axes 0 and 1. */
export function stickInput(stick: number, direction: Direction): PadInput {
  const isVertical = direction === 'up' || direction === 'down';
  return axisInput(2 * stick + Number(isVertical), direction === 'left' || direction === 'up' ? -1 : 1);
}

export function isAnalogue(input: PadInput): boolean {
  return input.startsWith('axis:');
}

export function pressedOn({ pushed }: PadState): PadInput[] {
  return [...pushed].filter(([, amount]) => amount >= PRESSED).map(([input]) => input);
}

function hatDirections(value: number): Direction[] {
  const position = ((value + 1) / 2) * (HAT_POSITIONS.length - 1);
  // Before its first report a hat may read 0, which lies between two positions.
  if (Math.abs(position - Math.round(position)) > 0.25) return [];
  return DIRECTIONS.filter((direction) => HAT_POSITIONS[Math.round(position)]?.includes(direction));
}

function learnAxis(axes: Axis[], index: number, value: number): Axis {
  const distance = Math.abs(value);
  axes[index] ??= { isHat: false, restingEnd: distance < CENTRE ? 0 : Math.sign(value), readingsAtCentre: 0 };
  const axis = axes[index];
  axis.isHat ||= distance > HAT_REST;
  axis.readingsAtCentre = distance < CENTRE ? axis.readingsAtCentre + 1 : 0;
  if (axis.readingsAtCentre >= READINGS_AT_CENTRE) axis.restingEnd = 0;
  return axis;
}

function connectionOf({ index, id }: Gamepad): string {
  return `${index} ${id}`;
}

function stateOf(pad: Gamepad): PadState {
  // A browser leaves the mapping empty when it does not know which button is where.
  const isStandard = pad.mapping !== '';
  const axes = knownAxes.get(connectionOf(pad)) ?? [];
  knownAxes.set(connectionOf(pad), axes);
  const pushed = new Map<PadInput, number>();
  for (const [index, button] of pad.buttons.entries()) if (button.pressed) pushed.set(buttonInput(index), 1);
  for (const [index, value] of pad.axes.entries()) {
    const axis = isStandard ? undefined : learnAxis(axes, index, value);
    if (axis?.isHat) for (const direction of hatDirections(value)) pushed.set(hatInput(direction), 1);
    else if (value !== 0 && Math.sign(value) !== axis?.restingEnd) pushed.set(axisInput(index, value), Math.abs(value));
  }
  return { index: pad.index, model: isStandard ? STANDARD : pad.id.slice(0, LONGEST_MODEL), pushed };
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // An iframe may be forbidden gamepads.
    return [];
  }
}

/** Every connected gamepad. An axis that is only resting, wherever that is, is not pushed. */
export function readPads(): PadState[] {
  const pads = connectedPads();
  const connections = pads.map(connectionOf);
  for (const known of knownAxes.keys()) if (!connections.includes(known)) knownAxes.delete(known);
  return pads.map(stateOf);
}
