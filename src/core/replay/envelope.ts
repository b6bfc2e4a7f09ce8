// A replay's outer form, the same in a file and in a link:
//
//   oraksil<format version>-<n>-<n characters of base64url, holding raw deflate><8 hex digits of checksum>
//
// The length tells a cut-off replay from an edited one, and lets whatever follows, such as a full stop, be ignored.
import { base64urlnopad } from '@scure/base';
import { Inflate } from 'fflate';
import { DataError } from '../errors.ts';
import { hashText } from '../hash.ts';
import { joinBytes, malformed } from './bytes.ts';

const NEWEST_FORMAT = 2;
const MOST_UNPACKED = 16 * 1024 * 1024;
/** The most characters of a replay: base64 makes what will not compress a third longer. */
export const LONGEST_TEXT: number = 1.5 * MOST_UNPACKED;
/** Deflate can grow a thousandfold, so it is fed in slices and the limit is checked after each. */
const SLICE = 1024;
/** A stored block gives its bytes within 64 kB. Twice that without any means that the data has ended, or is not real. */
const LONGEST_IDLE = 128 * 1024;
/** A block holds 7,000 bytes or more as we write it, so the largest replay has 2,400. */
const MOST_BLOCKS = 4096;
const CHECKSUM_LENGTH = 8;
/** What editors and chat programs put in: spaces, line breaks and invisible characters, bare or percent-encoded. */
const PADDING = /[\s\p{Cf}]|%(?:20|09|0A|0D)/giu;
/**
 * A JavaScript engine keeps every match until a search ends, so long text is searched this many characters at a time.
 */
const SEARCH_LENGTH = 64 * 1024;

export function checksumOf(packed: string): string {
  return hashText(0, packed).toString(16).padStart(CHECKSUM_LENGTH, '0');
}

function tooLarge(): DataError {
  return new DataError('tooLarge', 'This is too large to be a replay, which unpacks to 16 MB at most.');
}

/**
 * A block of twenty bytes can ask for tables that take a tenth of a millisecond to build. fflate has no limit for them,
 * so they are counted through its private state, whose table `l` it sets to null at the end of each. A test checks this.
 */
function limitBlocks(inflater: Inflate): void {
  let table: unknown;
  let blocks = 0;
  Object.defineProperty(Reflect.get(inflater, 's'), 'l', {
    get: () => table,
    set(next: unknown): void {
      table = next;
      if (next === null && ++blocks > MOST_BLOCKS) throw new RangeError('Too many blocks');
    },
  });
}

function inflate(packed: string): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  let idle = 0;
  const inflater = new Inflate((part) => {
    if (part.length > 0) idle = 0;
    size += part.length;
    parts.push(part);
  });
  limitBlocks(inflater);
  try {
    const bytes = base64urlnopad.decode(packed);
    for (let at = 0, isLast = bytes.length === 0; !isLast && size <= MOST_UNPACKED; at += SLICE) {
      idle += SLICE;
      isLast = at + SLICE >= bytes.length || idle > LONGEST_IDLE;
      inflater.push(bytes.subarray(at, at + SLICE), isLast);
    }
  } catch {
    throw malformed('it does not unpack');
  }
  if (size > MOST_UNPACKED) throw tooLarge();
  return joinBytes(parts);
}

function withoutPadding(text: string): string {
  const parts: string[] = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = start + SEARCH_LENGTH;
    // A part must not end inside `%20` or a surrogate pair.
    const opening = text.slice(end - 2, end).search(/[%\ud800-\udbff]/);
    if (opening >= 0) end += opening - 2;
    parts.push(text.slice(start, end).split(PADDING).join(''));
  }
  return parts.join('');
}

/** Finds the replay in a file's text, a link or a chat message, and unpacks it. */
export function unpackEnvelope(text: string): { version: number; body: Uint8Array } {
  if (text.length > LONGEST_TEXT) throw tooLarge();
  const bare = withoutPadding(text);
  // What comes before a link's route is someone's address or message, and may look like the start of a replay.
  const pattern = /oraksil(\d{1,4})-(\d{1,9})-/g;
  pattern.lastIndex = Math.max(bare.indexOf('#/replay/'), 0);
  const head = pattern.exec(bare);
  if (!head)
    throw new DataError(
      'notReplay',
      'This is not a replay. Use a saved .oraksil file, or the whole of a challenge link.',
    );
  const version = Number(head[1]);
  if (version < 1 || version > NEWEST_FORMAT) {
    throw new DataError(
      'newerFormat',
      `This replay is in format ${head[1]}, and only formats up to ${NEWEST_FORMAT} can be read here. Update to open it.`,
    );
  }
  const start = head.index + head[0].length;
  const end = start + Number(head[2]);
  const missing = end + CHECKSUM_LENGTH - bare.length;
  if (missing > 0)
    throw new DataError('cutOff', `This replay is cut off: ${missing} of its characters are missing. Copy all of it.`);
  const packed = bare.slice(start, end);
  if (bare.slice(end, end + CHECKSUM_LENGTH) !== checksumOf(packed)) {
    throw new DataError(
      'edited',
      'This replay has been changed since it was made: its checksum is wrong. Ask for it again.',
    );
  }
  return { version, body: inflate(packed) };
}
