import { describe, expect, test } from 'vitest';
import { ROAD } from '../../../src/games/racer/arcade/road.ts';
import { DISTRICT_LENGTH } from '../../../src/games/racer/sizes.ts';
import { addCar, addHazard, drive, emptyRoad, oncoming } from './road.ts';

describe('the pedals', () => {
  test.each([
    [{ up: true }, 12, 4],
    [{}, 12 * 0.76, 2],
    [{ down: true }, 12 * 0.48, 1],
  ])('%o settles at speed %d, where the road scores %i times over', (input, speed, multiplier) => {
    const run = emptyRoad();
    drive(run, input, 100);
    const { score, odometer } = run.state;
    drive(run, input, 500);
    expect(run.state.taxi.speed).toBeCloseTo(speed);
    expect((run.state.score - score) / ((run.state.odometer - odometer) / 40)).toBeCloseTo(multiplier, 1);
  });

  test('each district raises the top speed, up to 18', () => {
    const topSpeedIn = (district) => {
      const run = emptyRoad();
      run.state.odometer = district * DISTRICT_LENGTH;
      drive(run, { up: true }, 200);
      return run.state.taxi.speed;
    };
    expect([0, 1, 3, 20].map(topSpeedIn)).toEqual([12, 13, 15, 18]);
  });

  test('the kerbs hold the taxi and do it no harm', () => {
    const run = emptyRoad();
    drive(run, { left: true }, 90);
    expect(run.state.taxi.x).toBe(ROAD.x);
    drive(run, { right: true }, 90);
    expect([run.state.taxi.x + 40, run.state.lives]).toEqual([ROAD.x + ROAD.width, 3]);
  });
});

test('a new district is announced with its stage number', () => {
  const run = emptyRoad();
  run.state.odometer = DISTRICT_LENGTH;
  drive(run, {});
  expect(run.events).toMatchObject([{ name: 'stageBegan', value: 2 }]);
});

describe('near misses', () => {
  test.each([
    [53, 1],
    [-53, 1],
    [54, 0],
  ])('a car passed %i pixels aside counts as %i', (aside, combo) => {
    const run = emptyRoad();
    addCar(run, aside);
    drive(run, {}, 60);
    expect(run.state.combo).toBe(combo);
  });

  test('each one is worth more than the last, and the combo decays a step at a time', () => {
    const run = emptyRoad();
    const points = [];
    for (const ahead of [20, 220, 420]) addCar(run, 45, ahead);
    while (points.length < 3 && run.now < 300) {
      run.step({});
      points.push(...run.events.filter(({ name }) => name === 'scored').map(({ value }) => value));
    }
    expect(points).toEqual([20, 40, 60]);
    const combos = [1, 2, 3].map(() => drive(run, {}, run.tuning.comboTicks) && run.state.combo);
    expect(combos).toEqual([2, 1, 0]);
  });

  test('a protected taxi earns none', () => {
    const run = emptyRoad();
    run.state.taxi.safeTicks = 100;
    addCar(run, 45);
    expect(drive(run, {}, 60)).not.toContain('nearMiss');
  });
});

describe('hits', () => {
  test('a glance is a skid that costs the combo and no life, and steering comes back', () => {
    const run = emptyRoad();
    Object.assign(run.state, { combo: 4, comboTicks: 999 });
    const { x } = run.state.taxi;
    addCar(run, 26);
    expect(drive(run, {}, 10)).toContain('glanced');
    expect(run.state.taxi.skidTicks).toBeGreaterThan(0);
    expect(drive(run, {}, 60)).not.toContain('nearMiss');
    expect(run.state).toMatchObject({ lives: 3, combo: 0, taxi: { skidTicks: 0, vx: 0 } });
    expect(run.state.taxi.x).toBeLessThan(x);
  });

  test('steering into the side of a car is only ever a glance', () => {
    const run = emptyRoad();
    addCar(run, 50, -30);
    expect(drive(run, { right: true }, 25)).toContain('glanced');
    expect(run.state.lives).toBe(3);
  });

  test('a deeper hit costs a life, and protects the taxi for a while and no longer', () => {
    const run = emptyRoad();
    addCar(run, 25);
    addCar(run, 0, 250);
    drive(run, {}, run.tuning.safeTicks + 10);
    expect(run.state.lives).toBe(2);
    addCar(run, 0);
    drive(run, {}, 20);
    expect(run.state.lives).toBe(1);
  });

  test('the last crash plays out before the run is lost', () => {
    const run = emptyRoad({ lives: 1 });
    addCar(run, 0);
    expect(drive(run, {}, 20)).toContain('wrecked');
    const { score } = run.state;
    expect(run.status.outcome).toBe('playing');
    drive(run, { up: true }, run.tuning.endingTicks);
    expect(run.status).toEqual({ score, outcome: 'lost' });
  });
});

describe('hazards', () => {
  test.each(['works', 'crates'])('driving into %s is a crash', (kind) => {
    const run = emptyRoad();
    addHazard(run, kind);
    drive(run, {}, 30);
    expect(run.state.lives).toBe(2);
  });

  test('oil takes the steering away for a moment', () => {
    const steered = (kinds) => {
      const run = emptyRoad();
      for (const kind of kinds) addHazard(run, kind);
      drive(run, {}, 4);
      const { x } = run.state.taxi;
      drive(run, { left: true }, 12);
      return x - run.state.taxi.x;
    };
    expect(steered(['oil'])).toBeLessThan(steered([]) / 3);
  });

  test('a puddle slows the taxi to a crawl', () => {
    const run = emptyRoad();
    addHazard(run, 'puddle');
    drive(run, { up: true }, 4);
    expect(run.state.taxi.speed).toBeLessThan(6);
  });

  test.each([
    ['gustLeft', -1],
    ['gustRight', 1],
  ])('%s pushes the taxi, and can be steered against', (kind, direction) => {
    const moved = (input) => {
      const run = emptyRoad();
      const { x } = run.state.taxi;
      addHazard(run, kind, 900);
      drive(run, input, 12);
      return Math.sign(run.state.taxi.x - x);
    };
    expect([moved({}), moved(direction < 0 ? { right: true } : { left: true })]).toEqual([direction, -direction]);
  });
});

describe('fares', () => {
  const passStop = (run, input, aside = -12) => {
    run.state.stops.push({ width: 64, height: 420, isServed: false, ...oncoming(run, { aside }) });
    return drive(run, input, 110);
  };

  test('a fare gets in only if the taxi is in the bay and crawling', () => {
    expect(passStop(emptyRoad(), {})).not.toContain('pickedUp');
    expect(passStop(emptyRoad(), { down: true }, 30)).not.toContain('pickedUp');
    expect(passStop(emptyRoad(), { down: true })).toContain('pickedUp');
  });

  test('the next stop pays the fare, and a missed one keeps the passenger', () => {
    const run = emptyRoad();
    expect(passStop(run, { down: true })).not.toContain('droppedOff');
    drive(run, { up: true }, 60);
    passStop(run, { up: true });
    const { score } = run.state;
    expect(passStop(run, { down: true })).toContain('droppedOff');
    expect(run.state.score - score).toBeGreaterThan(1000);
    expect(run.state).toMatchObject({ fares: 1, taxi: { hasPassenger: false } });
  });

  test('every fourth fare brings a life, up to five', () => {
    const run = emptyRoad();
    const lives = Array.from({ length: 12 }, () => {
      passStop(run, { down: true });
      passStop(run, { down: true });
      return run.state.lives;
    });
    expect(lives).toEqual([3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5]);
  });
});
