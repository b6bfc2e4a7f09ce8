// Inside the envelope, sections follow one another: a tag, a length, and that many bytes.
// A reader skips tags that it does not know, so a later version can add sections without a new format.
// Format 2 adds the save that a run starts from. Skipping that would misplay the run, so it needs a number of its own.
import { strFromU8 } from 'fflate';
import * as v from 'valibot';
import { DataError, quote } from '../errors.ts';
import { isSave, LARGEST_SAVE } from '../play/save-text.ts';
import { LARGEST_SEED } from '../play/seed.ts';
import { LONGEST_RUN, TICKS_PER_SECOND } from '../time.ts';
import { ByteReader, malformed } from './bytes.ts';
import { unpackEnvelope } from './envelope.ts';
import { hasInputs } from './has-inputs.ts';
import { decodeInputs } from './input-encoding.ts';
import type { Claim, Replay } from './replay.ts';

export const HEADER = 1;
export const INPUTS = 2;
export const CHECKS = 3;
export const SAVE = 4;
const MOST_HEADER_BYTES = 64 * 1024;
export const LONGEST_NAME = 24;

export function headerSchema(): v.GenericSchema<unknown, Claim> {
  const whole = (low: number, high: number): v.GenericSchema<number> =>
    v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
  const finite = v.pipe(v.number(), v.finite());
  const name = v.pipe(v.string(), v.regex(/^\P{C}{1,64}$/u));
  return v.object({
    game: name,
    conditions: v.object({
      mode: name,
      revision: whole(0, 1e9),
      seed: whole(0, LARGEST_SEED),
      options: v.record(name, v.union([name, finite])),
      tuning: v.record(name, finite),
    }),
    channels: v.pipe(v.record(name, v.picklist(['button', 'stick', 'pointer'])), v.maxEntries(64)),
    players: whole(1, 16),
    result: v.object({
      ticks: whole(0, Number.MAX_SAFE_INTEGER),
      score: finite,
      outcome: v.picklist(['playing', 'won', 'lost', 'drawn']),
      winner: v.optional(whole(0, 15)),
      check: whole(0, 0xffffffff),
    }),
    by: v.optional(v.pipe(v.string(), v.maxLength(LONGEST_NAME))),
    speed: v.optional(whole(1, 100)),
  });
}

function readHeader(bytes: Uint8Array | undefined): Claim {
  if (!bytes || bytes.length > MOST_HEADER_BYTES) throw malformed('its header is missing or too long');
  const header = v.safeParse(v.pipe(v.string(), v.parseJson(), headerSchema()), strFromU8(bytes));
  if (!header.success)
    throw malformed(`its header is wrong at ${quote(v.getDotPath(header.issues[0]) ?? 'the start')}`);
  if (header.output.result.ticks > LONGEST_RUN)
    throw new DataError('tooLarge', 'This replay is longer than the limit of six hours.');
  return header.output;
}

function readSave(bytes: Uint8Array | undefined): object {
  if (!bytes || bytes.length > LARGEST_SAVE) throw malformed('its save is missing or too long');
  const save = v.safeParse(v.pipe(v.string(), v.parseJson(), v.custom<object>(isSave)), strFromU8(bytes));
  if (!save.success) throw malformed('its save is not valid');
  return save.output;
}

/** A replay is written in the oldest format that holds it, so that older readers open all that they can. */
export function formatOf({ conditions }: Claim): number {
  return conditions.save ? 2 : 1;
}

function readChecks({ result }: Claim, bytes: Uint8Array | undefined): number[] {
  if (!bytes) return [];
  const seconds = Math.floor(result.ticks / TICKS_PER_SECOND);
  if (bytes.length !== 4 * seconds) throw malformed('its check values do not match its length');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  return Array.from({ length: seconds }, (_, second) => view.getUint32(4 * second));
}

/** The last section with each known tag. There may be millions of others, so nothing is allocated for them. */
function readSections(body: Uint8Array): Map<number, Uint8Array> {
  const reader = new ByteReader(body);
  const starts = new Uint32Array(SAVE + 1);
  const ends = new Uint32Array(SAVE + 1);
  while (reader.left > 0) {
    const tag = reader.number();
    const length = reader.number();
    const start = reader.skip(length);
    if (tag > SAVE) continue;
    starts[tag] = start;
    ends[tag] = start + length;
  }
  const found = [HEADER, INPUTS, CHECKS, SAVE].filter((tag) => ends[tag] !== 0);
  return new Map(found.map((tag) => [tag, body.subarray(starts[tag], ends[tag])]));
}

function unpack(text: string): { claim: Claim; sections: Map<number, Uint8Array> } {
  const { version, body } = unpackEnvelope(text);
  const sections = readSections(body);
  const claim = readHeader(sections.get(HEADER));
  if (version === 1) return { claim, sections };
  return { claim: { ...claim, conditions: { ...claim.conditions, save: readSave(sections.get(SAVE)) } }, sections };
}

/** Reads only what a replay says of itself, which is quicker. */
export function readClaim(text: string): Claim {
  return unpack(text).claim;
}

/** Reads a file's text or a link. The link to a very long run holds only a claim. */
export function readChallenge(text: string): Replay | Claim {
  const { claim, sections } = unpack(text);
  const inputs = sections.get(INPUTS);
  return inputs
    ? { ...claim, tape: decodeInputs(claim, inputs), checks: readChecks(claim, sections.get(CHECKS)) }
    : claim;
}

/** Reads a file's text or a link, or throws a `GameError` that names the cause. */
export function readReplay(text: string): Replay {
  const challenge = readChallenge(text);
  if (hasInputs(challenge)) return challenge;
  throw new DataError(
    'noInputs',
    'This run was too long for a link, which holds only its course and score. Ask for its replay file.',
  );
}
