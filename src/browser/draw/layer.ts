import type { Pixels, Vector } from 'oraksil';
import type { Parallax } from '../view/view.ts';
import { blankQuad, type DrawCommand, type Quad } from './commands.ts';

/** How many numbers a packed quad takes. */
const STRIDE = 12;
const REPEATS = [undefined, 'x', 'y', 'both'] as const;
// The bits of a packed quad's last number. Its repeat's index is in those above them.
const ADDITIVE = 1;
const SMOOTH = 2;
const FLIP_X = 4;
const FLIP_Y = 8;
const REPEAT_SHIFT = 4;

/** How a layer follows the camera. */
export interface Depth {
  readonly parallax: Vector;
  /** A fixed layer neither shakes nor zooms. */
  readonly isFixed: boolean;
}

/**
 * What is drawn on one layer, from back to front. Quads are packed into an array of numbers: as objects, thousands of
 * them would be scattered through memory, and take twice as long to write and read.
 */
export class Layer implements Depth {
  readonly parallax: Vector;
  readonly isFixed: boolean;
  private numbers = new Float64Array(0);
  private readonly pictures: Pixels[] = [];
  private quadCount = 0;
  /** Each command that is no quad, and how many quads come before it. */
  private readonly others: { readonly after: number; readonly command: Exclude<DrawCommand, Quad> }[] = [];
  private readonly unpacked = blankQuad();

  constructor(parallax: Parallax) {
    const depth = parallax === 'fixed' ? 0 : parallax;
    this.parallax = typeof depth === 'number' ? { x: depth, y: depth } : depth;
    this.isFixed = parallax === 'fixed';
  }

  /** A copy of every command, for what is not done on each frame. */
  get commands(): DrawCommand[] {
    const commands: DrawCommand[] = [];
    this.visit({ quad: (quad) => commands.push({ ...quad }), other: (command) => commands.push(command) });
    return commands;
  }

  clear(): void {
    this.quadCount = 0;
    this.others.length = 0;
  }

  add(command: Exclude<DrawCommand, Quad>): void {
    this.others.push({ after: this.quadCount, command });
  }

  /** It is copied, so the caller may use it again. */
  addQuad(quad: Quad): void {
    const at = this.quadCount * STRIDE;
    if (at === this.numbers.length) this.grow();
    const { numbers } = this;
    this.pictures[this.quadCount++] = quad.pixels;
    numbers[at] = quad.x;
    numbers[at + 1] = quad.y;
    numbers[at + 2] = quad.dx;
    numbers[at + 3] = quad.dy;
    numbers[at + 4] = quad.width;
    numbers[at + 5] = quad.height;
    numbers[at + 6] = quad.anchorX;
    numbers[at + 7] = quad.anchorY;
    numbers[at + 8] = quad.angle;
    numbers[at + 9] = quad.alpha;
    numbers[at + 10] = quad.tint;
    numbers[at + 11] =
      (quad.additive ? ADDITIVE : 0) |
      (quad.smooth ? SMOOTH : 0) |
      (quad.flipX ? FLIP_X : 0) |
      (quad.flipY ? FLIP_Y : 0) |
      (quad.repeat ? Math.max(REPEATS.indexOf(quad.repeat), 0) << REPEAT_SHIFT : 0);
  }

  /** Visits the commands in order. A quad holds only until the next is visited. */
  visit(visitor: { quad(quad: Quad): void; other(command: Exclude<DrawCommand, Quad>): void }): void {
    let index = 0;
    for (let next = 0; next <= this.others.length; next++) {
      const other = this.others[next];
      for (const end = other?.after ?? this.quadCount; index < end; index++) visitor.quad(this.unpack(index));
      if (other) visitor.other(other.command);
    }
  }

  private unpack(index: number): Quad {
    const { numbers, unpacked: quad } = this;
    const at = index * STRIDE;
    const bits = numbers[at + 11] as number;
    quad.pixels = this.pictures[index] as Pixels;
    quad.x = numbers[at] as number;
    quad.y = numbers[at + 1] as number;
    quad.dx = numbers[at + 2] as number;
    quad.dy = numbers[at + 3] as number;
    quad.width = numbers[at + 4] as number;
    quad.height = numbers[at + 5] as number;
    quad.anchorX = numbers[at + 6] as number;
    quad.anchorY = numbers[at + 7] as number;
    quad.angle = numbers[at + 8] as number;
    quad.alpha = numbers[at + 9] as number;
    quad.tint = (numbers[at + 10] as number) | 0;
    quad.additive = (bits & ADDITIVE) !== 0;
    quad.smooth = (bits & SMOOTH) !== 0;
    quad.flipX = (bits & FLIP_X) !== 0;
    quad.flipY = (bits & FLIP_Y) !== 0;
    quad.repeat = REPEATS[bits >> REPEAT_SHIFT];
    return quad;
  }

  private grow(): void {
    const { numbers } = this;
    this.numbers = new Float64Array(2 * (numbers.length + STRIDE));
    this.numbers.set(numbers);
  }
}
