// Aseprite, TexturePacker and most others share one JSON form, with frames in a hash or an array. Phaser 3's is a list of
// such pages.
import { GameError, rect } from 'oraksil';
import * as v from 'valibot';
import { quote } from '../../core/errors.ts';
import { isObject } from '../../core/play/plain-data.ts';
import { withFrameTags } from './aseprite-tags.ts';
import { amount, pixelCount, readFields } from './fields.ts';
import { numbersOf, seriesOf } from './frame-series.ts';
import { joinPages, type SheetFrame, type SheetTag, type SpriteSheet, withDurations } from './sheet.ts';

/** JavaScript puts keys such as "100" before all others. Marking them keeps frames in the file's order. */
const KEY_MARK = '\\u0000';

const withoutMark = (key: string): string => key.replace(/\0$/, '');

function parse(written: string): unknown {
  // ShoeBox ends its lists with a comma. No string of JSON holds a line break, so none is changed.
  const text = written.replace(/,(?=[ \t]*[\r\n]\s*[\]}])/g, ' ');
  try {
    JSON.parse(text);
  } catch (error) {
    throw new GameError(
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
    duration: v.optional(amount()),
    anchor: v.optional(v.object({ x: v.number(), y: v.number() })),
    pivot: v.optional(v.object({ x: v.number(), y: v.number() })),
  });
  return Object.entries(written).map(([key, entry]) => {
    const fields = readFields(schema, entry, `The frame ${quote(withoutMark(key))}`);
    const { frame, rotated, sourceSize = frame } = fields;
    return {
      name: Array.isArray(written) ? (fields.filename ?? key) : withoutMark(key),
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
  const [series] = seriesOf(frames);
  if (series?.indices.size !== frames.length || frames.some(({ duration }) => duration === undefined)) return frames;
  return numbersOf(series).map((number) => frames[series.indices.get(number) ?? 0] as SheetFrame);
}

function readAnimations(written: object, frames: readonly SheetFrame[], isOneOfSeveral: boolean): SheetTag[] {
  const indices = new Map(frames.map(({ name }, at) => [name, at]));
  const advice = isOneOfSeveral
    ? 'It is one file of a multipack: export for Phaser 3, which has one file.'
    : 'Export it again.';
  return Object.entries(written).map(([key, names]) => {
    const location = `The animation ${quote(withoutMark(key))}`;
    const order = readFields(v.array(v.string()), names, location).map((name) => {
      const at = indices.get(name);
      if (at === undefined)
        throw new GameError(`${location} names the frame ${quote(name)}, which the sheet lacks. ${advice}`);
      return at;
    });
    return { name: withoutMark(key), direction: 'forward', ...withDurations(frames, order) };
  });
}

export function readJsonSheet(text: string): SpriteSheet {
  const json = parse(text);
  const collection = v.custom<object>(isObject, 'it must be a list or a table');
  const index = v.pipe(amount(), v.integer());
  const page = { image: v.optional(v.string(), ''), scale: v.optional(amount(), 1) };

  if (v.is(v.object({ textures: v.array(v.object({ frames: collection })) }), json)) {
    const schema = v.object({ textures: v.array(v.object({ ...page, frames: collection })) });
    const { textures } = readFields(schema, json, 'This sheet');
    return { ...joinPages(textures.map((texture) => ({ ...texture, frames: readFrames(texture.frames) }))), tags: [] };
  }
  if (!v.is(v.object({ frames: collection }), json)) {
    throw new GameError(
      'This JSON has no "frames", so it is not a sprite sheet. Export it as JSON Hash or JSON Array.',
    );
  }

  const directions = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;
  const direction = v.optional(v.picklist(directions, `it must be one of ${directions.join(', ')}`), 'forward');
  const frameTag = v.object({ name: v.string(), from: index, to: index, direction, repeat: v.optional(amount()) });
  const metaSchema = v.object({
    ...page,
    version: v.optional(v.unknown()),
    frameTags: v.optional(v.array(frameTag), []),
    related_multi_packs: v.optional(v.unknown()),
  });
  const { meta, animations } = readFields(
    v.object({ meta: v.optional(metaSchema, {}), animations: v.optional(collection, {}) }),
    json,
    'This sheet',
  );
  const frames = Array.isArray(json.frames) ? readFrames(json.frames) : inAsepriteOrder(readFrames(json.frames));
  // A hash keeps only the last of the frames that share a name.
  if (meta.frameTags.length > 0 && (text.match(/"frame"\s*:\s*\{\s*"[xywh]"/g)?.length ?? 0) > frames.length) {
    throw new GameError(
      'Several frames of this sheet have one name. Put {frame} in the item filename, or export it as JSON Array.',
    );
  }

  const isOneOfSeveral = Array.isArray(meta.related_multi_packs) && meta.related_multi_packs.length > 0;
  return withFrameTags(
    {
      image: meta.image,
      scale: meta.scale,
      frames,
      tags: readAnimations(animations, frames, isOneOfSeveral),
      ...(isOneOfSeveral && { notes: ['This is one file of a multipack. The other frames are in the other files.'] }),
    },
    meta.frameTags,
    typeof meta.version === 'string' ? meta.version : '',
  );
}
