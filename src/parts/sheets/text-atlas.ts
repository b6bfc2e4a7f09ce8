// The text atlas of libGDX and Spine: pages with blank lines between them, each with its regions. Spine 4 writes `bounds`
// and `offsets`, where older versions write `xy`, `size`, `offset` and `orig`.
import { GameError, rect } from 'oraksil';
import * as v from 'valibot';
import { quote } from '../../core/errors.ts';
import { numberList, pixelCount, readFields } from './fields.ts';
import { joinPages, LONGEST_SIDE, type SheetFrame, type SheetTag, type SpriteSheet, withDurations } from './sheet.ts';

/** A name, and the "key: value" lines under it. */
interface Section {
  readonly name: string;
  readonly line: number;
  readonly fields: Map<string, string>;
}

interface Page extends Section {
  readonly regions: Section[];
}

/** A frame, and its index in the animation of that name, or -1. */
interface Region extends SheetFrame {
  readonly animation: string;
  readonly index: number;
}

const isPlaced = ({ fields }: Section): boolean => fields.has('xy') || fields.has('bounds');

export function looksLikeTextAtlas(text: string): boolean {
  return /^[ \t]*(?:xy|bounds)[ \t]*:[ \t]*-?\d+[ \t]*,/m.test(text);
}

function readPages(text: string): Page[] {
  const sections: (Section & { readonly followsBlank: boolean })[] = [];
  let followsBlank = true;
  for (const [at, written] of text.split(/\r\n?|\n/).entries()) {
    const line = written.trim();
    const [, key, value] = /^(\w+)\s*:(.*)/s.exec(line) ?? [];
    if (key) sections.at(-1)?.fields.set(key, value?.trim() ?? '');
    else if (line) sections.push({ name: line, line: at + 1, fields: new Map(), followsBlank });
    followsBlank = line === '';
  }

  const pages: Page[] = [];
  for (const section of sections) {
    const page = pages.at(-1);
    if (section.followsBlank && !isPlaced(section)) pages.push({ ...section, regions: [] });
    else if (page) page.regions.push(section);
    else
      throw new GameError(`The region at line ${section.line} comes before any image's name. Export the atlas again.`);
  }
  return pages;
}

/**
 * Free texture packer turns its regions clockwise, against the format, and gives every offset as 0,0. It does not name
 * itself, but no other writer has these settings together with no space after a comma.
 */
function isFreeTexPacker({ fields, regions }: Page): boolean {
  return (
    fields.get('filter') === 'Nearest,Nearest' &&
    regions.every(({ fields }) => fields.get('offset') === '0,0' && fields.get('index') === '-1')
  );
}

function regionReader(): (region: Section, isClockwise: boolean) => Region {
  const count = pixelCount();
  const shift = pixelCount(-LONGEST_SIDE);
  const schema = v.object({
    bounds: numberList(count, count, count, count),
    offsets: v.optional(numberList(shift, shift, count, count)),
    rotate: v.optional(v.picklist(['false', 'true', '0', '90', '180', '270']), 'false'),
    index: v.optional(v.pipe(v.string(), v.transform(Number), v.safeInteger('it must be a whole number')), '-1'),
  });
  return ({ name, line, fields }, isClockwise) => {
    const joined = (first: string, second: string, otherwise?: string): string | undefined =>
      fields.has(second) ? `${fields.get(first) ?? otherwise},${fields.get(second)}` : undefined;
    const { bounds, offsets, rotate, index } = readFields(
      schema,
      {
        bounds: fields.get('bounds') ?? joined('xy', 'size'),
        offsets: fields.get('offsets') ?? joined('offset', 'orig', '0,0'),
        rotate: fields.get('rotate')?.toLowerCase(),
        index: fields.get('index'),
      },
      `The region ${quote(name)} at line ${line}`,
    );
    const [x, y, w, h] = bounds;
    const [left, bottom, width, height] = offsets ?? [0, 0, w, h];
    const turns = { false: 0, 0: 0, true: isClockwise ? 1 : 3, 90: 3, 180: 2, 270: 1 }[rotate];
    const rotated = turns % 2 === 1;
    return {
      name: index < 0 ? name : `${name}_${index}`,
      area: rotated ? rect(x, y, h, w) : rect(x, y, w, h),
      rotated,
      ...(turns > 1 && { turns }),
      size: { width: width || w, height: height || h },
      offset: { x: left, y: (height || h) - h - bottom },
      animation: name,
      index,
    };
  };
}

/** The packer takes the number off "walk_1.png" and "walk_2.png", and keeps it as the region's index. */
function animationsOf(regions: readonly Region[]): SheetTag[] {
  const orders = new Map<string, number[]>();
  for (const [at, { animation, index }] of [...regions.entries()].sort(([, a], [, b]) => a.index - b.index)) {
    if (index < 0) continue;
    const order = orders.get(animation) ?? [];
    orders.set(animation, order);
    order.push(at);
  }
  return [...orders].map(([name, order]) => ({ name, direction: 'forward', ...withDurations(regions, order) }));
}

export function readTextAtlas(text: string): SpriteSheet {
  const notes = new Set<string>();
  const readRegion = regionReader();
  const pages = readPages(text).map((page) => {
    const isClockwise = isFreeTexPacker(page);
    const regions = page.regions.map((region) => readRegion(region, isClockwise));
    if (
      isClockwise &&
      regions.some(({ area, size, rotated }) => rotated || area.width * area.height < size.width * size.height)
    ) {
      notes.add(
        'This atlas looks like the Spine export of Free texture packer, which turns sprites clockwise and loses where trimmed ones go. They are put at the bottom left. Export it as JSON Hash to keep their positions.',
      );
    }
    if (page.fields.get('pma') === 'true')
      notes.add('Its alpha is premultiplied, so half-clear pixels will look dark. Export it without that setting.');
    return { image: page.name, scale: Number(page.fields.get('scale')) || 1, regions };
  });
  return {
    ...joinPages(
      pages.map((page) => ({ ...page, frames: page.regions.map(({ animation, index, ...frame }) => frame) })),
    ),
    tags: animationsOf(pages.flatMap(({ regions }) => regions)),
    ...(notes.size > 0 && { notes: [...notes] }),
  };
}
