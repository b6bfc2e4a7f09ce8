// Writes what format.ts and envelope.ts describe and read. It is a separate file, so that a page that only reads does not fetch it.
import { base64urlnopad } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
import * as v from 'valibot';
import { GameError } from '../errors.ts';
import { saveText } from '../play/save-text.ts';
import { ByteWriter, joinBytes } from './bytes.ts';
import { checksumOf } from './envelope.ts';
import { CHECKS, formatOf, HEADER, headerSchema, INPUTS, LONGEST_NAME, SAVE } from './format.ts';
import { hasInputs } from './has-inputs.ts';
import { encodeInputs } from './input-encoding.ts';
import type { Claim, Replay } from './replay.ts';

export function packEnvelope(body: Uint8Array, version = 1): string {
  const packed = base64urlnopad.encode(deflateSync(body, { level: 9 }));
  return `oraksil${version}-${packed.length}-${packed}${checksumOf(packed)}`;
}

function writeChecks(checks: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * checks.length));
  for (const [second, check] of checks.entries()) view.setUint32(4 * second, check);
  return new Uint8Array(view.buffer);
}

function section(tag: number, content: Uint8Array): Uint8Array[] {
  return [new ByteWriter().number(tag).number(content.length).bytes, content];
}

/** A replay as one line of text, for a file or a link. A claim alone is written without inputs. */
export function writeReplay(replay: Replay | Claim): string {
  const { game, channels, players, result, by, speed } = replay;
  const { save, ...conditions } = replay.conditions;
  const header = { game, conditions, channels, players, result, by: by?.slice(0, LONGEST_NAME), speed };
  const [issue] = v.safeParse(headerSchema(), header).issues ?? [];
  if (issue)
    throw new GameError(`This run cannot be recorded, because ${v.getDotPath(issue)} may not be ${issue.received}.`);
  const sections = section(HEADER, strToU8(JSON.stringify(header)));
  if (save) sections.push(...section(SAVE, strToU8(saveText(save))));
  if (hasInputs(replay)) {
    sections.push(...section(INPUTS, encodeInputs(replay, replay.tape)));
    if (replay.checks.length > 0) sections.push(...section(CHECKS, writeChecks(replay.checks)));
  }
  return packEnvelope(joinBytes(sections), formatOf(replay));
}
