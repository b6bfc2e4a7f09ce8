import { GameError, type Vector, wrap } from 'oraksil';
import { lookUp } from '../../core/errors.ts';
import { applyChanges } from './changes.ts';
import type { CompiledPatterns } from './compile.ts';
import { execute } from './execute.ts';
import type { EmitterInternals } from './internal.ts';
import { moveMembers, REMOVED } from './movement.ts';
import {
  beginScript,
  CHANGING,
  DIRECTION,
  freeScripts,
  MEMBER,
  NONE,
  PARAMETERS,
  QUANTITIES,
  STACK,
  WAKE_TICK,
} from './scripts.ts';
import { type Swarm, updateReach } from './swarm.ts';
import { origin, type PatternContext, type PatternVm, toVelocity } from './vm.ts';

/** A gun that is running a pattern. It is plain data. To mount it on something, set its `x` and `y` each tick. */
export interface Emitter extends Vector, EmitterInternals {
  /** The ticks that it has run. Leave it out of a step, and it waits. */
  age: number;
  /** Whether its pattern has removed it. */
  vanished: boolean;
}

/** The commands that one step may run: this many, and some more for each bullet that the swarm can hold. */
const COMMANDS_PER_TICK = 100_000;
const COMMANDS_PER_BULLET = 32;
/** Steering this many scripts, or moving this many bullets, takes about as long as a slow command. */
const SCRIPTS_PER_COMMAND = 2;
const MOVES_PER_COMMAND = 16;

/** Starts one of the compiled patterns. `angle` is where it points: 0 is right, and the default, 90, is down. */
export function createEmitter<Name extends string>(
  compiled: CompiledPatterns<Name>,
  name: NoInfer<Name>,
  at: Vector,
  angle = 90,
): Emitter {
  const { starts, stride } = lookUp<CompiledPatterns['entries'][string]>(compiled.entries, name, 'pattern');
  const memory = new Float64Array(starts.length * stride);
  const direction = wrap(angle + 90, 360);
  for (const [index, start] of starts.entries()) {
    const block = index * stride;
    beginScript(memory, block, start, 1);
    memory[block + DIRECTION] = direction;
    memory.fill(1, block + STACK + PARAMETERS, block + STACK + compiled.frame);
    memory[block + STACK + PARAMETERS] = direction;
  }
  return { x: at.x, y: at.y, age: 0, vanished: false, codeLength: compiled.code.length, stride, memory };
}

const stepX = new Float64Array(1);
const stepY = new Float64Array(1);

function runEmitter(vm: PatternVm, emitter: Emitter): void {
  const { memory, stride } = emitter;
  if (emitter.codeLength !== vm.compiled.code.length) {
    throw new GameError(
      'This emitter was made for other patterns. Give createEmitter and stepSwarm the same patterns.',
    );
  }
  if (emitter.vanished || memory.length === 0) return;
  const now = ++emitter.age;
  origin[0] = emitter.x;
  origin[1] = emitter.y;
  vm.vanished = false;
  // All the scripts steer the one emitter, so each copies its direction and speed from the script before.
  let previous = memory.length - stride;
  for (let block = 0; block < memory.length; previous = block, block += stride) {
    for (let cell = DIRECTION; cell < DIRECTION + QUANTITIES; cell++) {
      memory[block + cell] = memory[previous + cell] as number;
    }
    applyChanges(memory, block, now);
    if ((memory[block + WAKE_TICK] as number) <= now) execute(vm, memory, block, now);
  }
  emitter.vanished = vm.vanished;
  if (emitter.vanished) return;
  toVelocity(memory, previous + DIRECTION, stepX, stepY, 0);
  emitter.x += stepX[0] as number;
  emitter.y += stepY[0] as number;
}

function runBullet(vm: PatternVm, block: number, member: number): void {
  const { x, y, scripts } = vm.swarm;
  origin[0] = x[member] as number;
  origin[1] = y[member] as number;
  vm.vanished = false;
  execute(vm, scripts.memory, block, scripts.now);
  // The move that follows removes it, so no index changes while scripts run.
  if (vm.vanished) x[member] = REMOVED;
}

/** Steers and runs the first `running` scripts. Those that end are detached from their bullets. Says whether any has gone. */
function runBullets(vm: PatternVm, running: number): boolean {
  const { swarm } = vm;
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
      toVelocity(memory, block + DIRECTION, vx, vy, member);
      updateReach(swarm, member);
    }
    if ((memory[block + WAKE_TICK] as number) <= now) runBullet(vm, block, member);
    if (memory[block + WAKE_TICK] === Number.POSITIVE_INFINITY && memory[block + CHANGING] === 0) {
      swarm.script[member] = memory[block + MEMBER] = NONE;
      isAnyGone = true;
    }
  }
  return isAnyGone;
}

/**
 * Does what `stepSwarm` does, and gives the work that it took, counted in commands. Tools that run untrusted patterns
 * add it up, since a pattern within the limit of each tick can still take minutes.
 */
export function stepAndCountWork(
  swarm: Swarm,
  compiled: CompiledPatterns,
  emitters: readonly Emitter[],
  context: PatternContext,
): number {
  const { scripts, count } = swarm;
  if (scripts.stride !== compiled.bulletStride) {
    throw new GameError('This swarm was not made for these patterns. Use createSwarm({ capacity, patterns }).');
  }
  const budget = COMMANDS_PER_TICK + COMMANDS_PER_BULLET * swarm.x.length;
  const vm: PatternVm = { compiled, swarm, context, budget, vanished: false };
  const running = scripts.count;
  let allScripts = running;
  scripts.now++;
  swarm.unmoved = swarm.fired;
  for (const emitter of emitters) {
    runEmitter(vm, emitter);
    allScripts += emitter.memory.length / emitter.stride;
  }
  if (runBullets(vm, running)) freeScripts(scripts);
  moveMembers(swarm, count, context.bounds, context.watch);
  return budget - vm.budget + Math.ceil(allScripts / SCRIPTS_PER_COMMAND + count / MOVES_PER_COMMAND);
}

/**
 * Plays one tick: the emitters run and move, and then the bullets do, oldest first. A bullet that is fired now first
 * runs and moves in the next tick. It throws a `GameError` if a pattern never waits, nests too deep or divides by zero.
 */
export function stepSwarm(
  swarm: Swarm,
  compiled: CompiledPatterns,
  emitters: readonly Emitter[],
  context: PatternContext,
): void {
  stepAndCountWork(swarm, compiled, emitters, context);
}
