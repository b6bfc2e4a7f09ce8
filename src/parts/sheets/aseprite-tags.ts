import { rect } from 'oraksil';
import { quote } from '../../core/errors.ts';
import { type FrameTag, matchTags, type TagMatch } from './match-tags.ts';
import { type SheetFrame, type SheetTag, type SpriteSheet, withDurations } from './sheet.ts';

/** From 1.2.14 to 1.2.34, and in the betas of that time, Aseprite moved its tags to allow for "Ignore Empty". */
const MOVED_TAGS = /^1\.(?:2\.(?:1[4-9]|2\d|3[0-4])|3-beta(?:\d|1[0-4]))(?!\d)/;
const TAGS_LISTED = 5;

function listed(tags: readonly FrameTag[]): string {
  const names = tags.slice(0, TAGS_LISTED).map(({ name }) => quote(name));
  return names.join(', ') + (tags.length > TAGS_LISTED ? ' and others' : '');
}

function playOrder(forward: number[], direction: SheetTag['direction']): number[] {
  const out = direction.endsWith('reverse') ? forward.toReversed() : forward;
  return direction.startsWith('pingpong') ? out.concat(out.slice(1, -1).reverse()) : out;
}

/** With split layers, each has its own tags, and the first has them under their plain names too. */
function namedByLayer(matches: TagMatch[], notes: string[]): TagMatch[] {
  const firsts = new Map<FrameTag, TagMatch>();
  for (const match of matches) if (!firsts.has(match.tag)) firsts.set(match.tag, match);
  if (firsts.size === matches.length) return matches;
  notes.push('The layers are split. A tag plays only its first layer, and "tag (layer)" plays each.');
  const layered = matches.map(({ tag, steps, layer }) => ({ tag: { ...tag, name: `${tag.name} (${layer})` }, steps }));
  return [...firsts.values(), ...layered];
}

/** Adds Aseprite's tags to a sheet. Where they play a frame that was left out as empty, it gains a clear frame. */
export function withFrameTags(sheet: SpriteSheet, frameTags: readonly FrameTag[], version: string): SpriteSheet {
  const notes = [...(sheet.notes ?? [])];
  const found = matchTags(frameTags, sheet.frames, MOVED_TAGS.test(version), notes);
  const exported = new Set(found.map(({ tag }) => tag));
  const absent = frameTags.filter((tag) => !exported.has(tag));
  if (absent.length > 0) notes.push(`No frames were exported for ${listed(absent)}, so there is no such tag.`);

  const matches = namedByLayer(found, notes);
  const frames = [...sheet.frames];
  const withEmpty = matches.filter(({ steps }) => steps.includes(undefined)).map(({ tag }) => tag);
  if (withEmpty.length > 0) {
    const { size } = frames[0] as SheetFrame;
    frames.push({ name: '(empty)', area: rect(0, 0, 0, 0), rotated: false, size, offset: { x: 0, y: 0 } });
    notes.push(
      `"Ignore Empty" left frames out of ${listed(withEmpty)}. Each plays clear, for as long as the tag's first exported frame. Export without it to keep their own times.`,
    );
  }

  const tags = matches.map(({ tag: { from, to, ...tag }, steps }) => {
    const empty = sheet.frames.length;
    const order = playOrder(
      steps.map((step) => step ?? empty),
      tag.direction,
    );
    const { durations } = withDurations(frames, order);
    const emptyDuration = frames[steps.find((step) => step !== undefined) ?? empty]?.duration;
    return {
      ...tag,
      order,
      durations: durations.map((time, at) => (order[at] === empty ? (emptyDuration ?? time) : time)),
    };
  });
  return { ...sheet, frames, tags: [...tags, ...sheet.tags], ...(notes.length > 0 && { notes }) };
}
