import { readSpriteSheet, type SheetFrame, type SheetTag } from 'oraksil/parts';
import { imageName } from '../../parts/sheets/module.ts';
import { readPng } from '../png.ts';
import type { Report } from '../report.ts';

const FRAMES_LISTED = 12;

function isTrimmed({ area, size }: SheetFrame): boolean {
  return area.width * area.height !== size.width * size.height;
}

function describeTag({ name, direction, order, durations }: SheetTag): Report {
  return { name, steps: order.length, direction, ms: durations.reduce((sum, duration) => sum + duration, 0) };
}

export function inspectSheet(text: string): Report {
  const { image, moreImages, scale, frames, tags, notes } = readSpriteSheet(text);
  return {
    kind: 'sprite sheet',
    image: imageName(image),
    ...(moreImages && { moreImages: moreImages.map(imageName) }),
    scale,
    frames: frames.length,
    rotated: frames.filter(({ rotated }) => rotated).length,
    trimmed: frames.filter(isTrimmed).length,
    firstFrames: frames.slice(0, FRAMES_LISTED).map(({ name, size }) => ({ name, ...size })),
    tags: tags.map(describeTag),
    ...(notes && { notes }),
  };
}

export async function inspectImage(path: string): Promise<Report> {
  const { width, height, data } = await readPng(path);
  return { kind: 'image', width, height, hasClearPixels: data.some((byte, index) => index % 4 === 3 && byte < 255) };
}
