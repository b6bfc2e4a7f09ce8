import { GameError, type Vector, wrap } from 'oraksil';
import { lookUp } from '../../core/errors.ts';
import { applyChanges } from './changes.ts';
import type { PatternBook } from './compile.ts';
import { execute } from './execute.ts';
import { LEFT, moveMembers } from './flight.ts';
import { type Battlefield, here, type Machine, resolve } from './machine.ts';
import {
  beginScript,
  CHANGING,
  CLOCK,
  DIRECTION,
  freeScripts,
  MEMBER,
  NONE,
  PARAMETERS,
  QUANTITIES,
  STACK,
} from './scripts.ts';
import { type Swarm, widenReach } from './swarm.ts';

/** A gun that is running a pattern. It is plain data. To mount it on something, set its `x` and `y` each tick. */
export interface Emitter extends Vector {
  /** The ticks that it has run. Leave it out of a step, and it waits. */
  age: number;
  /** Whether its pattern has removed it. */
  vanished: boolean;
  /** For the engine: the length of its book's code, which tells most books apart. */
  readonly bookLength: number;
  /** For the engine. */
  readonly stride: number;
  /** For the engine: a block for each of its side-by-side scripts. */
  readonly memory: Float64Array;
}

/** The commands that one step may run: this many, and some more for each bullet that the swarm can hold. */
const COMMANDS_A_TICK = 100_000;
const COMMANDS_A_BULLET = 32;
/** Steering this many scripts, or moving this many bullets, takes about as long as a slow command. */
const SCRIPTS_A_COMMAND = 2;
const MOVES_A_COMMAND = 16;

/** Starts one of a book's patterns. `angle` is where it points: 0 is right, and the default, 90, is down. */
export function createEmitter<Name extends string>(
  book: PatternBook<Name>,
  name: NoInfer<Name>,
  at: Vector,
  angle = 90,
): Emitter {
  const { starts, stride } = lookUp<PatternBook['entries'][string]>(book.entries, name, 'pattern');
  const memory = new Float64Array(starts.length * stride);
  const direction = wrap(angle + 90, 360);
  for (const [index, start] of starts.entries()) {
    const block = index * stride;
    beginScript(memory, block, start, 1);
    memory[block + DIRECTION] = direction;
    memory.fill(1, block + STACK + PARAMETERS, block + STACK + book.frame);
    memory[block + STACK + PARAMETERS] = direction;
  }
  return { x: at.x, y: at.y, age: 0, vanished: false, bookLength: book.code.length, stride, memory };
}

const stepX = new Float64Array(1);
const stepY = new Float64Array(1);

function runEmitter(machine: Machine, emitter: Emitter): void {
  const { memory, stride } = emitter;
  if (emitter.bookLength !== machine.book.code.length) {
    throw new GameError('This emitter was made for other patterns. Give createEmitter and stepSwarm the same book.');
  }
  if (emitter.vanished || memory.length === 0) return;
  const now = ++emitter.age;
  here[0] = emitter.x;
  here[1] = emitter.y;
  machine.vanished = false;
  // The scripts steer one body, so each takes it over from the one that ran before.
  let previous = memory.length - stride;
  for (let block = 0; block < memory.length; previous = block, block += stride) {
    for (let cell = DIRECTION; cell < DIRECTION + QUANTITIES; cell++) {
      memory[block + cell] = memory[previous + cell] as number;
    }
    applyChanges(memory, block, now);
    if ((memory[block + CLOCK] as number) <= now) execute(machine, memory, block, now);
  }
  emitter.vanished = machine.vanished;
  if (emitter.vanished) return;
  resolve(memory, previous + DIRECTION, stepX, stepY, 0);
  emitter.x += stepX[0] as number;
  emitter.y += stepY[0] as number;
}

function runBullet(machine: Machine, block: number, member: number): void {
  const { x, y, scripts } = machine.swarm;
  here[0] = x[member] as number;
  here[1] = y[member] as number;
  machine.vanished = false;
  execute(machine, scripts.memory, block, scripts.now);
  // The move that follows removes it, so no index changes while scripts run.
  if (machine.vanished) x[member] = LEFT;
}

/** Steers and runs the first `running` scripts. Those that end are parted from their bullets. Says whether any has gone. */
function runBullets(machine: Machine, running: number): boolean {
  const { swarm } = machine;
  const { vx, vy } = swarm;
  const { memory, blocks, now } = swarm.scripts;
  let isAnyGone = false;
  for (let index = 0; index < running; index++) {
    const block = blocks[index] as number;
    const member = (memory[block + MEMBER] as number) | 0;
    if (member === NONE) {
      isAnyGone = true;
      continue;
    }
    if (memory[block + CHANGING] !== 0) {
      applyChanges(memory, block, now);
      resolve(memory, block + DIRECTION, vx, vy, member);
      widenReach(swarm, member);
    }
    if ((memory[block + CLOCK] as number) <= now) runBullet(machine, block, member);
    if (memory[block + CLOCK] === Number.POSITIVE_INFINITY && memory[block + CHANGING] === 0) {
      swarm.script[member] = memory[block + MEMBER] = NONE;
      isAnyGone = true;
    }
  }
  return isAnyGone;
}

/**
 * Does what `stepSwarm` does, and gives the work that it took, counted in commands. Tools that run strangers' patterns
 * add it up, since a pattern within the limit of each tick can still take minutes.
 */
export function stepAndCountWork(
  swarm: Swarm,
  book: PatternBook,
  emitters: readonly Emitter[],
  field: Battlefield,
): number {
  const { scripts, count } = swarm;
  if (scripts.stride !== book.bulletStride) {
    throw new GameError('This swarm was not made for these patterns. Use createSwarm({ capacity, patterns }).');
  }
  const allowance = COMMANDS_A_TICK + COMMANDS_A_BULLET * swarm.x.length;
  const machine: Machine = { book, swarm, field, allowance, vanished: false };
  const running = scripts.count;
  let allScripts = running;
  scripts.now++;
  swarm.unmoved = swarm.fired;
  for (const emitter of emitters) {
    runEmitter(machine, emitter);
    allScripts += emitter.memory.length / emitter.stride;
  }
  if (runBullets(machine, running)) freeScripts(scripts);
  moveMembers(swarm, count, field.bounds, field.watch);
  return allowance - machine.allowance + Math.ceil(allScripts / SCRIPTS_A_COMMAND + count / MOVES_A_COMMAND);
}

/**
 * Plays one tick: the emitters run and move, and then the bullets do, oldest first. A bullet that is fired now first
 * runs and moves in the next tick. It throws a `GameError` if a pattern never waits, nests too deep or divides by zero.
 */
export function stepSwarm(swarm: Swarm, book: PatternBook, emitters: readonly Emitter[], field: Battlefield): void {
  stepAndCountWork(swarm, book, emitters, field);
}
