import { type Bot, combineBots, defineTeamBot, distance, type Game } from 'oraksil';
import { findObject } from 'oraksil/parts';
import { copyLevel, findPlan, forecast, inputOf, STEP_TICKS } from './bot/search.ts';
import { isPlaying, NO_INPUT } from './hero.ts';
import { distancesTo, mapOf, markerBox, pickupBox, tilesToGoal } from './levels.ts';
import { game, modes } from './rules.ts';
import type { GameTick, Hero, Level, Pickup, State, Types } from './state.ts';

/** How near a pickup must be, in pixels, for the bot to go out of its way. */
const SIGHT = 80;

const GOAL = { name: 'the last pony', within: 5 * 60 * 60, reached: (state: State): boolean => state.hasWon };

/** Heads for a pickup that is near and that it has not tried yet, or else six tiles nearer the goal. */
function choosePlan(hero: Hero, level: Level, tried: Set<Pickup>, tuning: GameTick['tuning']): string | undefined {
  const map = mapOf(level);
  const future = forecast(level);
  const near = level.pickups.filter((pickup) => distance(hero, pickup) < SIGHT && !tried.has(pickup));
  for (const pickup of near.sort((a, b) => distance(hero, a) - distance(hero, b))) {
    tried.add(pickup);
    const target = { box: pickupBox(pickup), distance: distancesTo(map, pickup), nearEnough: -1, patience: 25 };
    const plan = findPlan(hero, target, future, tuning);
    if (plan) return plan;
  }
  const box = markerBox(findObject(map, 'goal'));
  const nearEnough = tilesToGoal(level, hero) - 6;
  return findPlan(
    hero,
    { box, distance: (feet) => tilesToGoal(level, feet), nearEnough, patience: 3000 },
    future,
    tuning,
  );
}

/** A bot that plays for every hero of a mode. */
export function botFor(mode: Game<Types>): Bot<Types> {
  return defineTeamBot(mode, {
    see: ({ heroes, level }, player) => ({ hero: { ...heroes[player] } as Hero, level: copyLevel(level) }),
    begin({ tuning }) {
      const tried = new Set<Pickup>();
      let [plan, began, stuckAt] = ['', 0, ''];
      let before: Hero | undefined;
      return {
        decide({ hero, level }) {
          const wasMoved = before && distance(before, hero) > 64;
          before = hero;
          if (wasMoved || !isPlaying(hero) || level.clearedTicks > 0) {
            plan = '';
            return NO_INPUT;
          }
          // A search that finds nothing is slow, so it is not tried twice from one spot.
          const spot = [level.index, hero.x >> 4, hero.y >> 4].join();
          if (level.clock >= began + plan.length * STEP_TICKS || plan === '') {
            if (spot === stuckAt) return NO_INPUT;
            plan = choosePlan(hero, level, tried, tuning) ?? '';
            began = level.clock;
            stuckAt = plan === '' ? spot : '';
          }
          return inputOf(plan[Math.floor((level.clock - began) / STEP_TICKS)]);
        },
      };
    },
    goals: { arcade: GOAL, together: GOAL },
  });
}

/** It plays the demo on the home page, and `npm run check` uses it to test your levels. */
export const bot = combineBots(game, modes.map(botFor));
