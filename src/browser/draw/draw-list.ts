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
import { between, blankQuad, DOT, type DrawStyle, type Layer, type Moving, type Quad } from './commands.ts';
import { MotionTracker } from './motion-tracker.ts';

const ZERO: Readonly<Vector> = { x: 0, y: 0 };
const NO_ZOOM: Moving = { x: 1, y: 0, dx: 0, dy: 0 };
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

function asVector(value: number | Vector): Vector {
  return typeof value === 'number' ? { x: value, y: value } : value;
}

function layerOf(parallax: Parallax): Layer {
  return { parallax: parallax === 'fixed' ? ZERO : asVector(parallax), isFixed: parallax === 'fixed', commands: [] };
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
  /** Quads are used again from tick to tick, so that thousands of sprites make no garbage. */
  private readonly quads: Quad[] = [];
  private usedQuads = 0;
  private readonly style = { x: 0, y: 0, dx: 0, dy: 0, tint: 0, alpha: 1, additive: false, smooth: false };
  private currentLayer = '';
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
      layerOf(depth),
    ]);
    this.layers = Object.fromEntries(layers);
    Object.assign(this.layers, {
      effects: this.layers.effects ?? layerOf(1),
      '(overlay)': layerOf(1),
      '(flash)': layerOf('fixed'),
    });
  }

  /** Clears the list for another tick. */
  begin(frameInfo: FrameInfo): void {
    const portraitSize = frameInfo.portrait ? this.view.portrait : undefined;
    Object.assign(this, frameInfo, portraitSize ?? this.view.game.size, { portrait: Boolean(portraitSize) });
    for (const layer of Object.values(this.layers)) layer.commands.length = 0;
    this.usedQuads = 0;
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
  originOf(layer: Layer, progress: number): Vector {
    const shake = layer.isFixed ? ZERO : this.shake;
    return {
      x: shake.x - between(this.cameraPosition.x, this.cameraPosition.dx, progress) * layer.parallax.x,
      y: shake.y - between(this.cameraPosition.y, this.cameraPosition.dy, progress) * layer.parallax.y,
    };
  }

  /** Screen pixels to one of a layer's, part of the way to the next tick. */
  zoomOf(layer: Layer, progress: number): number {
    return layer.isFixed ? 1 : between(this.zoom.x, this.zoom.dx, progress);
  }

  framesOf(name: string): readonly Pixels[] {
    const unlocked = this.look === undefined ? undefined : this.view.looks?.[this.look]?.[name];
    return unlocked ? listOf(unlocked) : lookUp(this.frames, name, 'sprite');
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
    const image = frames[wrap(Math.floor(options.frame ?? 0), frames.length)];
    if (!image) return;
    const { anchor = 'topLeft', size } = options;
    const pivot = typeof anchor === 'string' ? ANCHORS[anchor] : anchor;
    const scale = asVector(options.scale ?? 1);
    const quad = this.addQuad(this.styleAt(at, options.silhouette ?? options.tint ?? colours.white, options), options);
    quad.pixels = options.silhouette === undefined ? image : cachedSilhouette(image, quad.smooth);
    quad.width = (size?.width ?? image.width * this.pixelSize) * Math.abs(scale.x);
    quad.height = (size?.height ?? image.height * this.pixelSize) * Math.abs(scale.y);
    quad.anchorX = pivot.x;
    quad.anchorY = pivot.y;
    quad.angle = options.angle ?? 0;
    quad.flipX = Boolean(options.flipX) !== scale.x < 0;
    quad.flipY = Boolean(options.flipY) !== scale.y < 0;
    quad.repeat = options.repeat;
  }

  swarm(name: string, members: SwarmView, options: SwarmOptions = {}): void {
    const faded = { ...options, alpha: (options.alpha ?? 1) * this.opacity, smooth: options.smooth ?? this.smooth };
    const { pixelSize } = this;
    this.layerFor(options).commands.push({
      kind: 'swarm',
      members,
      frames: this.framesOf(name),
      pixelSize,
      options: faded,
    });
  }

  tiles(choose: ChooseTiles, options: TilesOptions = {}): void {
    const { alpha = 1, smooth = this.smooth } = options;
    this.layerFor(options).commands.push({ kind: 'tiles', choose, alpha: alpha * this.opacity, smooth });
  }

  text(text: string, at: Vector, options: TextOptions = {}): void {
    const { colour = colours.white, font = this.font, scale = 2, align = 'left', outline = colours.ink } = options;
    const style = this.styleAt(at, colour, options);
    this.layerFor(options).commands.push({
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
    this.addBoxes(this.styleAt(box, colour, options), boxes, 1, options);
  }

  circle(centre: Vector, radius: number, colour: number, options: StrokeOptions = {}): void {
    const style = this.styleAt(centre, colour, options);
    const unit = style.smooth ? Math.max(SMOOTH_CIRCLE.unit, (2 * radius) / SMOOTH_CIRCLE.mostRows) : this.pixelSize;
    const hole = Math.max(0, radius - Math.max(options.thickness ?? radius, unit));
    this.addBoxes(style, ringBoxes(radius / unit, hole / unit), unit, options);
  }

  line(from: Vector, to: Vector, colour: number, options: StrokeOptions = {}): void {
    const quad = this.addQuad(this.styleAt(from, colour, options), options);
    quad.width = Math.hypot(to.x - from.x, to.y - from.y);
    quad.height = options.thickness ?? this.pixelSize;
    quad.anchorY = 0.5;
    quad.angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  }

  private layerFor({ layer }: LayerOption): Layer {
    return lookUp(this.layers, layer ?? this.currentLayer, 'layer');
  }

  /** The result holds only until the next call. */
  private styleAt(
    at: Vector,
    tint: number,
    { offset = ZERO, follows = at, drift, alpha = 1, blend, smooth = this.smooth }: DrawOptions,
  ): DrawStyle {
    const isFollowed = !drift || follows !== at;
    const motion = isFollowed ? this.motions.follow(follows, follows, this.tick) : undefined;
    const { style } = this;
    style.x = at.x + offset.x + (motion?.errorX ?? 0);
    style.y = at.y + offset.y + (motion?.errorY ?? 0);
    style.dx = (motion?.dx ?? 0) + (drift?.x ?? 0);
    style.dy = (motion?.dy ?? 0) + (drift?.y ?? 0);
    style.tint = tint;
    style.alpha = alpha * this.opacity;
    style.additive = blend === 'add';
    style.smooth = smooth;
    return style;
  }

  /** Adds a plain box, whose size the caller must set. */
  private addQuad(style: DrawStyle, options: DrawOptions): Quad {
    if (this.usedQuads === this.quads.length) this.quads.push(blankQuad());
    const quad = this.quads[this.usedQuads++] as Quad;
    quad.x = style.x;
    quad.y = style.y;
    quad.dx = style.dx;
    quad.dy = style.dy;
    quad.tint = style.tint;
    quad.alpha = style.alpha;
    quad.additive = style.additive;
    quad.smooth = style.smooth;
    quad.pixels = DOT;
    quad.anchorX = quad.anchorY = quad.angle = 0;
    quad.flipX = quad.flipY = false;
    quad.repeat = undefined;
    this.layerFor(options).commands.push(quad);
    return quad;
  }

  private addBoxes(style: DrawStyle, boxes: readonly Rect[], unit: number, options: DrawOptions): void {
    for (const box of boxes) {
      const quad = this.addQuad(style, options);
      quad.x += box.x * unit;
      quad.y += box.y * unit;
      quad.width = box.width * unit;
      quad.height = box.height * unit;
    }
  }
}
