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

/** Wraps a way to draw movers as a contender. Its proof is the percentage of the canvas that they cover. */
export function drawing(start: Movers, canvas: HTMLCanvasElement, draw: (at: Movers) => void): Contender {
  const frames = [start, { ...start, x: start.x.map((x, index) => x + (start.vx[index] as number)) }];
  const gl = (canvas.getContext('webgl2') ?? canvas.getContext('webgl')) as WebGLRenderingContext;
  const pixels = new Uint8Array(4 * FIELD.width * FIELD.height);
  let frame = 0;
  const settle = (): void => gl.readPixels(0, 0, FIELD.width, FIELD.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return {
    reset: () => undefined,
    tick: () => draw(frames[frame++ % 2] as Movers),
    settle,
    proof: () => [(100 * pixels.filter((value, index) => index % 4 === 0 && value > 127).length) / (pixels.length / 4)],
  };
}
