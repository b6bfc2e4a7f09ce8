// The work that every contender does. They start from the same numbers, and must end on the same ones.
import { seededRandom } from 'oraksil';

export const FIELD = { width: 800, height: 600 };
/** Nothing gets this far within a sample, but everyone has to check. */
export const BOUNDS = { x: -400, y: -400, width: 1600, height: 1400 };
export const PLAYER = { x: 400, y: 300, radius: 4 };
export const BULLET_RADIUS = 4;
export const ENEMY_RADIUS = 16;
export const SHOTS = 200;
export const TICKS = 30;

export interface Movers {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly vx: Float64Array;
  readonly vy: Float64Array;
}

export function movers(count: number): Movers {
  const random = seededRandom(count);
  const spread = (low: number, high: number): Float64Array =>
    Float64Array.from({ length: count }, () => random.between(low, high));
  return { x: spread(0, FIELD.width), y: spread(0, FIELD.height), vx: spread(-0.7, 0.7), vy: spread(-0.7, 0.7) };
}

export const ENEMIES = Array.from({ length: 50 }, (_, index) => ({
  x: 40 + (index % 10) * 80,
  y: 60 + Math.floor(index / 10) * 110,
}));

export function touches(dx: number, dy: number, reach: number): boolean {
  return dx * dx + dy * dy < reach * reach;
}

export interface Contender {
  /** How many ticks make a sample. Default: `TICKS`. */
  readonly ticks?: number;
  /** Puts everything back. It is not timed. */
  reset(): void;
  /** One tick, or one frame. */
  tick(): void;
  /** Waits for the graphics card. It is not timed. */
  settle?(): void;
  /** Numbers that show what work was done. */
  proof(): number[];
}

export type Entry = (count: number) => Contender | Promise<Contender>;

/** An 8×8 white square. */
export function bulletImage(): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  Object.assign(canvas.getContext('2d') ?? {}, { fillStyle: '#fff' });
  canvas.getContext('2d')?.fillRect(0, 0, 8, 8);
  return canvas;
}

/** Wraps a way to draw a frame as a contender. Its proof is the mean red, green and blue of the canvas. */
export function painting(canvas: HTMLCanvasElement, paint: (frame: number) => void): Contender {
  const gl = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as WebGLRenderingContext;
  const pixels = new Uint8Array(4 * FIELD.width * FIELD.height);
  const meanOf = (channel: number): number => {
    let sum = 0;
    for (let at = channel; at < pixels.length; at += 4) sum += pixels[at] as number;
    return sum / (pixels.length / 4);
  };
  let frame = 0;
  return {
    ticks: 4,
    reset: () => undefined,
    tick: () => paint(frame++),
    settle: () => gl.readPixels(0, 0, FIELD.width, FIELD.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels),
    proof: () => [0, 1, 2].map(meanOf),
  };
}

/** The same for movers, which go to and fro, and turn as they do. */
export function drawing(start: Movers, canvas: HTMLCanvasElement, draw: (at: Movers) => void): Contender {
  const moved = { ...start, x: start.x.map((x, index) => x + (start.vx[index] as number)), vx: start.vy, vy: start.vx };
  return painting(canvas, (frame) => draw(frame % 2 ? moved : start));
}
