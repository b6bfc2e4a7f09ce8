// Aseprite and TexturePacker share one JSON form, with frames in a hash or an array.
import { Mistake, rect } from 'oraksil';
import * as v from 'valibot';
import { quote } from '../../core/mistake.ts';
import { pixelCount, readFields } from './fields.ts';
import type { SheetFrame, SheetTag, SpriteSheet } from './sheet.ts';

/** Aseprite's own, for formats that give none. */
const USUAL_DURATION = 100;
const MOST_TAG_STEPS = 1_000_000;
/** JavaScript puts keys such as "100" before all others. Marking them keeps frames in the file's order. */
const KEY_MARK = '\\u0000';

const keyed = (key: string): string => key.replace(/\0$/, '');

function parse(text: string): unknown {
  try {
    JSON.parse(text);
  } catch (error) {
    throw new Mistake(
      `This sheet is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ').slice(0, 120)}. Export it again.`,
    );
  }
  return JSON.parse(text.replace(/"(\d+)"(?=\s*:)/g, `"$1${KEY_MARK}"`));
}

function readFrames(written: object): SheetFrame[] {
  const size = { w: pixelCount(), h: pixelCount() };
  const schema = v.object({
    filename: v.optional(v.string()),
    frame: v.object({ x: pixelCount(), y: pixelCount(), ...size }),
    rotated: v.optional(v.boolean(), false),
    spriteSourceSize: v.optional(v.object({ x: pixelCount(), y: pixelCount() }), { x: 0, y: 0 }),
    sourceSize: v.optional(v.object(size)),
    duration: v.optional(v.pipe(v.number(), v.finite(), v.minValue(0))),
    anchor: v.optional(v.object({ x: v.number(), y: v.number() })),
    pivot: v.optional(v.object({ x: v.number(), y: v.number() })),
  });
  return Object.entries(written).map(([key, entry]) => {
    const fields = readFields(schema, entry, `The frame ${quote(keyed(key))}`);
    const { frame, rotated, sourceSize = frame } = fields;
    return {
      name: Array.isArray(written) ? (fields.filename ?? key) : keyed(key),
      area: rotated ? rect(frame.x, frame.y, frame.h, frame.w) : rect(frame.x, frame.y, frame.w, frame.h),
      rotated,
      size: { width: sourceSize.w, height: sourceSize.h },
      offset: fields.spriteSourceSize,
      duration: fields.duration,
      anchor: fields.anchor ?? fields.pivot,
    };
  });
}

/**
 * Aseprite's tags count frames in order, and a formatter that sorts keys puts "run 10" before "run 2". Aseprite numbers
 * its frames upwards, so where the names differ only by a number, that gives the order back.
 */
function inAsepriteOrder(frames: SheetFrame[]): SheetFrame[] {
  const NUMBER = /(?<!\d)\d+(?=\D*$)/;
  const isNumbered = new Set(frames.map(({ name }) => name.replace(NUMBER, '#'))).size === 1;
  if (!isNumbered || frames.some(({ duration }) => duration === undefined)) return frames;
  return frames.toSorted((a, b) => Number(NUMBER.exec(a.name)) - Number(NUMBER.exec(b.name)));
}

function playOrder(from: number, to: number, direction: SheetTag['direction']): number[] {
  const forward = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  const out = direction.endsWith('reverse') ? forward.reverse() : forward;
  return direction.startsWith('pingpong') ? out.concat(out.slice(1, -1).reverse()) : out;
}

export function readJsonSheet(text: string): SpriteSheet {
  const json = parse(text);
  const collection = v.custom<object>(
    (value) => typeof value === 'object' && value !== null,
    'it must be a list or a table',
  );
  if (!v.is(v.object({ frames: collection }), json)) {
    throw new Mistake('This JSON has no "frames", so it is not a sprite sheet. Export it as JSON Hash or JSON Array.');
  }
  const index = v.pipe(v.number(), v.integer(), v.minValue(0));
  const numeric = v.pipe(v.union([v.number(), v.string()]), v.transform(Number), v.finite(), v.minValue(0));
  const direction = v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward');
  const frameTag = v.object({ name: v.string(), from: index, to: index, direction, repeat: v.optional(numeric) });
  const meta = v.object({
    image: v.optional(v.string(), ''),
    scale: v.optional(numeric, 1),
    frameTags: v.optional(v.array(frameTag), []),
  });
  const head = readFields(
    v.object({ meta: v.optional(meta, {}), animations: v.optional(collection, {}) }),
    json,
    'This sheet',
  );

  const frames = Array.isArray(json.frames) ? readFrames(json.frames) : inAsepriteOrder(readFrames(json.frames));
  const timed = (order: number[]): Pick<SheetTag, 'order' | 'durations'> => ({
    order,
    durations: order.map((frame) => frames[frame]?.duration ?? USUAL_DURATION),
  });
  let steps = 0;
  const tags = head.meta.frameTags.map(({ from, to, ...tag }) => {
    if (from > to || to >= frames.length) {
      throw new Mistake(
        `The tag ${quote(tag.name)} runs from frame ${from} to ${to}, of ${frames.length}. Export the sheet again.`,
      );
    }
    steps += to - from + 1;
    if (steps > MOST_TAG_STEPS)
      throw new Mistake('The tags of this sheet cover over a million frames in all. Split it up.');
    return { ...tag, ...timed(playOrder(from, to, tag.direction)) };
  });
  const indices = new Map(frames.map(({ name }, at) => [name, at]));
  const animations = Object.entries(head.animations).map(([key, written]): SheetTag => {
    const place = `The animation ${quote(keyed(key))}`;
    const order = readFields(v.array(v.string()), written, place).map((name) => {
      const at = indices.get(name);
      if (at === undefined)
        throw new Mistake(`${place} names the frame ${quote(name)}, which the sheet lacks. Export it again.`);
      return at;
    });
    return { name: keyed(key), direction: 'forward', ...timed(order) };
  });
  return { image: head.meta.image, scale: head.meta.scale, frames, tags: [...tags, ...animations] };
}
