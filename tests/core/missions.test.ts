import { defineGame, defineMissions, MissionTracker, missionsIn, Run, replayOf } from 'oraksil';
import { expect, test } from 'vitest';

const EVENTS = ['stomp', 'land', 'bomb'];

/** Each button emits the event of its name. */
const game = defineGame({
  id: 'echo',
  size: { width: 100, height: 100 },
  channels: { stomp: 'button', land: 'button', bomb: 'button' },
  events: EVENTS,
  modes: { arcade: { revision: 1, tuning: {} } },
  start: () => ({ events: 0 }),
  step(state, { input, emit }) {
    for (const name of EVENTS) if (input[name]) emit(name, undefined, ++state.events);
  },
  status: () => ({ score: 0, outcome: 'playing' }),
});

function progressOf(mission, script) {
  const run = new Run(game);
  for (const name of script.split(' ')) run.step({ [name]: true });
  return missionsIn(game, [{ id: 'm', ...mission }], replayOf(run))[0];
}

test.each([
  [{ count: 'stomp' }, 'land stomp', 2],
  [{ count: 'stomp' }, 'land bomb', undefined],
  [{ count: ['stomp', 'bomb'], times: 2 }, 'bomb land stomp', 3],
  [{ count: 'stomp', times: 2, resetOn: ['land'] }, 'stomp land stomp', undefined],
  [{ count: 'stomp', times: 2, resetOn: ['land'] }, 'stomp land stomp stomp', 4],
  [{ count: 'stomp', without: ['bomb'] }, 'bomb land stomp', undefined],
  [{ count: 'stomp', without: ['bomb'], resetOn: ['land'] }, 'bomb stomp land stomp', 4],
  [{ count: 'land', without: ['bomb'], resetOn: ['land'] }, 'bomb land land', 3],
  [{ count: 'stomp', when: ({ value }, state) => value === 3 && state.events === 3 }, 'stomp stomp stomp', 3],
])('%j after "%s" is done at tick %s', (mission, script, doneAt) => {
  expect(progressOf(mission, script).doneAt).toBe(doneAt);
});

test('the best count outlasts a reset', () => {
  expect(progressOf({ count: 'stomp', times: 3, resetOn: ['land'] }, 'stomp stomp land stomp')).toMatchObject({
    count: 1,
    best: 2,
    needed: 3,
  });
});

test('a mission is announced once', () => {
  const run = new Run(game);
  const tracker = new MissionTracker([{ id: 'one', count: 'stomp' }]);
  const announced = [1, 2].map(() => {
    run.step({ stomp: true });
    return tracker.update(run).map(({ id }) => id);
  });
  expect(announced).toEqual([['one'], []]);
});

test('two missions may not share an id', () => {
  expect(() => defineMissions(game, [{ id: 'a' }, { id: 'a' }])).toThrow('have the id "a"');
});
