import { GameError } from '../errors.ts';
import { clamp } from '../maths/numbers.ts';
import type { Vector } from '../maths/vector.ts';

/** A mouse or a finger on the playfield, in whole pixels. */
export interface Pointer extends Vector {
  pressed: boolean;
}

interface ChannelValues {
  button: boolean;
  /** Each axis runs from -1 to 1, in quarters. Keys give the ends, so a diagonal is (1, 1). */
  stick: Readonly<Vector>;
  /** `null` while nothing points at the playfield. */
  pointer: Readonly<Pointer> | null;
}

export type ChannelKind = keyof ChannelValues;

/** A game's named inputs, such as `{ move: 'stick', fire: 'button' }`. */
export type Channels = Readonly<Record<string, ChannelKind>>;

/** What one player is doing in one tick. */
export type Input<C extends Channels = Channels> = { readonly [Name in keyof C]: ChannelValues[C[Name]] };

const STICK_STEPS = 4;
const STICK_SPAN = 2 * STICK_STEPS + 1;
const POINTER_SPAN = 8192;

/** How a kind of channel becomes one whole number. 0 always means "at rest". */
interface Codec<Value> {
  readonly largest: number;
  /** Completes "it takes…", for when a program without types passes something else. */
  readonly takes: string;
  accepts(value: unknown): boolean;
  encode(value: Value): number;
  decode(code: number): Value;
}

const stickCode = (axis: number): number =>
  (Math.round(clamp(axis || 0, -1, 1) * STICK_STEPS) + STICK_SPAN) % STICK_SPAN;
const stickAxis = (code: number): number => (code > STICK_STEPS ? code - STICK_SPAN : code) / STICK_STEPS;
const pointerCode = (axis: number): number => clamp(Math.round(axis || 0), 0, POINTER_SPAN - 1);

const isOnOrOff = (value: unknown): boolean => Number(value) === 0 || Number(value) === 1;

export const codings: { readonly [Kind in ChannelKind]: Codec<ChannelValues[Kind]> } = {
  button: { largest: 1, takes: 'true or false', accepts: isOnOrOff, encode: Number, decode: Boolean },
  stick: {
    largest: STICK_SPAN * STICK_SPAN - 1,
    takes: '{ x, y }, each from -1 to 1',
    accepts: (value) => !value || typeof value === 'object',
    encode: ({ x, y }) => stickCode(y) * STICK_SPAN + stickCode(x),
    decode: (code) => ({ x: stickAxis(code % STICK_SPAN), y: stickAxis(Math.floor(code / STICK_SPAN)) }),
  },
  pointer: {
    largest: 2 * POINTER_SPAN * POINTER_SPAN,
    takes: '{ x, y, pressed } or null',
    accepts: (value) => !value || (typeof value === 'object' && isOnOrOff((value as Pointer).pressed)),
    encode: (at) => (at ? 1 + (pointerCode(at.y) * POINTER_SPAN + pointerCode(at.x)) * 2 + Number(at.pressed) : 0),
    decode(code): Pointer | null {
      if (code === 0) return null;
      const position = (code - 1) >> 1;
      return { x: position % POINTER_SPAN, y: Math.floor(position / POINTER_SPAN), pressed: code % 2 === 0 };
    },
  },
};

/** One code for each channel, in the order that they were declared. A channel left out is at rest. */
export function encodeInput(channels: Channels, input: Partial<Input>): number[] {
  return Object.entries(channels).map(([name, kind]) => {
    const value = input[name];
    const coding: Codec<ChannelValues[ChannelKind]> = codings[kind];
    if (value === undefined || value === null) return 0;
    const code = coding.accepts(value) ? coding.encode(value) : Number.NaN;
    if (!Number.isNaN(code)) return code;
    const given = typeof value === 'number' ? String(value) : JSON.stringify(value);
    throw new GameError(`The input "${name}" is a ${kind}, so it takes ${coding.takes}, not ${given}.`);
  });
}

/** Reads one player's input from a row of codes that holds every player's, one after another. */
export function decodeInput<C extends Channels>(channels: C, codes: readonly number[], player = 0): Input<C> {
  const entries = Object.entries(channels);
  const first = player * entries.length;
  return Object.fromEntries(
    entries.map(([name, kind], index) => [name, codings[kind].decode(codes[first + index] ?? 0)]),
  ) as Input<C>;
}

/** Whether a button is down, a pointer pressed, or a stick off centre. */
export function isActive(value: ChannelValues[ChannelKind] | undefined): boolean {
  if (!value || value === true) return Boolean(value);
  return 'pressed' in value ? value.pressed : value.x !== 0 || value.y !== 0;
}
