import { defineGame, type Setup, type Status } from 'oraksil';
import { planAhead } from './course.ts';
import { playEnding, resolveHits, shoveCars } from './crashes.ts';
import { serveFares } from './fares.ts';
import { classicRoadSpeed, driveFreeTraffic, jostleCars, rollRoad, spawnCar } from './free-traffic.ts';
import { crossHazards, scrollHazards, windOn } from './hazards.ts';
import { LANES, laneX, SCREEN, TAXI_SIZE, TAXI_Y } from './road.ts';
import { advanceStageByDistance, advanceStageByScore, coolCombo, scoreDistance, scoreNearMisses } from './scoring.ts';
import { channels, events, type RacerTick, type RacerTuning, type State, type Taxi } from './state.ts';
import { newTaxi, steerFreely, steerTaxi, workPedals } from './taxi.ts';
import { driveTraffic } from './traffic.ts';
import { arcade, classic } from './tuning.ts';

function newState(taxi: Taxi, tuning: RacerTuning): State {
  const road = { cars: [], hazards: [], stops: [], odometer: 0, planned: 0, stage: 1, stageAt: 0 };
  const tally = { score: 0, lives: tuning.lives, crashes: 0, fares: 0, combo: 0, comboTicks: 0 };
  return { taxi, ...road, ...tally, ending: tuning.endingTicks };
}

function startClassic({ course, tuning }: Setup<RacerTuning>): State {
  const state = newState(newTaxi(275, 650, classicRoadSpeed(1)), tuning);
  while (state.planned < tuning.cars) state.cars.push(spawnCar(course('car', state.planned++), 1));
  return state;
}

function stepClassic(state: State, tick: RacerTick): void {
  if (state.lives === 0) {
    playEnding(state);
    return;
  }
  rollRoad(state);
  steerFreely(state.taxi, tick.input, tick.tuning);
  driveFreeTraffic(state, tick);
  jostleCars(state, tick);
  shoveCars(state, tick);
  advanceStageByScore(state, tick);
}

function startArcade(setup: Setup<RacerTuning>): State {
  const { tuning } = setup;
  const taxi = newTaxi(laneX((LANES - 1) / 2, TAXI_SIZE.width), TAXI_Y, tuning.topSpeed * tuning.crawlShare);
  const state = newState(taxi, tuning);
  planAhead(state, setup);
  return state;
}

function stepArcade(state: State, tick: RacerTick): void {
  if (state.lives === 0) {
    playEnding(state);
    return;
  }
  workPedals(state, tick);
  steerTaxi(state, tick, windOn(state.taxi, state.hazards, tick.tuning));
  planAhead(state, tick);
  driveTraffic(state, tick);
  scrollHazards(state);
  crossHazards(state, tick);
  resolveHits(state, tick);
  serveFares(state, tick);
  scoreDistance(state, tick);
  scoreNearMisses(state, tick);
  coolCombo(state, tick);
  advanceStageByDistance(state, tick);
}

function status({ score, ending }: State): Status {
  return { score, outcome: ending > 0 ? 'playing' : 'lost' };
}

export const racer = defineGame({
  id: 'racer',
  size: { width: SCREEN.width, height: SCREEN.height },
  channels,
  events,
  modes: {
    arcade: { revision: 1, tuning: arcade, start: startArcade, step: stepArcade, medals: [3000, 20_000, 60_000] },
    classic: { revision: 1, tuning: classic, start: startClassic, step: stepClassic, medals: [500, 2000, 7000] },
  },
  status,
  observe: ({ taxi, odometer, lives }) => [taxi.x, taxi.y, odometer, lives],
});
