import { centreOf, clamp, colours, firstOverlap, inflate, type Rect, rect, type Vector } from 'oraksil';
import type { Effect } from '../view/effect.ts';
import type { DrawList } from './draw-list.ts';
import type { Layer } from './layer.ts';
import { FONT_SIZE, LINE_HEIGHT, linesOf } from './lines.ts';

export const POPUP_TICKS = 48;
const RING_TICKS = 16;
/** Pixels of the font: the width of a wide Latin letter, and of a Hangul syllable. */
const LETTER = { narrow: 9, wide: 12 };
/** Screen pixels that a label floats up. */
const RISE = 36;

/** A ring or a label, which stays where its event was. */
export interface Popup extends Vector {
  readonly effect: Effect;
  readonly value: number;
  age: number;
  /** Hides the label from the moment that a newer one overlaps it, since overlapping labels cannot be read. */
  isCovered: boolean;
}

function drawRing(drawList: DrawList, popup: Popup): void {
  const { ring } = popup.effect;
  if (!ring || popup.age >= RING_TICKS) return;
  const remaining = 1 - popup.age / RING_TICKS;
  const thickness = Math.ceil(3 * remaining) * (drawList.view.pixelSize ?? 1);
  drawList.circle(popup, ring.radius * (1 - 0.8 * remaining * remaining), ring.colour, { layer: 'effects', thickness });
}

function widthOf(line: readonly string[]): number {
  return line.reduce((sum, letter) => sum + (letter < '\u1100' ? LETTER.narrow : LETTER.wide), 0);
}

/** Draws a label, kept on the screen, unless it would lie on one of those in `taken`. It adds its own box to them. */
function drawLabel(drawList: DrawList, popup: Popup, taken: Rect[]): void {
  const { effect } = popup;
  const label = effect.label?.(popup.value, drawList.words);
  if (!label || popup.isCovered) return;
  const layer = drawList.layers.effects as Layer;
  const origin = drawList.originOf({ ...layer, isFixed: true }, 1);
  const zoom = drawList.zoomOf(layer, 1);
  const remaining = 1 - popup.age / POPUP_TICKS;
  const scale = (drawList.width > 1000 ? 3 : 2) / zoom;
  const lines = linesOf(label);
  const { size = FONT_SIZE, lineHeight = LINE_HEIGHT } = drawList.font ?? {};
  const width = Math.max(...lines.map(widthOf)) * scale * Math.max(size / FONT_SIZE, 1);
  const height = lines.length * lineHeight * scale;
  const x = clamp(popup.x - width / 2, -origin.x, drawList.width / zoom - width - origin.x);
  const y = clamp(
    popup.y - height - (RISE / zoom) * (1 - remaining * remaining),
    -origin.y,
    drawList.height / zoom - height - origin.y,
  );
  const textBox = inflate(rect(x, y, width, height), -width / 4, -height / 3);
  popup.isCovered = firstOverlap(textBox, taken) !== undefined;
  if (popup.isCovered) return;
  taken.push(textBox);
  const style = { colour: effect.labelColour ?? colours.white, scale, alpha: Math.min(1, remaining * 4) };
  drawList.text(label, { x: centreOf(textBox).x, y }, { ...style, layer: 'effects', align: 'centre' });
}

/** `popups` must be in order, oldest first. */
export function drawPopups(drawList: DrawList, popups: readonly Popup[]): void {
  for (const popup of popups) drawRing(drawList, popup);
  const taken: Rect[] = [];
  for (const popup of popups.toReversed()) drawLabel(drawList, popup, taken);
}
