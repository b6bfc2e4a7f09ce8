// The inputs section. For each lane in turn: its number of changes, the ticks between them, then each change of code
// as a zigzag difference. Like values stand together, which is what deflate needs.
import { DataError } from '../errors.ts';
import { type InputLog, lazyInputLog, rowOfChange } from '../internal/input-log.ts';
import { codings } from '../play/input.ts';
import { ByteReader, ByteWriter, malformed } from './bytes.ts';
import { joinBytes } from './envelope.ts';
import type { Claim } from './replay.ts';

/** Changes times lanes: what a tape takes in memory. Six hours that change on every tick fit in twelve lanes. */
const MOST_CODES = 16 * 1024 * 1024;

/** The largest code that each lane may hold. */
function laneLimits({ channels, players }: Claim): number[] {
  return Array.from({ length: players }).flatMap(() => Object.values(channels).map((kind) => codings[kind].largest));
}

export function encodeInputs(claim: Claim, log: InputLog): Uint8Array {
  const lanes = laneLimits(claim).map(() => ({
    count: 0,
    start: 0,
    code: 0,
    gaps: new ByteWriter(),
    steps: new ByteWriter(),
  }));
  log.starts.forEach((start, change) => {
    const row = rowOfChange(log, change);
    lanes.forEach((lane, index) => {
      const step = (row[index] ?? 0) - lane.code;
      if (step === 0) return;
      lane.gaps.number(start - lane.start);
      lane.steps.number(step > 0 ? 2 * step : -2 * step - 1);
      lane.count++;
      lane.start = start;
      lane.code += step;
    });
  });
  return joinBytes(
    lanes.flatMap(({ count, gaps, steps }) => [new ByteWriter().number(count).bytes, gaps.bytes, steps.bytes]),
  );
}

/** One lane's changes: the tick at which each starts, and its code. */
interface Lane {
  readonly starts: Int32Array;
  readonly codes: Int32Array;
}

function readLane(reader: ByteReader, ticks: number, largest: number): Lane {
  const count = reader.number();
  if (count > Math.min(ticks, reader.left)) throw malformed('it has more changes of input than it can hold');
  const lane = { starts: new Int32Array(count), codes: new Int32Array(count) };
  for (let change = 0, start = 0; change < count; change++) {
    start += reader.number();
    if (start >= ticks) throw malformed('an input is out of range');
    lane.starts[change] = start;
  }
  for (let change = 0, code = 0; change < count; change++) {
    const zigzag = reader.number();
    code += zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
    if (code < 0 || code > largest) throw malformed('an input is out of range');
    lane.codes[change] = code;
  }
  return lane;
}

/** The ticks at which any lane changes, ascending. */
function mergeStarts(lanes: readonly Lane[], ticks: number): number[] {
  const isStart = new Uint8Array(ticks);
  for (const { starts } of lanes) {
    for (let change = 0; change < starts.length; change++) isStart[starts[change] as number] = 1;
  }
  const merged: number[] = [];
  for (let tick = 0; tick < ticks; tick++) if (isStart[tick]) merged.push(tick);
  return merged;
}

/** A lane's code at each of these ticks. */
function codesAt({ starts, codes }: Lane, ticks: readonly number[]): Int32Array {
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
  const lanes = laneLimits(claim).map((largest) => readLane(reader, ticks, largest));
  const starts = mergeStarts(lanes, ticks);
  if (starts.length * lanes.length > MOST_CODES)
    throw new DataError('tooLarge', 'This replay holds too much input to open.');
  const columns = lanes.map((lane) => codesAt(lane, starts));
  return lazyInputLog(ticks, starts, (change) => columns.map((column) => column[change] as number));
}
