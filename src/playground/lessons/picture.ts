import type { Pixels, Rect, Run, Vector } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { DrawCommand, Quad, SwarmCommand } from '../../browser/draw/commands.ts';
import type { DrawList } from '../../browser/draw/draw-list.ts';
import { Scene } from '../../browser/draw/scene.ts';

/** One thing on the screen. Its box is in screen pixels, whatever its anchor and the camera, and before it is turned. */
export interface Drawn extends Readonly<Rect> {
  /** A `shape` is a rectangle, a line, or one strip of a circle or an outline. */
  readonly kind: 'sprite' | 'shape' | 'text';
  /** A sprite's name in the view's `art`, or the text. A text's box has only its position. */
  readonly name: string;
  readonly frame?: number | undefined;
  readonly pixels?: Pixels;
  /** The colour of a shape or a text, or a sprite's tint. */
  readonly colour: number;
  readonly alpha: number;
  readonly angle?: number;
  readonly flipX?: boolean;
}

type Identify = (pixels: Pixels) => Pick<Drawn, 'kind' | 'name' | 'frame' | 'pixels'>;

function identifierFor(drawList: DrawList): Identify {
  const sprites = new Map<Pixels, { name: string; frame: number }>();
  for (const name of Object.keys(drawList.view.art).reverse())
    for (const [frame, pixels] of drawList.framesOf(name).entries()) sprites.set(pixels, { name, frame });
  return (pixels) => {
    const sprite = sprites.get(pixels);
    return { kind: sprite || pixels.data.length > 1 ? 'sprite' : 'shape', name: '', pixels, ...sprite };
  };
}

function quadOf(quad: Quad, identify: Identify): Drawn {
  const { width, height, alpha, angle, flipX } = quad;
  const [x, y] = [quad.x - quad.anchorX * width, quad.y - quad.anchorY * height];
  return { ...identify(quad.pixels), x, y, width, height, colour: quad.tint, alpha, angle, flipX };
}

function membersOf({ members, frames, pixelSize, options }: SwarmCommand, identify: Identify): Drawn[] {
  const { frame = 0, alpha = 1 } = options;
  return Array.from({ length: members.count }, (_, index) => {
    const pixels = frames[((typeof frame === 'number' ? frame : frame[index]) ?? 0) % frames.length] as Pixels;
    const [width, height] = [pixels.width * pixelSize, pixels.height * pixelSize];
    const [x, y] = [(members.x[index] ?? 0) - width / 2, (members.y[index] ?? 0) - height / 2];
    return { ...identify(pixels), x, y, width, height, colour: 0xffffff, alpha };
  });
}

function drawnBy(command: DrawCommand, identify: Identify): Drawn[] {
  if (command.kind === 'quad') return [quadOf(command, identify)];
  if (command.kind === 'swarm') return membersOf(command, identify);
  if (command.kind !== 'text') return [];
  const { text, x, y, tint, alpha } = command;
  return [{ kind: 'text', name: text, x, y, width: 0, height: 0, colour: tint, alpha }];
}

/** What a view draws for a run's current tick, from the back to the front. Effects and map tiles are left out. */
export function pictureOf(view: View, run: Run): Drawn[] {
  const drawList = new Scene(view).draw(run);
  const identify = identifierFor(drawList);
  const moved = (thing: Drawn, by: Vector): Drawn => ({ ...thing, x: thing.x + by.x, y: thing.y + by.y });
  return Object.values(drawList.layers).flatMap((layer) =>
    layer.commands
      .flatMap((command) => drawnBy(command, identify))
      .map((thing) => moved(thing, drawList.originOf(layer, 1))),
  );
}
