// The bot knows the map and the script, as a player with a guide would. It goes to the nearest thing that is left to do.
import { centreOf, defineBot, distance, type Input, type Vector } from 'oraksil';
import { findPath, joinGrids, type TileGrid, withChanges } from 'oraksil/parts';
import { type Entity, levels } from '../../assets/house.ts';
import { bestChoice, errandsOf, nearestErrand } from './bot/errands.ts';
import { doorChanges, obstaclesIn, ROOM_NAMES, WALLS } from './rooms.ts';
import { game } from './rules.ts';
import type { CHANNELS, Progress, State } from './state.ts';
import { withinReach } from './story.ts';

type Buttons = Partial<Input<typeof CHANNELS>>;

/** It swings at an enemy that is this near, in pixels. */
const SWING_RANGE = 26;
const OBSTACLES = ROOM_NAMES.flatMap(obstaclesIn);

export type Sight = Pick<State, 'room' | 'progress'> & {
  readonly hero: Vector;
  readonly hearts: number;
  readonly enemies: Vector[];
  readonly line: State['dialogue']['line'];
  /** The selected row of the conversation, and whether the bag is open. */
  readonly selected: number;
  readonly isInBag: boolean;
  readonly talker: string | undefined;
};

function see(state: State): Sight {
  const { room, hero, enemies, dialogue, menu, progress } = state;
  return {
    room,
    progress: { ...progress, done: [...progress.done], bag: [...progress.bag] },
    hero: centreOf(hero),
    hearts: hero.hearts,
    enemies: enemies.map(centreOf),
    line: dialogue.line,
    selected: dialogue.menu.selected,
    isInBag: menu !== null,
    talker: withinReach(state)?.id,
  };
}

/** The walls of every room as one grid, with the doors that are open now. */
function wholeHouse(progress: Progress): TileGrid {
  const rooms = ROOM_NAMES.map((room) => withChanges(WALLS.walking[room], doorChanges(room, progress)));
  return joinGrids(rooms, levels[ROOM_NAMES[0] as State['room']].layers.walls.ids.wall);
}

/** The stick, pushed in the nearest of eight directions. */
function steer(from: Vector, to: Vector): Vector {
  const length = distance(from, to) || 1;
  const lean = (way: number): number => (Math.abs(way) / length > 0.38 ? Math.sign(way) : 0);
  return { x: lean(to.x - from.x), y: lean(to.y - from.y) };
}

/** The search runs backwards, since a path may start in a blocked cell, such as a door's, but cannot end in one. */
function nextStep(house: TileGrid, hero: Vector, goal: Vector): Vector {
  return findPath(house, goal, hero, { obstacles: OBSTACLES, diagonal: true })?.at(-2) ?? goal;
}

export const bot = defineBot(game, {
  see,
  begin() {
    const lanternsSeen = new Set<string | null>();
    let plan: { key: string; house: TileGrid; errand?: Entity; point?: Vector } | undefined;

    /** Searching the whole house is slow, so it chooses again only in another room, or when it has got something done. */
    function planFor(sight: Sight): NonNullable<typeof plan> {
      const { hero, room, progress } = sight;
      const key = `${room} ${progress.done.length} ${lanternsSeen.size}`;
      if (plan?.key === key) return plan;
      const house = wholeHouse(progress);
      plan = { key, house, ...nearestErrand(house, OBSTACLES, hero, errandsOf(sight, lanternsSeen)) };
      return plan;
    }

    return {
      decide(sight, { held }): Buttons {
        const { hero, line, progress } = sight;
        lanternsSeen.add(progress.lantern);
        // A press counts only after a release, so it taps.
        const act = !held.act;
        if (line !== null)
          return sight.selected === bestChoice(line) ? { act } : { move: { x: 0, y: held.move.y ? 0 : 1 } };
        // Rice cakes are the first row of the bag.
        const isHungry = sight.hearts <= 2 && progress.bag.includes('riceCake');
        if (sight.isInBag) return isHungry ? { act } : { bag: !held.bag };
        if (isHungry) return { bag: !held.bag };
        const [enemy] = sight.enemies.toSorted((a, b) => distance(hero, a) - distance(hero, b));
        if (enemy && distance(hero, enemy) < SWING_RANGE) return { move: steer(hero, enemy), act };
        const { house, errand, point } = planFor(sight);
        if (errand?.type === 'talker' && errand.id === sight.talker) return { act };
        const goal = errand?.type === 'enemy' ? enemy : point;
        return goal ? { move: steer(hero, nextStep(house, hero, goal)) } : {};
      },
    };
  },
  goals: { arcade: { name: 'the ending', within: 30_000, reached: ({ hasWon }) => hasWon } },
});
