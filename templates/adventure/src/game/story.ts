import { centreOf, inflate, overlaps } from 'oraksil';
import { findObjects, startDialogue, startTween, stepDialogue } from 'oraksil/parts';
import { levels } from '../../assets/house.ts';
import { useItem } from './bag.ts';
import { remaining } from './rooms.ts';
import { type Line, SCRIPT } from './script.ts';
import type { GameTick, Item, Progress, State, Thing } from './state.ts';
import { gainItem } from './things.ts';

/** How near the hero must be to talk, in pixels. */
const TALK_REACH = 12;
const ENDING_TICKS = 240;

/** What the hero is given after a line, and the line after which the game ends. */
export const GIFTS: Partial<Record<Line, Item>> = { toadRight: 'brassKey' };
export const LAST_LINE: Line = 'farewell';

/** What a talker says first, or what the hero thinks of a door. */
export function firstLine(thing: Thing<'talker' | 'door'>, { done, bag }: Progress): Line {
  if (thing.type === 'door') return thing.properties.key ? `${thing.properties.key}Door` : 'sealedDoor';
  switch (thing.properties.who) {
    case 'jangseung':
      return 'welcome';
    case 'toad':
      return done.includes(thing.id) ? 'toadHint' : 'toadHello';
    case 'dokkaebi':
      return bag.includes('jelly') ? 'smellsJelly' : 'hungry';
    case 'dog':
      return 'woof';
  }
}

/** Whoever the hero could talk to now. While an enemy is after the hero, the button is for the broom. */
export function withinReach(state: State): Thing<'talker' | 'door'> | undefined {
  if (state.enemies.some(({ alertTicks }) => alertTicks > 0)) return undefined;
  const things = [...findObjects(levels[state.room], 'talker'), ...remaining(state, 'door')];
  return things.find((thing) => overlaps(state.hero, inflate(thing, TALK_REACH)));
}

/** What follows from a line that has been said, and from the answer to it. */
function afterLine(state: State, line: Line, choice: string | undefined, tick: GameTick): void {
  const { progress, hero } = state;
  const gift = GIFTS[line];
  const giver = withinReach(state);
  if (gift && giver) {
    progress.done.push(giver.id);
    gainItem(state, gift, tick);
  }
  if (choice === 'share') useItem(progress, 'jelly');
  if (line === LAST_LINE) {
    state.ending = startTween(tick.now, 0, 1, ENDING_TICKS, 'linear');
    tick.emit('gold', { x: centreOf(hero).x, y: hero.y - 24 });
  }
}

/** Starts or carries on a conversation. It says whether that has taken this tick's input. */
export function stepStory(state: State, tick: GameTick): boolean {
  const { dialogue, progress } = state;
  const confirm = tick.pressed('act');
  if (dialogue.line === null) {
    const talker = confirm && withinReach(state);
    if (!talker) return false;
    startDialogue(dialogue, firstLine(talker, progress));
    tick.emit('talked');
    return true;
  }
  const said = stepDialogue(dialogue, SCRIPT, { move: tick.input.move.y, confirm });
  if (said) {
    tick.emit('talked');
    afterLine(state, said.line, said.choice, tick);
  }
  return true;
}
