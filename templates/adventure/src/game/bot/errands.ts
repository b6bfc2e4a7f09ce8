// What the bot has left to do, and what to say.
import { centreOf, type Rect, type Vector } from 'oraksil';
import { cellBox, cellsIn, flowCost, flowField, type TileGrid } from 'oraksil/parts';
import { type Entity, levels } from '../../../assets/house.ts';
import { HOUSE } from '../rooms.ts';
import { type Line, SCRIPT } from '../script.ts';
import type { State } from '../state.ts';
import { firstLine, GIFTS, LAST_LINE } from '../story.ts';

/** Every line that a conversation could come to from this one. */
function linesFrom(first: Line | null): Line[] {
  const found = new Set(first ? [first] : []);
  for (const line of found) {
    const { next, choices = {} } = SCRIPT.lines[line];
    for (const following of [next, ...Object.values(choices)]) if (following) found.add(following);
  }
  return [...found];
}

function isRewarding(first: Line | null): boolean {
  return linesFrom(first).some((line) => line in GIFTS || line === LAST_LINE);
}

/** The row of an answer that leads to a gift or to the ending, or else of the last answer. */
export function bestChoice(line: Line): number {
  const outcomes = Object.values(SCRIPT.lines[line].choices ?? { onlyWay: null });
  const best = outcomes.findIndex(isRewarding);
  return best >= 0 ? best : outcomes.length - 1;
}

/** Everything that is worth going to now, whether it can be reached or not. */
export function errandsOf(
  { room, progress }: Pick<State, 'room' | 'progress'>,
  lanternsSeen: ReadonlySet<unknown>,
): Entity[] {
  const left = HOUSE.objects.filter(({ id }) => !progress.done.includes(id));
  const here = left.filter((thing) => levels[room].objects.includes(thing));
  if (here.some((thing) => thing.type === 'door' && !thing.properties.key))
    return here.filter(({ type }) => type === 'enemy');
  return left.filter((thing) => {
    if (thing.type === 'door') return !thing.properties.key || progress.bag.includes(thing.properties.key);
    if (thing.type === 'talker') return isRewarding(firstLine(thing, progress));
    return thing.type === 'pickup' || (thing.type === 'lantern' && !lanternsSeen.has(thing.id));
  });
}

/** The errand that is the shortest walk away, and the point of it to walk to. */
export function nearestErrand(
  house: TileGrid,
  obstacles: readonly Rect[],
  hero: Vector,
  errands: readonly Entity[],
): { errand: Entity; point: Vector } | undefined {
  const field = flowField(house, hero, { obstacles, diagonal: true });
  const ways = errands.flatMap((errand) =>
    cellsIn(house, errand).map((cell) => {
      const point = centreOf(cellBox(house, cell));
      return { errand, point, cost: flowCost(field, point) };
    }),
  );
  return ways.filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost)[0];
}
