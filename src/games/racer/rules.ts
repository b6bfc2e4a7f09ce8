import { approach, defineGame, type Setup } from 'oraksil';
import { planAhead } from './course.ts';
import { resolveHits, shoveCars } from './crashes.ts';
import { serveFares } from './fares.ts';
import { bounceOverlappingCars, driveFreely, reportBounce, spawnCar } from './free-traffic.ts';
import { crossHazards, scrollHazards, windOn } from './hazards.ts';
import { LANES, laneX, SCREEN, stageAt, TAXI_SIZE, TAXI_Y } from './road.ts';
import { beginStage, coolCombo, scoreDistance, scoreForStage, scoreNearMisses } from './scoring.ts';
import { channels, events, type RacerTick, type RacerTuning, type State, type Taxi } from './state.ts';
import { newTaxi, steerFreely, steerOnRoad, workPedals } from './taxi.ts';
import { driveTraffic } from './traffic.ts';
import { arcade, classic } from './tuning.ts';

/** Pixels a tick that Classic's road rolls by: a little more than its fastest car. */
const classicRoadSpeed = (stage: number): number => Math.min(stage + 8, 18);

function setOut(taxi: Taxi, tuning: RacerTuning): State {
  const road = { cars: [], hazards: [], stops: [], odometer: 0, planned: 0, stage: 1, stageAt: 0 };
  const tally = { score: 0, lives: tuning.lives, crashes: 0, fares: 0, combo: 0, comboTicks: 0 };
  return { taxi, ...road, ...tally, ending: tuning.endingTicks };
}

/** The wreck slides to a halt, and the traffic stops with it. */
function rollToAHalt(state: State): void {
  const { taxi } = state;
  state.ending--;
  taxi.speed = approach(taxi.speed, 0, 0.2);
  state.odometer += taxi.speed;
  for (const thing of [...state.hazards, ...state.stops]) thing.y += taxi.speed;
  for (const car of state.cars) car.y += taxi.speed * car.closing;
}

function startClassic({ course, tuning }: Setup<RacerTuning>): State {
  const state = setOut(newTaxi(275, 650, classicRoadSpeed(1)), tuning);
  while (state.planned < tuning.cars) state.cars.push(spawnCar(course('car', state.planned++), 1));
  return state;
}

function stepClassic(state: State, tick: RacerTick): void {
  if (state.lives === 0) {
    rollToAHalt(state);
    return;
  }
  state.taxi.speed = classicRoadSpeed(state.stage);
  state.odometer += state.taxi.speed;
  steerFreely(state.taxi, tick.input, tick.tuning);
  driveFreely(state.cars, () => {
    state.score += tick.tuning.passPoints;
    tick.emit('passed');
    return spawnCar(tick.course('car', state.planned++), state.stage);
  });
  bounceOverlappingCars(state.cars, (index) => reportBounce(state.cars[index], tick));
  shoveCars(state, tick);
  if (state.score >= scoreForStage(state.stage + 1)) beginStage(state, state.stage + 1, tick);
}

function startArcade(setup: Setup<RacerTuning>): State {
  const { tuning } = setup;
  const taxi = newTaxi(laneX((LANES - 1) / 2, TAXI_SIZE.width), TAXI_Y, tuning.topSpeed * tuning.crawlShare);
  const state = setOut(taxi, tuning);
  planAhead(state, setup);
  return state;
}

function stepArcade(state: State, tick: RacerTick): void {
  if (state.lives === 0) {
    rollToAHalt(state);
    return;
  }
  const { input, tuning } = tick;
  workPedals(state, tick);
  steerOnRoad(state.taxi, Number(input.right) - Number(input.left), windOn(state.taxi, state.hazards, tuning), tuning);
  planAhead(state, tick);
  driveTraffic(state, tick);
  scrollHazards(state);
  crossHazards(state, tick);
  resolveHits(state, tick);
  serveFares(state, tick);
  scoreDistance(state, tick);
  scoreNearMisses(state, tick);
  coolCombo(state, tick);
  beginStage(state, stageAt(state.odometer), tick);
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
  status: ({ score, ending }: State) => ({ score, outcome: ending > 0 ? 'playing' : 'lost' }),
  observe: ({ taxi, odometer, lives }) => [taxi.x, taxi.y, odometer, lives],
});
