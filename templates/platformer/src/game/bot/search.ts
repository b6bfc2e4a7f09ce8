// Finds a way through a level by trying moves with the game's own physics, so it still works after you edit a map.
import { overlaps, type Rect, type Vector } from 'oraksil';
import { type Body, bodyBox } from 'oraksil/parts';
import { moveEnemies } from '../enemies.ts';
import { type HeroInput, isInHazard, moveBody, NO_INPUT } from '../hero.ts';
import { mapOf, moveLifts } from '../levels.ts';
import type { GameTick, Level } from '../state.ts';

/** A bot holds each input for six ticks. A plan is a string, with a letter for each of these steps. */
export const STEP_TICKS = 6;

const press = (x: number, y: number, jump = false): HeroInput => ({ move: { x, y }, jump });
const INPUTS: Record<string, HeroInput> = {
  l: press(-1, 0),
  r: press(1, 0),
  u: press(0, -1),
  d: press(0, 1),
  // A capital also holds the jump button.
  L: press(-1, 0, true),
  R: press(1, 0, true),
  D: press(0, 1, true),
  J: press(0, 0, true),
};
export const inputOf = (letter = '.'): HeroInput => INPUTS[letter] ?? NO_INPUT;

/** Each move's last letter is repeated until the body stands or holds a ladder again. A full stop presses nothing. */
const RIGHT_MOVES = ['r', 'r.', 'Rr', 'RRRr', 'RRR.', 'RRRrr.', 'JJRr', 'JJRr.'];
const LEFT_MOVES = RIGHT_MOVES.map((move) => move.replaceAll('r', 'l').replaceAll('R', 'L'));
const MOVES = [...RIGHT_MOVES, ...LEFT_MOVES, '........', 'uu', 'dd', 'D.', 'JJJ.', 'JJJu'];
const LONGEST_MOVE = 25;

export interface Target {
  readonly box: Rect;
  /** How many tiles away it is. */
  distance(feet: Vector): number;
  /** Coming this near is enough for one plan. */
  readonly nearEnough: number;
  /** How many places to try before giving up. */
  readonly patience: number;
}

/** A place where the body can stand, and how it gets there. */
interface Place {
  readonly body: Body;
  readonly plan: string;
  readonly hasTouched: boolean;
}

export function copyLevel(level: Level): Level {
  const { lifts, enemies, pickups } = level;
  return {
    ...level,
    lifts: lifts.map((lift) => ({ ...lift })),
    enemies: enemies.map((enemy) => ({ ...enemy })),
    pickups: [...pickups],
  };
}

/** Gives a function that says how a level will be after some ticks. Lifts and enemies take no notice of heroes. */
export function forecast(now: Level): (ticks: number) => Level {
  const future = [now];
  return (ticks) => {
    while (future.length <= ticks) {
      const level = copyLevel(future.at(-1) as Level);
      level.clock++;
      moveLifts(level);
      moveEnemies(level, mapOf(level).layers.ground);
      future.push(level);
    }
    return future[ticks] as Level;
  };
}

type Future = ReturnType<typeof forecast>;

/** Where a move ends, unless it meets an enemy or a hazard. */
function tryMove(
  from: Place,
  move: string,
  target: Target,
  future: Future,
  tuning: GameTick['tuning'],
): Place | undefined {
  const body = { ...from.body };
  let { plan, hasTouched } = from;
  for (let step = 0; step < LONGEST_MOVE; step++) {
    const letter = move[step] ?? move.at(-1);
    const input = inputOf(letter);
    for (let tick = 0; tick < STEP_TICKS; tick++) {
      const level = future(plan.length * STEP_TICKS + tick + 1);
      moveBody(body, input, input.jump && step === 0 && tick === 0, level, tuning);
      const box = bodyBox(body);
      if (
        isInHazard(body, mapOf(level)) ||
        level.enemies.some((enemy) => Math.abs(enemy.x - body.x) < 32 && overlaps(box, bodyBox(enemy)))
      )
        return undefined;
      hasTouched ||= overlaps(box, target.box);
    }
    plan += letter;
    if (step + 1 >= move.length && (body.grounded || body.climbing)) return { body, plan, hasTouched };
  }
  return undefined;
}

/** A plan that gets a body to a target, or nearer to it. It tries the most promising place first. */
export function findPlan(body: Body, target: Target, future: Future, tuning: GameTick['tuning']): string | undefined {
  const open = [{ place: { body, plan: '', hasTouched: false } as Place, cost: 0 }];
  const seen = new Set<string>();
  for (let tries = 0; tries < target.patience; tries++) {
    const from = open.sort((a, b) => b.cost - a.cost).pop()?.place;
    if (!from) break;
    const isDone = from.hasTouched || (from.plan !== '' && target.distance(from.body) <= target.nearEnough);
    // A plan must not end where the body is about to be hit, or to slide off an edge.
    if (isDone && tryMove(from, '...', target, future, tuning)) return from.plan;
    for (const move of MOVES) {
      const place = tryMove(from, move, target, future, tuning);
      if (!place) continue;
      // The same spot at a later time is a new place, since a lift may have come.
      const key = [place.body.x >> 3, place.body.y >> 3, place.plan.length >> 3, place.hasTouched].join();
      const cost = place.plan.length + (place.hasTouched ? 0 : 4 * target.distance(place.body));
      if (!seen.has(key) && cost < Infinity) open.push({ place, cost });
      seen.add(key);
    }
  }
  return undefined;
}
