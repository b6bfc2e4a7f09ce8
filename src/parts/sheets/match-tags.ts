// A tag counts frames of Aseprite's timeline, but "Ignore Empty", "Split Layers" and "Split Tags" export other frames
// than the timeline has. Only the frames' names tell which are which.
import { GameError } from 'oraksil';
import { quote } from '../../core/errors.ts';
import { type FrameSeries, numbersOf, seriesOf } from './frame-series.ts';
import type { SheetFrame, SheetTag } from './sheet.ts';

/** A tag as the file gives it. `from` and `to` are frames of the timeline, counted from 0. */
export interface FrameTag extends Pick<SheetTag, 'name' | 'direction' | 'repeat'> {
  readonly from: number;
  readonly to: number;
}

export interface TagMatch {
  readonly tag: FrameTag;
  /** For each frame of the tag, its index in the sheet, or nothing where it was left out. */
  readonly steps: readonly (number | undefined)[];
  /** The layer that these frames show, where layers were split. */
  readonly layer?: string;
}

const MOST_TAG_STEPS = 1_000_000;
const EXPORT_WHOLE = 'Export all frames of one file, without "Ignore Empty", "Split Tags" and "Split Layers".';

const lengthOf = ({ from, to }: FrameTag): number => to - from + 1;
const covers = ({ from, to }: FrameTag, frame: number): boolean => frame >= from && frame <= to;
const countFrom = (first: number, tag: FrameTag): number[] =>
  Array.from({ length: lengthOf(tag) }, (_, step) => first + step);

/** Any series may turn out to be a layer, with every tag of its own. */
function checkSteps(tags: readonly FrameTag[], seriesCount = 1): void {
  const steps = tags.reduce((sum, tag) => sum + lengthOf(tag), 0);
  if (steps > MOST_TAG_STEPS || steps * seriesCount > 5 * MOST_TAG_STEPS)
    throw new GameError('The tags of this sheet cover over a million frames in all. Split it up.');
}

/** For a sheet that has every frame of the timeline, in order. */
function byPosition(tags: readonly FrameTag[], count: number): TagMatch[] {
  const outside = tags.find(({ from, to }) => from > to || to >= count);
  if (outside) {
    const { name, from, to } = outside;
    throw new GameError(`The tag ${quote(name)} runs from frame ${from} to ${to}, of ${count}. ${EXPORT_WHOLE}`);
  }
  checkSteps(tags);
  return tags.map((tag) => ({ tag, steps: countFrom(tag.from, tag) }));
}

function byNumber(tag: FrameTag, indices: FrameSeries['indices'], first = tag.from): TagMatch {
  return { tag, steps: countFrom(first, tag).map((number) => indices.get(number)) };
}

/** For one series that numbers the whole timeline, such as "hero 0.aseprite" and "hero 2.aseprite". */
function alongTimeline(tags: readonly FrameTag[], series: FrameSeries): TagMatch[] {
  const numbers = numbersOf(series);
  const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
  const hasGaps = last - first >= numbers.length;
  if (first === 0 ? hasGaps : series.isUsual) return tags.map((tag) => byNumber(tag, series.indices));
  if (!hasGaps) return byPosition(tags, numbers.length);
  // An item filename of the artist's own, such as {frame1}, may count from any number.
  throw new GameError(
    `The frames are numbered ${first} to ${last} with some left out, so the tags cannot be placed. ${EXPORT_WHOLE}`,
  );
}

function unplaced(tag: FrameTag, named: number): GameError {
  return new GameError(
    `The tag ${quote(tag.name)} has ${lengthOf(tag)} frames, and ${named} are named after it. ${EXPORT_WHOLE}`,
  );
}

/** For a series that holds one tag's frames, numbered from the tag's start. */
function withinTag(tag: FrameTag, series: FrameSeries): TagMatch {
  const { indices, isUsual, label, layer = label } = series;
  const numbers = numbersOf(series);
  if (numbers.length === lengthOf(tag)) return { tag, layer, steps: numbers.map((number) => indices.get(number)) };
  if ((isUsual || indices.has(0)) && numbers.every((number) => number < lengthOf(tag)))
    return { ...byNumber(tag, indices, 0), layer };
  throw unplaced(tag, numbers.length);
}

/** The tag that each series is named after. "run fast" holds "run" too, so the longest name wins. */
function ownersOf(all: readonly FrameSeries[], tags: readonly FrameTag[]): (FrameTag | undefined)[] {
  const wordsOf = (text: string): string => ` ${text.toLowerCase()} `.replace(/[^\p{L}\p{N}]+/gu, ' ');
  const names = tags.map((tag) => ({ tag, words: wordsOf(tag.name) })).sort((a, b) => b.words.length - a.words.length);
  return all.map(({ label }) => {
    const held = wordsOf(label.slice(-200));
    return names.find(({ words }) => held.includes(words))?.tag;
  });
}

/** For several series with an item filename of the artist's own, such as {tag}_{tagframe}. */
function byOwnNames(
  tags: readonly FrameTag[],
  all: readonly FrameSeries[],
  count: number,
  notes: string[],
): TagMatch[] {
  const owners = ownersOf(all, tags);
  const owned = all.flatMap((series, at) => (owners[at] ? [{ series, tag: owners[at] }] : []));
  if (owned.length === 0) {
    if (all.every(({ isUsual }) => isUsual))
      throw new GameError(`This sheet holds several files, and its tags do not say whose they are. ${EXPORT_WHOLE}`);
    const skipping = all.find((series) => {
      const numbers = numbersOf(series);
      return (numbers.at(-1) ?? 0) - (series.isUsual ? 0 : (numbers[0] ?? 0)) >= numbers.length;
    });
    if (skipping) {
      throw new GameError(
        `The numbers of the frames ${quote(skipping.label)} skip some, so the tags cannot be placed. ${EXPORT_WHOLE}`,
      );
    }
    if (all.length < count)
      notes.push('The frames may come from several layers or files. The tags count from the first frame of the sheet.');
    return byPosition(tags, count);
  }

  // A whole timeline has a frame named after a tag wherever the tags say, and nowhere else.
  const positions = new Map(owned.flatMap(({ series, tag }) => [...series.indices.values()].map((at) => [at, tag])));
  const isWhole =
    [...positions].every(([at, tag]) => covers(tag, at)) &&
    tags.every((tag) => countFrom(tag.from, tag).every((at) => positions.has(at)));
  const areUnnumbered = all.every(({ indices }) => indices.size === 1 && indices.has(0));
  if (isWhole || areUnnumbered) return byPosition(tags, count);

  const timeline = new Map(all.flatMap(({ indices }) => [...indices]));
  const isTimeline = owned.every(({ series, tag }) => numbersOf(series).every((number) => covers(tag, number)));
  if (isTimeline && timeline.size === count) return tags.map((tag) => byNumber(tag, timeline));

  return owned.map(({ series, tag }) => {
    // The frames that an outer tag lacks may be named after an inner one.
    const isOuter = tags.some((other) => other !== tag && covers(tag, other.from));
    if (isOuter && series.indices.size < lengthOf(tag)) throw unplaced(tag, series.indices.size);
    return withinTag(tag, series);
  });
}

/**
 * Finds each tag's frames, or says why they cannot be known. A tag has a match for each split layer, and none if it was
 * not exported. With `areMoved`, the exporter has already moved the tags to allow for the frames that it left out.
 */
export function matchTags(
  tags: readonly FrameTag[],
  frames: readonly SheetFrame[],
  areMoved: boolean,
  notes: string[],
): TagMatch[] {
  const byName = new Map(tags.map((tag) => [tag.name, tag]));
  const all = seriesOf(frames, new Set(byName.keys()));
  const [first] = all;
  const areNamedApart = all.reduce((sum, { indices }) => sum + indices.size, 0) === frames.length;
  if (!first || tags.length === 0 || !areNamedApart || tags.some(({ from, to }) => from > to))
    return byPosition(tags, frames.length);
  checkSteps(tags, all.length);

  if (all.some(({ tag }) => tag !== undefined)) {
    return all.flatMap((series) => {
      const tag = series.tag === undefined ? undefined : byName.get(series.tag);
      return tag ? [withinTag(tag, series)] : [];
    });
  }
  if (all.length === 1) return areMoved ? byPosition(tags, frames.length) : alongTimeline(tags, first);
  if (all.every(({ layer }) => layer !== undefined))
    return all.flatMap(({ indices, layer = '' }) => tags.map((tag) => ({ ...byNumber(tag, indices), layer })));
  return byOwnNames(tags, all, frames.length, notes);
}
