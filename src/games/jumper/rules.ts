import { defineGame, millisecondsAt, type Setup, type Status } from 'oraksil';
import { fire, moveBullets } from './bullets.ts';
import { FIRST_VIEW, scrollView } from './camera.ts';
import { extendCourse, livelyFlight, newLedge, plainFlight } from './course.ts';
import { meetEnemies, moveEnemies } from './enemies.ts';
import { catchFall, ENDING_TICKS, playEnding } from './hearts.ts';
import { moveLedges, scorePassedLedges, wearLedge } from './ledges.ts';
import { announceMeteors, meetMeteors, moveMeteors, refillShower } from './meteors.ts';
import { approachMoon } from './moon.ts';
import { takePickups } from './pickups.ts';
import { animateRabbit, moveRabbit, newRabbit, poseRabbit } from './rabbit.ts';
import { channels, events, type JumperTick, type JumperTuning, SCREEN, type State } from './state.ts';
import { arcade, classic } from './tuning.ts';

function newState(tuning: JumperTuning): State {
  return {
    clock: 0,
    rabbit: newRabbit({ x: SCREEN.width / 2, y: 0 }),
    camera: { x: 0, y: FIRST_VIEW },
    ledges: [{ ...newLedge('ground', -SCREEN.width, 0, 3 * SCREEN.width), passed: true }],
    flights: 0,
    bullets: [],
    meteors: [],
    meteorWait: tuning.meteorInterval,
    slow: 0,
    enemies: [],
    pickups: [],
    hearts: tuning.hearts,
    cakes: 0,
    combo: 0,
    height: 0,
    moon: 'far',
    moonAt: 0,
    score: 0,
    ending: 0,
  };
}

function startClassic(setup: Setup<JumperTuning>): State {
  const state = newState(setup.tuning);
  extendCourse(state, setup, plainFlight);
  return state;
}

function stepClassic(state: State, tick: JumperTick): void {
  state.clock = tick.now;
  moveMeteors(state, tick);
  moveBullets(state, tick);
  refillShower(state, tick);
  if (state.hearts === 0) {
    playEnding(state, tick);
    return;
  }
  animateRabbit(state.rabbit, millisecondsAt(tick.now));
  moveRabbit(state, tick);
  fire(state, tick);
  scorePassedLedges(state, tick);
  meetMeteors(state, tick);
  catchFall(state, tick);
  scrollView(state);
  extendCourse(state, tick, plainFlight);
}

function startArcade(setup: Setup<JumperTuning>): State {
  const state = newState(setup.tuning);
  extendCourse(state, setup, livelyFlight);
  return state;
}

function stepArcade(state: State, tick: JumperTick): void {
  state.clock = tick.now;
  moveLedges(state, tick);
  moveEnemies(state, tick);
  moveMeteors(state, tick);
  moveBullets(state, tick);
  if (state.hearts === 0) {
    playEnding(state, tick);
    return;
  }
  const floor = moveRabbit(state, tick);
  poseRabbit(state.rabbit, tick);
  wearLedge(floor, tick);
  fire(state, tick);
  scorePassedLedges(state, tick);
  takePickups(state, tick);
  approachMoon(state, floor, tick);
  announceMeteors(state, tick);
  meetEnemies(state, tick);
  meetMeteors(state, tick);
  catchFall(state, tick);
  scrollView(state);
  extendCourse(state, tick, livelyFlight);
}

function status({ score, ending }: State): Status {
  return { score, outcome: ending < ENDING_TICKS ? 'playing' : 'lost' };
}

export const jumper = defineGame({
  id: 'jumper',
  size: SCREEN,
  channels,
  events,
  modes: {
    arcade: { revision: 1, tuning: arcade, start: startArcade, step: stepArcade, medals: [1500, 5000, 12_000] },
    classic: { revision: 1, tuning: classic, start: startClassic, step: stepClassic, medals: [150, 500, 1200] },
  },
  status,
  observe: ({ rabbit, hearts, cakes }) => [rabbit.x, rabbit.y, hearts, cakes],
});
