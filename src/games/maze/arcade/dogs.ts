import { centreOf, clamp, distance, lerp, type Random } from 'oraksil';
import { type Maze, mazeExits, openWaysRound } from 'oraksil/parts';
import { middleOf } from '../grid.ts';
import { CELL } from '../sizes.ts';
import type { Dog, MazeTick, MazeTuning, State } from './state.ts';

/** A walk from a random cell that crosses neither itself nor `taken`. It may run out of room before `length`. */
function randomWalk(maze: Maze, random: Random, length: number, taken: readonly number[]): number[] {
  const walk: number[] = [];
  let choices = [...maze.walls.keys()].filter((cell) => !taken.includes(cell));
  while (walk.length < length && choices.length > 0) {
    const cell = random.pick(choices);
    walk.push(cell);
    choices = mazeExits(maze, cell).filter((next) => !walk.includes(next) && !taken.includes(next));
  }
  return walk;
}

/** Tries at one length of route, before a shorter one is accepted. */
const TRIES = 8;

/** Chooses the dogs' patrol routes, and opens walls until every other cell can be reached without crossing one. */
export function planPatrols(maze: Maze, random: Random, dogs: number, length: number): number[][] {
  const patrols: number[][] = [];
  for (let tries = 0; patrols.length < dogs; tries++) {
    const taken = patrols.flat();
    const patrol = randomWalk(maze, random, length, taken);
    if (patrol.length < length - Math.floor(tries / TRIES)) continue;
    if (openWaysRound(maze, [...taken, ...patrol], random)) patrols.push(patrol);
  }
  return patrols;
}

/** A sleeping dog, at whichever end of its patrol route is farther from the cat. */
export function newDog(patrol: number[], catCell: number, tuning: MazeTuning): Dog {
  const distanceTo = (cell = 0): number => distance(middleOf(cell), middleOf(catCell));
  const cells = distanceTo(patrol[0]) >= distanceTo(patrol.at(-1)) ? patrol : patrol.toReversed();
  return {
    ...middleOf(cells[0] ?? 0),
    patrol: cells,
    distanceAlong: 0,
    direction: 1,
    napTicks: tuning.napTicks,
    sniffTicks: 0,
  };
}

export function dogSpeed(market: number, tuning: MazeTuning): number {
  return Math.min(tuning.dogSpeed + tuning.dogSpeedGain * (market - 1), tuning.topDogSpeed);
}

export function walkDog(dog: Dog, speed: number, tuning: MazeTuning): void {
  if (dog.napTicks > 0) dog.napTicks--;
  else if (dog.sniffTicks > 0) dog.sniffTicks--;
  else {
    const end = (dog.patrol.length - 1) * CELL;
    dog.distanceAlong = clamp(dog.distanceAlong + dog.direction * speed, 0, end);
    if (dog.distanceAlong === 0 || dog.distanceAlong === end) {
      dog.direction = dog.distanceAlong === 0 ? 1 : -1;
      dog.sniffTicks = tuning.sniffTicks;
    }
    const index = Math.floor(dog.distanceAlong / CELL);
    const from = middleOf(dog.patrol[index] ?? 0);
    const to = middleOf(dog.patrol[Math.ceil(dog.distanceAlong / CELL)] ?? 0);
    dog.x = lerp(from.x, to.x, dog.distanceAlong / CELL - index);
    dog.y = lerp(from.y, to.y, dog.distanceAlong / CELL - index);
  }
}

export function walkDogs(state: State, { tuning, emit }: MazeTick): void {
  state.cat.safeTicks = Math.max(state.cat.safeTicks - 1, 0);
  for (const dog of state.dogs) {
    if (dog.napTicks === 1) emit('barked', dog);
    walkDog(dog, dogSpeed(state.market, tuning), tuning);
  }
}

export function resolveDogHits(state: State, { tuning, emit }: MazeTick): void {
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
