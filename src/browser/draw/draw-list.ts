import { type Conditions, colours, type Pixels, type Rect, rect, silhouette, type Vector, wrap } from 'oraksil';
import { GameError, lookUp } from '../../core/errors.ts';
import type { Font } from '../files/font-file.ts';
import type {
  ChooseTiles,
  DrawOptions,
  LayerOption,
  Screen,
  Seat,
  SpriteOptions,
  StrokeOptions,
  SwarmOptions,
  SwarmView,
  TextOptions,
  TilesOptions,
} from '../view/screen.ts';
import { DEFAULT_LAYERS, type Parallax, type View } from '../view/view.ts';
import { ringBoxes } from './circle.ts';
import { between, blankQuad, DOT, type Moving, type Quad } from './commands.ts';
import { type Depth, Layer } from './layer.ts';
import { MotionTracker } from './motion-tracker.ts';

const ZERO: Readonly<Vector> = { x: 0, y: 0 };
const NO_ZOOM: Moving = { x: 1, y: 0, dx: 0, dy: 0 };
const STILL = { dx: 0, dy: 0, errorX: 0, errorY: 0 };
const ANCHORS = { topLeft: ZERO, centre: { x: 0.5, y: 0.5 }, bottom: { x: 0.5, y: 1 } };
const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };
/** A smooth circle is made of boxes this small, in screen pixels, unless it would take more rows than this. */
const SMOOTH_CIRCLE = { unit: 0.25, mostRows: 512 };
const silhouettes = new WeakMap<Pixels, Pixels>();
const smoothSilhouettes = new WeakMap<Pixels, Pixels>();
const singleFrameLists = new WeakMap<Pixels, readonly Pixels[]>();

/** The same art always gives the same list, since the renderer knows a swarm's frames by their list. */
function listOf(art: Pixels | readonly Pixels[]): readonly Pixels[] {
  if (!('data' in art)) return art;
  const list = singleFrameLists.get(art) ?? [art];
  singleFrameLists.set(art, list);
  return list;
}

/** Smooth art keeps its soft edges. */
function cachedSilhouette(image: Pixels, smooth: boolean): Pixels {
  const cache = smooth ? smoothSilhouettes : silhouettes;
  const shape =
    cache.get(image) ??
    (smooth ? { ...image, data: image.data.map((pixel) => pixel | colours.white) } : silhouette(image));
  cache.set(image, shape);
  return shape;
}

/** What a view is told besides the state. */
export interface FrameInfo {
  readonly tick: number;
  readonly portrait: boolean;
  readonly words: Readonly<Record<string, string>>;
  readonly record: number | undefined;
  readonly conditions: Conditions;
  readonly tuning: Readonly<Record<string, number>>;
  readonly reducedMotion: boolean;
  readonly seats?: readonly Seat[];
  /** The name of one of the view's `looks`. */
  readonly look?: string | undefined;
}

/** A screen that records draw commands. A renderer then shows them, once for each frame of the display. */
export class DrawList implements Screen {
  readonly view: View;
  readonly font: Font | undefined;
  readonly layers: Readonly<Record<string, Layer>>;
  width = 0;
  height = 0;
  tick = 0;
  portrait = false;
  words: FrameInfo['words'] = {};
  record: number | undefined;
  conditions: Conditions = { mode: '', revision: 0, seed: 0, options: {}, tuning: {} };
  tuning: FrameInfo['tuning'] = {};
  reducedMotion = false;
  seats: readonly Seat[] = [];
  look: string | undefined;
  /** Multiplies the alpha of what is drawn next. */
  opacity = 1;
  shake: Vector = ZERO;
  /** The point of the world at the screen's top left. */
  cameraPosition: Moving = { x: 0, y: 0, dx: 0, dy: 0 };

  private readonly pixelSize: number;
  private readonly smooth: boolean;
  private readonly frames: Readonly<Record<string, readonly Pixels[]>>;
  private readonly motions = new MotionTracker();
  /** Each sprite and shape is made up in this one, so that thousands of them make no garbage. */
  private readonly quad = blankQuad();
  private currentLayer = '';
  // Most things are drawn in loops, so the last sprite and layer that were looked up are kept.
  private lastSprite: { readonly name: string; readonly frames: readonly Pixels[] } | undefined;
  private lastLayer: { readonly name: string; readonly layer: Layer } | undefined;
  private wasCorrected = false;
  /** The camera's zoom is its `x`, so that it is smoothed between ticks as positions are. */
  private zoom = NO_ZOOM;

  constructor(view: View) {
    this.view = view;
    this.font = view.font;
    this.pixelSize = view.pixelSize ?? 1;
    this.smooth = view.smooth ?? false;
    this.frames = Object.fromEntries(Object.entries(view.art).map(([name, art]) => [name, listOf(art)]));
    const layers = Object.entries<Parallax>(view.layers ?? DEFAULT_LAYERS).map(([name, depth]) => [
      name,
      new Layer(depth),
    ]);
    this.layers = Object.fromEntries(layers);
    Object.assign(this.layers, {
      effects: this.layers.effects ?? new Layer(1),
      '(overlay)': new Layer(1),
      '(flash)': new Layer('fixed'),
    });
  }

  /** Clears the list for another tick. */
  begin(frameInfo: FrameInfo): void {
    const portraitSize = frameInfo.portrait ? this.view.portrait : undefined;
    Object.assign(this, frameInfo, portraitSize ?? this.view.game.size, { portrait: Boolean(portraitSize) });
    for (const layer of Object.values(this.layers)) layer.clear();
    this.motions.beginTick();
    this.lastSprite = undefined;
    this.cameraPosition = { x: 0, y: 0, dx: 0, dy: 0 };
    this.zoom = NO_ZOOM;
    this.resetStyle();
  }

  resetStyle(opacity = 1): void {
    this.opacity = opacity;
    this.currentLayer = 'play' in this.layers ? 'play' : (Object.keys(this.layers)[0] ?? '');
  }

  /** Call after a jump in time, so that nothing is smoothed between the last tick drawn and the next. */
  cut(): void {
    this.motions.forget();
  }

  /** Call after a rollback, so that things slide to where they really are. */
  correct(predicted: object, corrected: object): void {
    this.motions.carryOver(predicted, corrected);
    this.wasCorrected = true;
  }

  /** Where a layer's (0, 0) is from the screen's top left, in the layer's own pixels, part of the way to the next tick. */
  originOf(layer: Depth, progress: number): Vector {
    const shake = layer.isFixed ? ZERO : this.shake;
    return {
      x: shake.x - between(this.cameraPosition.x, this.cameraPosition.dx, progress) * layer.parallax.x,
      y: shake.y - between(this.cameraPosition.y, this.cameraPosition.dy, progress) * layer.parallax.y,
    };
  }

  /** Screen pixels to one of a layer's, part of the way to the next tick. */
  zoomOf(layer: Depth, progress: number): number {
    return layer.isFixed ? 1 : between(this.zoom.x, this.zoom.dx, progress);
  }

  framesOf(name: string): readonly Pixels[] {
    if (this.lastSprite && this.lastSprite.name === name) return this.lastSprite.frames;
    const unlocked = this.look === undefined ? undefined : this.view.looks?.[this.look]?.[name];
    this.lastSprite = { name, frames: unlocked ? listOf(unlocked) : lookUp(this.frames, name, 'sprite') };
    return this.lastSprite.frames;
  }

  camera(topLeft: Vector, zoom = 1): void {
    if (!(zoom > 0 && zoom < Infinity)) throw new GameError(`A camera's zoom must be above 0, and not ${zoom}.`);
    this.zoom = { x: zoom, y: 0, dx: this.motions.follow(this.layers, { x: zoom, y: 0 }, this.tick).dx, dy: 0 };
    if (this.wasCorrected) this.motions.absorbJump(this, topLeft, this.tick);
    this.wasCorrected = false;
    const { dx, dy, errorX, errorY } = this.motions.follow(this, topLeft, this.tick);
    this.cameraPosition = { x: topLeft.x + errorX, y: topLeft.y + errorY, dx, dy };
  }

  layer(name: string): void {
    this.currentLayer = name;
  }

  sprite(name: string, at: Vector, options: SpriteOptions = {}): void {
    const frames = this.framesOf(name);
    const frame = Math.floor(options.frame ?? 0);
    const image = frames[frame >= 0 && frame < frames.length ? frame : wrap(frame, frames.length)];
    if (!image) return;
    const { anchor = 'topLeft', size, scale = 1 } = options;
    const pivot = typeof anchor === 'string' ? ANCHORS[anchor] : anchor;
    const scaleX = typeof scale === 'number' ? scale : scale.x;
    const scaleY = typeof scale === 'number' ? scale : scale.y;
    const quad = this.quadAt(at, options.silhouette ?? options.tint ?? colours.white, options);
    quad.pixels = options.silhouette === undefined ? image : cachedSilhouette(image, quad.smooth);
    quad.width = (size?.width ?? image.width * this.pixelSize) * Math.abs(scaleX);
    quad.height = (size?.height ?? image.height * this.pixelSize) * Math.abs(scaleY);
    quad.anchorX = pivot.x;
    quad.anchorY = pivot.y;
    quad.angle = options.angle ?? 0;
    quad.flipX = Boolean(options.flipX) !== scaleX < 0;
    quad.flipY = Boolean(options.flipY) !== scaleY < 0;
    quad.repeat = options.repeat;
    this.layerFor(options).addQuad(quad);
  }

  swarm(name: string, members: SwarmView, options: SwarmOptions = {}): void {
    const faded = { ...options, alpha: (options.alpha ?? 1) * this.opacity, smooth: options.smooth ?? this.smooth };
    const { pixelSize } = this;
    this.layerFor(options).add({
      kind: 'swarm',
      members,
      frames: this.framesOf(name),
      pixelSize,
      options: faded,
    });
  }

  tiles(choose: ChooseTiles, options: TilesOptions = {}): void {
    const { alpha = 1, smooth = this.smooth } = options;
    this.layerFor(options).add({ kind: 'tiles', choose, alpha: alpha * this.opacity, smooth });
  }

  text(text: string, at: Vector, options: TextOptions = {}): void {
    const { colour = colours.white, font = this.font, scale = 2, align = 'left', outline = colours.ink } = options;
    const { x, y, dx, dy, tint, alpha, additive, smooth } = this.quadAt(at, colour, options);
    const style = { x, y, dx, dy, tint, alpha, additive, smooth };
    this.layerFor(options).add({
      kind: 'text',
      ...style,
      text,
      font,
      scale,
      anchorX: ALIGNMENTS[align],
      outline,
    });
  }

  rect(box: Rect, colour: number, options: StrokeOptions = {}): void {
    const { width, height } = box;
    const border = Math.min(options.thickness ?? Number.POSITIVE_INFINITY, width / 2, height / 2);
    const sides = height - 2 * border;
    const boxes =
      options.thickness === undefined
        ? [rect(0, 0, width, height)]
        : [
            rect(0, 0, width, border),
            rect(0, height - border, width, border),
            rect(0, border, border, sides),
            rect(width - border, border, border, sides),
          ];
    this.addBoxes(this.quadAt(box, colour, options), boxes, 1, options);
  }

  circle(centre: Vector, radius: number, colour: number, options: StrokeOptions = {}): void {
    const quad = this.quadAt(centre, colour, options);
    const unit = quad.smooth ? Math.max(SMOOTH_CIRCLE.unit, (2 * radius) / SMOOTH_CIRCLE.mostRows) : this.pixelSize;
    const hole = Math.max(0, radius - Math.max(options.thickness ?? radius, unit));
    this.addBoxes(quad, ringBoxes(radius / unit, hole / unit), unit, options);
  }

  line(from: Vector, to: Vector, colour: number, options: StrokeOptions = {}): void {
    const quad = this.quadAt(from, colour, options);
    quad.width = Math.hypot(to.x - from.x, to.y - from.y);
    quad.height = options.thickness ?? this.pixelSize;
    quad.anchorY = 0.5;
    quad.angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
    this.layerFor(options).addQuad(quad);
  }

  private layerFor({ layer }: LayerOption): Layer {
    const name = layer ?? this.currentLayer;
    if (this.lastLayer?.name !== name) this.lastLayer = { name, layer: lookUp(this.layers, name, 'layer') };
    return this.lastLayer.layer;
  }

  /** A plain box, whose size the caller must set. It holds only until the next call. */
  private quadAt(at: Vector, tint: number, options: DrawOptions): Quad {
    const { offset = ZERO, follows = at, drift, alpha = 1, blend, smooth = this.smooth } = options;
    const isFollowed = !drift || follows !== at;
    const motion = isFollowed ? this.motions.follow(follows, follows, this.tick) : STILL;
    const { quad } = this;
    quad.x = at.x + offset.x + motion.errorX;
    quad.y = at.y + offset.y + motion.errorY;
    quad.dx = motion.dx + (drift ?? ZERO).x;
    quad.dy = motion.dy + (drift ?? ZERO).y;
    quad.tint = tint;
    quad.alpha = alpha * this.opacity;
    quad.additive = blend === 'add';
    quad.smooth = smooth;
    quad.pixels = DOT;
    quad.anchorX = quad.anchorY = quad.angle = 0;
    quad.flipX = quad.flipY = false;
    quad.repeat = undefined;
    return quad;
  }

  private addBoxes(quad: Quad, boxes: readonly Rect[], unit: number, options: DrawOptions): void {
    const { x, y } = quad;
    for (const box of boxes) {
      quad.x = x + box.x * unit;
      quad.y = y + box.y * unit;
      quad.width = box.width * unit;
      quad.height = box.height * unit;
      this.layerFor(options).addQuad(quad);
    }
  }
}
