import { centreOf, distance, keepInside, overlaps, removeWhere, type Vector } from 'oraksil';
import { findPath, hasLineOfSight, pushApart } from 'oraksil/parts';
import { levels } from '../../assets/house.ts';
import { obstaclesIn, wallsOf, worldOf } from './rooms.ts';
import type { Enemy, GameTick, State, Thing } from './state.ts';
import { createWalker, hit, slideFromHit, walk } from './walker.ts';

const KINDS = {
  imp: { hearts: 2, moves: 'walking' },
  wisp: { hearts: 1, moves: 'floating' },
} as const;
/** An enemy that spots the hero stands still for this long, which gives the player a warning. */
const SURPRISE_TICKS = 24;

export function createEnemy(thing: Thing<'enemy'>): Enemy {
  const { kind, patrol } = thing.properties;
  const home = centreOf(thing);
  return {
    ...createWalker(home, KINDS[kind].hearts),
    id: thing.id,
    kind,
    patrol: [...patrol.map(({ x, y }) => ({ x, y })), home],
    lastSeen: home,
    alertTicks: 0,
    waitTicks: 0,
  };
}

function lookForHero(enemy: Enemy, state: State, { tuning, emit }: GameTick): void {
  const [eye, hero] = [centreOf(enemy), centreOf(state.hero)];
  if (distance(eye, hero) > tuning.sightRange || !hasLineOfSight({ tiles: wallsOf(state, 'seeing') }, eye, hero)) {
    enemy.alertTicks = Math.max(enemy.alertTicks - 1, 0);
    return;
  }
  if (enemy.alertTicks === 0) {
    enemy.waitTicks = SURPRISE_TICKS;
    emit('spotted');
  }
  enemy.alertTicks = tuning.searchTicks;
  enemy.lastSeen = hero;
}

/** Takes one step along the shortest way to a point. It says whether it did: not if it is there, or cannot get there. */
function stepTowards(enemy: Enemy, goal: Vector, speed: number, state: State): boolean {
  const { moves } = KINDS[enemy.kind];
  const here = centreOf(enemy);
  const path = findPath(wallsOf(state, moves), here, goal, { diagonal: true, obstacles: obstaclesIn(state.room) });
  if (!path || distance(here, goal) <= speed) return false;
  const next = path[0] ?? goal;
  walk(enemy, { x: next.x - here.x, y: next.y - here.y }, speed, worldOf(state, moves));
  return true;
}

function moveEnemy(enemy: Enemy, state: State, tick: GameTick): void {
  const { tuning, random } = tick;
  const [stop, ...laterStops] = enemy.patrol;
  if (slideFromHit(enemy, worldOf(state, KINDS[enemy.kind].moves), tick)) return;
  lookForHero(enemy, state, tick);
  if (enemy.waitTicks > 0) enemy.waitTicks--;
  else if (enemy.alertTicks > 0) stepTowards(enemy, enemy.lastSeen, tuning.chaseSpeed, state);
  else if (stop && !stepTowards(enemy, stop, tuning.patrolSpeed, state)) {
    enemy.patrol = [...laterStops, stop];
    enemy.waitTicks = random('patrol').int(20, 80);
  }
}

export function moveEnemies(state: State, tick: GameTick): void {
  for (const enemy of state.enemies) moveEnemy(enemy, state, tick);
  pushApart(state.enemies, worldOf(state, 'walking'), 0.5);
  for (const enemy of state.enemies) keepInside(enemy, levels[state.room]);
}

/** Removes the enemies that are beaten, and lets the others hurt the hero. */
export function meetEnemies({ enemies, hero, progress }: State, { tuning, emit }: GameTick): void {
  for (const enemy of enemies) {
    if (enemy.hearts === 0) {
      progress.done.push(enemy.id);
      progress.score += tuning.enemyPoints;
      emit('defeated', centreOf(enemy), tuning.enemyPoints);
    } else if (hero.sinceHit > tuning.safeTicks && overlaps(enemy, hero)) {
      hit(hero, enemy);
      emit('hurt', centreOf(hero));
    }
  }
  removeWhere(enemies, ({ hearts }) => hearts === 0);
}
