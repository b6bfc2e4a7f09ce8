// The inputs section. For each lane in turn: its number of changes, the ticks between them, then each change of code
// as a zigzag difference. Like values stand together, which is what deflate needs.
import { Refusal } from '../mistake.ts';
import { codings } from '../play/input.ts';
import type { Tape } from '../play/tape.ts';
import { ByteReader, malformed, writeNumber } from './bytes.ts';
import type { Claim } from './replay.ts';

/** Changes times lanes: what a tape takes in memory. Six hours that change on every tick fit in twelve lanes. */
const MOST_CODES = 16 * 1024 * 1024;

/** The largest code that each lane may hold. */
function laneLimits({ channels, players }: Claim): number[] {
  return Array.from({ length: players }).flatMap(() => Object.values(channels).map((kind) => codings[kind].largest));
}

export function writeLanes(claim: Claim, tape: Tape): Uint8Array {
  const bytes: number[] = [];
  for (const lane of laneLimits(claim).keys()) {
    const gaps: number[] = [];
    const steps: number[] = [];
    let lastStart = 0;
    let lastCode = 0;
    for (const [change, start] of tape.starts.entries()) {
      const step = (tape.rows[change]?.[lane] ?? 0) - lastCode;
      if (step === 0) continue;
      gaps.push(start - lastStart);
      steps.push(step > 0 ? 2 * step : -2 * step - 1);
      lastStart = start;
      lastCode += step;
    }
    for (const value of [gaps.length].concat(gaps, steps)) writeNumber(bytes, value);
  }
  return Uint8Array.from(bytes);
}

/** One lane's changes, from the tick at which each starts to its code. */
function readLane(reader: ByteReader, ticks: number, largest: number): Map<number, number> {
  const count = reader.number();
  if (count > Math.min(ticks, reader.left)) throw malformed('it has more changes of input than it can hold');
  const gaps = Array.from({ length: count }, () => reader.number());
  const changes = new Map<number, number>();
  let start = 0;
  let code = 0;
  for (const gap of gaps) {
    const zigzag = reader.number();
    start += gap;
    code += zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
    if (start >= ticks || code < 0 || code > largest) throw malformed('an input is out of range');
    changes.set(start, code);
  }
  return changes;
}

export function readLanes(claim: Claim, bytes: Uint8Array): Tape {
  const { ticks } = claim.result;
  const reader = new ByteReader(bytes);
  const lanes = laneLimits(claim).map((largest) => readLane(reader, ticks, largest));
  const starts = [...new Set(lanes.flatMap((lane) => [...lane.keys()]))].sort((a, b) => a - b);
  if (starts.length * lanes.length > MOST_CODES)
    throw new Refusal('tooLarge', 'This replay holds too much input to open.');
  let row: number[] = [];
  const rows = starts.map((start) => {
    row = lanes.map((lane, index) => lane.get(start) ?? row[index] ?? 0);
    return row;
  });
  return { length: ticks, starts, rows };
}
