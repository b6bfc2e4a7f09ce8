import { centreOf, clamp, distance, lerp, type Random } from 'oraksil';
import { type Maze, mazeExits, openWaysRound } from 'oraksil/parts';
import { CELL, middleOf } from './grid.ts';
import type { Dog, MazeTick, MazeTuning, State } from './state.ts';

/** A walk from a random cell that crosses neither itself nor `taken`. It may run out of room before `length`. */
function wander(alleys: Maze, random: Random, length: number, taken: readonly number[]): number[] {
  const walk: number[] = [];
  let choices = [...alleys.walls.keys()].filter((cell) => !taken.includes(cell));
  while (walk.length < length && choices.length > 0) {
    const cell = random.pick(choices);
    walk.push(cell);
    choices = mazeExits(alleys, cell).filter((next) => !walk.includes(next) && !taken.includes(next));
  }
  return walk;
}

/** Tries at one length of beat, before settling for a shorter one. */
const TRIES = 8;

/** Chooses the dogs' beats, and opens walls until every other cell can be reached without setting foot on one. */
export function layBeats(alleys: Maze, random: Random, dogs: number, length: number): number[][] {
  const beats: number[][] = [];
  for (let tries = 0; beats.length < dogs; tries++) {
    const taken = beats.flat();
    const beat = wander(alleys, random, length, taken);
    if (beat.length < length - Math.floor(tries / TRIES)) continue;
    if (openWaysRound(alleys, [...taken, ...beat], random)) beats.push(beat);
  }
  return beats;
}

/** A sleeping dog, at whichever end of its beat is farther from the cat. */
export function newDog(beat: number[], catCell: number, tuning: MazeTuning): Dog {
  const from = (cell = 0): number => distance(middleOf(cell), middleOf(catCell));
  const cells = from(beat[0]) >= from(beat.at(-1)) ? beat : beat.toReversed();
  return { ...middleOf(cells[0] ?? 0), beat: cells, along: 0, way: 1, napTicks: tuning.napTicks, sniffTicks: 0 };
}

export function dogSpeed(market: number, tuning: MazeTuning): number {
  return Math.min(tuning.dogSpeed + tuning.dogSpeedGain * (market - 1), tuning.topDogSpeed);
}

export function walkDog(dog: Dog, speed: number, tuning: MazeTuning): void {
  if (dog.napTicks > 0) dog.napTicks--;
  else if (dog.sniffTicks > 0) dog.sniffTicks--;
  else {
    const end = (dog.beat.length - 1) * CELL;
    dog.along = clamp(dog.along + dog.way * speed, 0, end);
    if (dog.along === 0 || dog.along === end) {
      dog.way = dog.along === 0 ? 1 : -1;
      dog.sniffTicks = tuning.sniffTicks;
    }
    const index = Math.floor(dog.along / CELL);
    const from = middleOf(dog.beat[index] ?? 0);
    const to = middleOf(dog.beat[Math.ceil(dog.along / CELL)] ?? 0);
    dog.x = lerp(from.x, to.x, dog.along / CELL - index);
    dog.y = lerp(from.y, to.y, dog.along / CELL - index);
  }
}

export function walkDogs(state: State, { tuning, emit }: MazeTick): void {
  state.cat.safeTicks = Math.max(state.cat.safeTicks - 1, 0);
  for (const dog of state.dogs) {
    if (dog.napTicks === 1) emit('barked', dog);
    walkDog(dog, dogSpeed(state.market, tuning), tuning);
  }
}

export function meetDogs(state: State, { tuning, emit }: MazeTick): void {
  const { cat } = state;
  const middle = centreOf(cat);
  if (cat.safeTicks > 0 || !state.dogs.some((dog) => dog.napTicks === 0 && distance(dog, middle) < tuning.dogReach)) {
    return;
  }
  // One tick is left, so that it is always the clock that closes the market.
  state.ticksLeft = Math.max(state.ticksLeft - tuning.dogCost, 1);
  state.chain = 0;
  cat.safeTicks = tuning.safeTicks;
  emit('caught', middle, tuning.dogCost);
}
