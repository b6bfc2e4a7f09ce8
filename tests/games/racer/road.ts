import { Run } from 'oraksil';
import { newCar } from '../../../src/games/racer/arcade/cars.ts';
import { game } from '../../../src/games/racer/arcade/rules.ts';

/** An Arcade run at cruising speed, on a road that holds only what a test puts there. */
export function emptyRoad(tuning = {}) {
  const run = new Run(game, { tuning });
  Object.assign(run.state, { cars: [], hazards: [], stops: [], sectionsPlanned: 1_000_000 });
  run.state.taxi.speed = run.tuning.topSpeed * run.tuning.cruiseShare;
  return run;
}

/** The fields of something whose lower edge is `ahead` pixels in front of the taxi, and `aside` to its right. */
export function oncoming({ state }, { aside = 0, ahead = 20, closingRate = 1 }) {
  return {
    x: state.taxi.x + aside,
    y: 0,
    closingRate,
    entersAt: state.odometer - (state.taxi.y - ahead) / closingRate,
  };
}

/** Adds a saloon, which is as wide as the taxi. */
export function addCar(run, aside, ahead = 20) {
  const position = oncoming(run, { aside, ahead, closingRate: 0.5 });
  const car = { ...newCar(0), ...position, fromX: position.x };
  run.state.cars.push(car);
  return car;
}

export function addHazard(run, kind, height = 50) {
  run.state.hazards.push({ kind, width: 40, height, wasHit: false, ...oncoming(run, {}) });
}

/** Holds an input for some ticks, and gives the names of the events that came of it. */
export function drive(run, input, ticks = 1) {
  const names = [];
  for (let tick = 0; tick < ticks; tick++) {
    run.step(input);
    names.push(...run.events.map(({ name }) => name));
  }
  return names;
}
