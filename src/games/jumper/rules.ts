import { defineGame, millisecondsAt, type Setup } from 'oraksil';
import { fire, moveBullets } from './bullets.ts';
import { extendCourse, livelyFlight, newLedge, plainFlight } from './course.ts';
import { meetEnemies, moveEnemies } from './enemies.ts';
import { catchFall, ENDING_TICKS, tumble } from './hearts.ts';
import { moveLedges, scorePassedLedges, wearLedge } from './ledges.ts';
import { announceMeteors, meetMeteors, moveMeteors, refillShower } from './meteors.ts';
import { approachMoon, takePickups } from './pickups.ts';
import { animateRabbit, moveRabbit, newRabbit, poseRabbit } from './rabbit.ts';
import { channels, events, HEIGHT, type JumperTick, type JumperTuning, type State, WIDTH } from './state.ts';
import { arcade, classic } from './tuning.ts';

/** The top of the view at the start, which leaves the ground near its foot. */
export const FIRST_VIEW = 90 - HEIGHT;

function start(setup: Setup<JumperTuning>, flightAt: typeof plainFlight): State {
  const state: State = {
    clock: 0,
    rabbit: newRabbit({ x: WIDTH / 2, y: 0 }),
    camera: { x: 0, y: FIRST_VIEW },
    ledges: [{ ...newLedge('ground', -WIDTH, 0, 3 * WIDTH), passed: true }],
    flights: 0,
    bullets: [],
    meteors: [],
    meteorWait: setup.tuning.meteorInterval,
    slow: 0,
    enemies: [],
    pickups: [],
    hearts: setup.tuning.hearts,
    cakes: 0,
    combo: 0,
    height: 0,
    moon: 'far',
    moonAt: 0,
    score: 0,
    ending: 0,
  };
  extendCourse(state, setup, flightAt);
  return state;
}

/** The view rises once the rabbit is above half height, and never sinks. */
function scrollView({ camera, rabbit }: State): void {
  camera.y = Math.min(camera.y, rabbit.y - HEIGHT / 2);
}

function stepClassic(state: State, tick: JumperTick): void {
  state.clock = tick.now;
  moveMeteors(state, tick);
  moveBullets(state, tick);
  refillShower(state, tick);
  if (state.hearts === 0) {
    tumble(state, tick);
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

function stepArcade(state: State, tick: JumperTick): void {
  state.clock = tick.now;
  moveLedges(state, tick);
  moveEnemies(state, tick);
  moveMeteors(state, tick);
  moveBullets(state, tick);
  if (state.hearts === 0) {
    tumble(state, tick);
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

export const jumper = defineGame({
  id: 'jumper',
  size: { width: WIDTH, height: HEIGHT },
  channels,
  events,
  modes: {
    arcade: {
      revision: 1,
      tuning: arcade,
      medals: [1500, 5000, 12_000],
      start: (setup): State => start(setup, livelyFlight),
      step: stepArcade,
    },
    classic: {
      revision: 1,
      tuning: classic,
      medals: [150, 500, 1200],
      start: (setup): State => start(setup, plainFlight),
      step: stepClassic,
    },
  },
  status: (state) => ({ score: state.score, outcome: state.ending < ENDING_TICKS ? 'playing' : 'lost' }),
  observe: ({ rabbit, hearts, cakes }) => [rabbit.x, rabbit.y, hearts, cakes],
});
