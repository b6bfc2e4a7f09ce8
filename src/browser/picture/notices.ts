import { centreOf, clamp, colours, firstOverlap, inflate, type Rect, rect, type Vector } from 'oraksil';
import type { Effect } from '../view/effect.ts';
import { LINE_HEIGHT, linesOf } from './lines.ts';
import type { Layer } from './marks.ts';
import type { Picture } from './picture.ts';

export const NOTICE_TICKS = 48;
const RING_TICKS = 16;
/** Pixels of the font: the width of a wide Latin letter, and of a Hangul syllable. */
const LETTER = { narrow: 9, wide: 12 };
/** Screen pixels that a label floats up. */
const RISE = 36;

/** A ring or a label, which stays where its event was. */
export interface Notice extends Vector {
  readonly effect: Effect;
  readonly value: number;
  age: number;
  /** Set for good once a newer label has come over this one, since a pile of them cannot be read. */
  isCovered: boolean;
}

function drawRing(picture: Picture, notice: Notice): void {
  const { ring } = notice.effect;
  if (!ring || notice.age >= RING_TICKS) return;
  const left = 1 - notice.age / RING_TICKS;
  const thickness = Math.ceil(3 * left) * (picture.view.pixelSize ?? 1);
  picture.circle(notice, ring.radius * (1 - 0.8 * left * left), ring.colour, { layer: 'effects', thickness });
}

function widthOf(line: readonly string[]): number {
  return line.reduce((sum, letter) => sum + (letter < '\u1100' ? LETTER.narrow : LETTER.wide), 0);
}

/** Draws a label, kept on the screen, unless it would lie on one of those in `taken`. It adds its own box to them. */
function drawLabel(picture: Picture, notice: Notice, taken: Rect[]): void {
  const { effect } = notice;
  const label = effect.label?.(notice.value, picture.words);
  if (!label || notice.isCovered) return;
  const origin = picture.originOf({ ...(picture.layers.effects as Layer), shakes: false }, 1);
  const left = 1 - notice.age / NOTICE_TICKS;
  const scale = picture.width > 1000 ? 3 : 2;
  const lines = linesOf(label);
  const width = Math.max(...lines.map(widthOf)) * scale;
  const height = lines.length * LINE_HEIGHT * scale;
  const x = clamp(notice.x - width / 2, -origin.x, picture.width - width - origin.x);
  const y = clamp(notice.y - height - RISE * (1 - left * left), -origin.y, picture.height - height - origin.y);
  const inked = inflate(rect(x, y, width, height), -width / 4, -height / 3);
  notice.isCovered = firstOverlap(inked, taken) !== undefined;
  if (notice.isCovered) return;
  taken.push(inked);
  const look = { colour: effect.labelColour ?? colours.white, scale, alpha: Math.min(1, left * 4) };
  picture.text(label, { x: centreOf(inked).x, y }, { ...look, layer: 'effects', align: 'centre' });
}

/** Takes them oldest first. */
export function drawNotices(picture: Picture, notices: readonly Notice[]): void {
  for (const notice of notices) drawRing(picture, notice);
  const taken: Rect[] = [];
  for (const notice of notices.toReversed()) drawLabel(picture, notice, taken);
}
