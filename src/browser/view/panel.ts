import { colours, crop, type Pixels, type Rect, rect } from 'oraksil';
import { GameError } from '../../core/errors.ts';
import type { Screen, TilesOptions, ViewNames } from './screen.ts';

export interface PanelOptions<Layer extends string = string> extends TilesOptions<Layer> {
  /** How wide the image's frame is, in its own pixels. Default: a third of its shorter side. */
  border?: number;
  /** Screen pixels to one of the image's. Default 2, as for text. */
  scale?: number;
  /** Multiplies the colours by 0xRRGGBB. */
  tint?: number;
}

type Span = readonly [start: number, length: number];

/** The renderer knows an image by its identity, so each is cut only once for each border. */
const cuts = new WeakMap<Pixels, Map<number, Pixels[]>>();

/** Two ends and a middle. The ends shrink if there is no room for both. */
function spans(start: number, length: number, border: number): Span[] {
  const end = Math.min(border, length / 2);
  return [
    [start, end],
    [start + end, length - 2 * end],
    [start + length - end, end],
  ];
}

function nineBoxes({ x, y, width, height }: Rect, border: number): Rect[] {
  return spans(y, height, border).flatMap(([top, down]) =>
    spans(x, width, border).map(([left, across]) => rect(left, top, across, down)),
  );
}

function slicesOf(image: Pixels, border: number): Pixels[] {
  const { width, height } = image;
  if (!(Number.isInteger(border) && border > 0 && 2 * border < Math.min(width, height))) {
    throw new GameError(`A border of ${border} does not fit a panel of ${width} by ${height}. Leave it a middle.`);
  }
  const known = cuts.get(image) ?? new Map<number, Pixels[]>();
  const slices = known.get(border) ?? nineBoxes(rect(0, 0, width, height), border).map((box) => crop(image, box));
  cuts.set(image, known.set(border, slices));
  return slices;
}

/**
 * Draws a nine-slice panel from a picture or a sprite. Its corners keep their size, and its edges and middle stretch to
 * fill the box.
 */
export function drawPanel<Names extends ViewNames>(
  screen: Screen<Names>,
  picture: Pixels | Names['sprite'],
  box: Rect,
  options: PanelOptions<Names['layer']> = {},
): void {
  const image = typeof picture === 'string' ? screen.framesOf(picture)[0] : picture;
  if (!image) return;
  const { border = Math.floor(Math.min(image.width, image.height) / 3), scale = 2, tint = colours.white } = options;
  const slices = slicesOf(image, border);
  const boxes = nineBoxes(box, border * scale);
  const style = { flipDiagonal: false, flipX: false, flipY: false, rotation: 0, tint, opacity: 1 };
  screen.tiles((_, draw) => {
    for (const [index, pixels] of slices.entries()) draw({ ...style, ...(boxes[index] as Rect), pixels });
  }, options);
}
