import { defineGame, type Setup, type Status } from 'oraksil';
import { SCREEN, START_CAMERA_Y } from '../sizes.ts';
import { fire, moveBullets } from './bullets.ts';
import { scrollCamera } from './camera.ts';
import { extendCourse, newPlatform } from './course.ts';
import { collideWithEnemies, moveEnemies } from './enemies.ts';
import { ENDING_TICKS, playEnding, resolveFall } from './hearts.ts';
import { announceMeteors, collideWithMeteors, moveMeteors } from './meteors.ts';
import { updateMoon } from './moon.ts';
import { takePickups } from './pickups.ts';
import { movePlatforms, scorePassedPlatforms, stepOnPlatform } from './platforms.ts';
import { animateRabbit, moveRabbit, newRabbit } from './rabbit.ts';
import { channels, events, type JumperTick, type JumperTuning, type State } from './state.ts';
import { TUNING } from './tuning.ts';

function start(setup: Setup<JumperTuning>): State {
  const { tuning } = setup;
  const state: State = {
    clock: 0,
    rabbit: newRabbit({ x: SCREEN.width / 2, y: 0 }),
    camera: { x: 0, y: START_CAMERA_Y },
    platforms: [{ ...newPlatform('ground', -SCREEN.width, 0, 3 * SCREEN.width), isPassed: true }],
    sectionsBuilt: 0,
    bullets: [],
    meteors: [],
    meteorWaitTicks: tuning.meteorInterval,
    slowTicksLeft: 0,
    enemies: [],
    pickups: [],
    hearts: tuning.hearts,
    cakes: 0,
    combo: 0,
    height: 0,
    moon: 'far',
    moonAt: 0,
    score: 0,
    endingTicks: 0,
  };
  extendCourse(state, setup);
  return state;
}

function step(state: State, tick: JumperTick): void {
  state.clock = tick.now;
  movePlatforms(state, tick);
  moveEnemies(state, tick);
  moveMeteors(state, tick);
  moveBullets(state, tick);
  if (state.hearts === 0) {
    playEnding(state, tick);
    return;
  }
  const floor = moveRabbit(state, tick);
  animateRabbit(state.rabbit, tick);
  stepOnPlatform(floor, tick);
  fire(state, tick);
  scorePassedPlatforms(state, tick);
  takePickups(state, tick);
  updateMoon(state, floor, tick);
  announceMeteors(state, tick);
  collideWithEnemies(state, tick);
  collideWithMeteors(state, tick);
  resolveFall(state, tick);
  scrollCamera(state);
  extendCourse(state, tick);
}

function status({ score, endingTicks }: State): Status {
  return { score, outcome: endingTicks < ENDING_TICKS ? 'playing' : 'lost' };
}

export const game = defineGame({
  id: 'jumper',
  size: SCREEN,
  channels,
  events,
  modes: { arcade: { revision: 2, tuning: TUNING, medals: [1500, 5000, 13_500] } },
  start,
  step,
  status,
  observe: ({ rabbit, hearts, cakes }) => [rabbit.x, rabbit.y, hearts, cakes],
});
