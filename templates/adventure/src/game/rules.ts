import { centreOf, defineGame, keepInside, type Status, TICKS_PER_SECOND } from 'oraksil';
import {
  createCamera,
  createDialogue,
  createTransition,
  followCamera,
  isTweenDone,
  resetCamera,
  startTransition,
  stepTransition,
  type Tween,
} from 'oraksil/parts';
import { type LevelName, levels } from '../../assets/house.ts';
import { stepBag } from './bag.ts';
import { createEnemy, meetEnemies, moveEnemies } from './enemies.ts';
import { createHero, moveHero, swingBroom } from './hero.ts';
import { doorChanges, remaining, roomAt } from './rooms.ts';
import { restAtLantern, save, startingPoint } from './save.ts';
import { CHANNELS, EVENTS, type GameSetup, type GameTick, SCREEN, type State } from './state.ts';
import { stepStory } from './story.ts';
import { collectPickups, openDoors } from './things.ts';
import { TUNING } from './tuning.ts';

/** How far the camera looks down in a conversation, so that the box covers nobody. */
const TALK_SHIFT = 40;
/** How long the hero lies still before the game is over. */
const FAINT_TICKS = 60;

function start(setup: GameSetup): State {
  const progress = save.read(setup) ?? { lantern: null, done: [], bag: [], score: 0 };
  const point = startingPoint(progress);
  const state: State = {
    progress,
    room: roomAt(point) as LevelName,
    roomTicks: 0,
    changes: {},
    hero: createHero(point, setup.tuning.hearts),
    enemies: [],
    isResting: progress.lantern !== null,
    dialogue: createDialogue(),
    menu: null,
    camera: createCamera(SCREEN),
    transition: createTransition<LevelName>(12),
    ending: null,
    hasWon: false,
  };
  enterRoom(state, state.room);
  return state;
}

function enterRoom(state: State, room: LevelName): void {
  state.room = room;
  state.roomTicks = 0;
  state.changes = doorChanges(room, state.progress);
  state.enemies = remaining(state, 'enemy').map(createEnemy);
  resetCamera(state.camera);
  moveCamera(state);
}

/** Walking off a room's edge leads to whichever room lies there in LDtk's world. */
function leaveRoom({ hero, room, transition }: State): void {
  const next = roomAt(centreOf(hero));
  if (next === undefined) keepInside(hero, levels[room]);
  else if (next !== room) startTransition(transition, next);
}

function moveCamera({ camera, hero, room, dialogue }: State): void {
  const shift = dialogue.line === null ? 0 : TALK_SHIFT;
  const { x, y } = centreOf(hero);
  const bounds = { ...levels[room], height: levels[room].height + shift };
  followCamera(camera, { x, y: y + shift }, { zoom: 2, speed: 0.15, bounds });
}

function playEnding(state: State, ending: Tween, tick: GameTick): void {
  if (!isTweenDone(ending, tick.now)) return;
  state.progress.score += Math.max(tick.tuning.bonusSeconds - Math.floor(tick.now / TICKS_PER_SECOND), 0);
  state.hasWon = true;
  save.erase(tick);
}

function explore(state: State, tick: GameTick): void {
  moveHero(state, tick);
  swingBroom(state, tick);
  moveEnemies(state, tick);
  collectPickups(state, tick);
  openDoors(state, tick);
  restAtLantern(state, tick);
  leaveRoom(state);
  meetEnemies(state, tick);
}

/** One thing happens at a time: the house stands still for the ending, a change of room, a conversation and the bag. */
function step(state: State, tick: GameTick): void {
  const { hero, ending, transition } = state;
  state.roomTicks++;
  const nextRoom = stepTransition(transition);
  if (nextRoom) enterRoom(state, nextRoom);
  if (ending) playEnding(state, ending, tick);
  else if (hero.hearts === 0) hero.sinceHit++;
  else if (transition.to === null) {
    const isBusy = (state.dialogue.line === null && stepBag(state, tick)) || stepStory(state, tick);
    if (isBusy) hero.walkTicks = 0;
    else explore(state, tick);
  }
  moveCamera(state);
}

function status({ progress: { score }, hero, hasWon }: State): Status {
  if (hasWon) return { score, outcome: 'won' };
  return { score, outcome: hero.hearts === 0 && hero.sinceHit >= FAINT_TICKS ? 'lost' : 'playing' };
}

export const game = defineGame({
  id: 'dokkaebi-house',
  size: SCREEN,
  channels: CHANNELS,
  events: EVENTS,
  modes: { arcade: { revision: 1, tuning: TUNING, medals: [500, 900, 1150] } },
  start,
  step,
  status,
  observe: ({ hero, progress }) => [hero.x, hero.y, hero.hearts, progress.done.length],
});
