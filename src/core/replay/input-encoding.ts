// The inputs section. For each slot in turn: its number of changes, the ticks between them, then each change of code
// as a zigzag difference. Similar values are then next to each other, so deflate compresses them well.
import { DataError } from '../errors.ts';
import { type InputLog, lazyInputLog, rowOfChange } from '../internal/input-log.ts';
import { codings } from '../play/input.ts';
import { ByteReader, ByteWriter, joinBytes, malformed } from './bytes.ts';
import type { Claim } from './replay.ts';

/** Changes times slots: what an input log takes in memory. Six hours that change on every tick fit in twelve slots. */
const MOST_CODES = 16 * 1024 * 1024;

/** The largest code that each slot may hold. */
function slotLimits({ channels, players }: Claim): number[] {
  return Array.from({ length: players }).flatMap(() => Object.values(channels).map((kind) => codings[kind].largest));
}

export function encodeInputs(claim: Claim, log: InputLog): Uint8Array {
  const slots = slotLimits(claim).map(() => ({
    count: 0,
    start: 0,
    code: 0,
    gaps: new ByteWriter(),
    steps: new ByteWriter(),
  }));
  log.starts.forEach((start, change) => {
    const row = rowOfChange(log, change);
    slots.forEach((slot, index) => {
      const step = (row[index] ?? 0) - slot.code;
      if (step === 0) return;
      slot.gaps.number(start - slot.start);
      slot.steps.number(step > 0 ? 2 * step : -2 * step - 1);
      slot.count++;
      slot.start = start;
      slot.code += step;
    });
  });
  return joinBytes(
    slots.flatMap(({ count, gaps, steps }) => [new ByteWriter().number(count).bytes, gaps.bytes, steps.bytes]),
  );
}

/** One slot's changes: the tick at which each starts, and its code. */
interface SlotChanges {
  readonly starts: Int32Array;
  readonly codes: Int32Array;
}

function readSlot(reader: ByteReader, ticks: number, largest: number): SlotChanges {
  const count = reader.number();
  if (count > Math.min(ticks, reader.left)) throw malformed('it has more changes of input than it can hold');
  const slot = { starts: new Int32Array(count), codes: new Int32Array(count) };
  for (let change = 0, start = 0; change < count; change++) {
    start += reader.number();
    if (start >= ticks) throw malformed('an input is out of range');
    slot.starts[change] = start;
  }
  for (let change = 0, code = 0; change < count; change++) {
    const zigzag = reader.number();
    code += zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
    if (code < 0 || code > largest) throw malformed('an input is out of range');
    slot.codes[change] = code;
  }
  return slot;
}

/** The ticks at which any slot changes, ascending. */
function mergeStarts(slots: readonly SlotChanges[], ticks: number): number[] {
  const isStart = new Uint8Array(ticks);
  for (const { starts } of slots) {
    for (let change = 0; change < starts.length; change++) isStart[starts[change] as number] = 1;
  }
  const merged: number[] = [];
  for (let tick = 0; tick < ticks; tick++) if (isStart[tick]) merged.push(tick);
  return merged;
}

/** A slot's code at each of these ticks. */
function codesAt({ starts, codes }: SlotChanges, ticks: readonly number[]): Int32Array {
  const column = new Int32Array(ticks.length);
  for (let index = 0, change = 0, code = 0; index < ticks.length; index++) {
    while (change < starts.length && starts[change] === ticks[index]) code = codes[change++] as number;
    column[index] = code;
  }
  return column;
}

export function decodeInputs(claim: Claim, bytes: Uint8Array): InputLog {
  const { ticks } = claim.result;
  const reader = new ByteReader(bytes);
  const slots = slotLimits(claim).map((largest) => readSlot(reader, ticks, largest));
  const starts = mergeStarts(slots, ticks);
  if (starts.length * slots.length > MOST_CODES)
    throw new DataError('tooLarge', 'This replay holds too much input to open.');
  const columns = slots.map((slot) => codesAt(slot, starts));
  return lazyInputLog(ticks, starts, (change) => columns.map((column) => column[change] as number));
}
