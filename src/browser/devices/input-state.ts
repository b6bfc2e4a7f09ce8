import { type Channels, type Input, normalise, type Pointer, type Vector } from 'oraksil';
import { codings } from '../../core/play/input.ts';

/** How far a dragged player may fall behind the finger, in ticks of full speed. */
const LONGEST_DRAG = 30;

interface Change {
  readonly action: string;
  readonly isDown: boolean;
}

function limitLength(vector: Vector, length: number): Vector {
  if (Math.hypot(vector.x, vector.y) <= length) return vector;
  const unit = normalise(vector);
  return { x: unit.x * length, y: unit.y * length };
}

/** One player's controls. Every device reports here as things happen, and each tick takes one input out. */
export class InputState {
  pointer: Vector | null = null;
  private readonly channels: Channels;
  /** For each action, the keys, buttons and fingers that hold it down. */
  private readonly sources = new Map<string, Set<string>>();
  private readonly tilts = new Map<string, Vector>();
  private waiting: Change[] = [];
  /** The actions that the game sees as held, oldest first. */
  private held: string[] = [];
  private dragged: Vector = { x: 0, y: 0 };

  constructor(channels: Channels) {
    this.channels = channels;
  }

  set(action: string, source: string, isDown: boolean): void {
    const sources = this.sources.get(action) ?? new Set();
    const wasDown = sources.size > 0;
    this.sources.set(action, sources);
    if (isDown) sources.add(source);
    else sources.delete(source);
    if (sources.size > 0 !== wasDown) this.waiting.push({ action, isDown });
  }

  /** Tilts an analogue stick, with each axis from -1 to 1. */
  tilt(channel: string, vector: Vector): void {
    this.tilts.set(channel, vector);
  }

  /** Moves the character that a stick controls, as a dragging finger does. The unit is one tick at full tilt. */
  drag(by: Vector): void {
    this.dragged = limitLength({ x: this.dragged.x + by.x, y: this.dragged.y + by.y }, LONGEST_DRAG);
  }

  releaseAll(): void {
    this.sources.clear();
    this.tilts.clear();
    this.waiting = [];
    this.held = [];
    this.dragged = { x: 0, y: 0 };
  }

  /** The input for the next tick. */
  take(): Input {
    this.applyChanges();
    const entries = Object.entries(this.channels).map(([name, kind]) => {
      if (kind === 'button') return [name, this.held.includes(name)];
      return [name, kind === 'stick' ? this.stick(name) : this.pointed(name)];
    });
    return Object.fromEntries(entries);
  }

  /** An action changes at most once a tick and the rest waits its turn, so a tap of any length is seen. */
  private applyChanges(): void {
    const changed = new Set<string>();
    for (const { action, isDown } of this.waiting) {
      if (changed.has(action)) break;
      changed.add(action);
      this.held = isDown ? [...this.held, action] : this.held.filter((other) => other !== action);
    }
    this.waiting.splice(0, changed.size);
  }

  private stick(name: string): Vector {
    // Of two opposite keys, the later wins.
    const axis = (low: string, high: string): number =>
      Math.sign(this.held.indexOf(`${name}.${high}`) - this.held.indexOf(`${name}.${low}`));
    const keyed = { x: axis('left', 'right'), y: axis('up', 'down') };
    const vector = [keyed, this.tilts.get(name)].find((tilt) => tilt && (tilt.x !== 0 || tilt.y !== 0));
    if (vector) return vector;
    const step = codings.stick.decode(codings.stick.encode(limitLength(this.dragged, 1)));
    this.dragged = { x: this.dragged.x - step.x, y: this.dragged.y - step.y };
    return step;
  }

  private pointed(name: string): Pointer | null {
    return this.pointer && { ...this.pointer, pressed: this.held.includes(name) };
  }
}
