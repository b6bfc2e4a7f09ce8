import { defineBot, defineGame, defineSave } from 'oraksil';

const TOP = 5;
export const progress = defineSave((save) => (save.floor < TOP ? save : undefined));

/** Saves on each floor, and erases its save at the top. A recorded replay depends on these rules. */
export const climber = defineGame({
  id: 'climber',
  size: { width: 200, height: 200 },
  channels: { up: 'button', down: 'button' },
  modes: { arcade: { revision: 1, tuning: {} } },
  start: (setup) => ({ floor: 0, bag: [], ...progress.read(setup), hasFallen: false }),
  step(state, tick) {
    state.hasFallen = tick.input.down;
    if (!tick.pressed('up')) return;
    state.floor++;
    state.bag.push(tick.random('finds').pick(['떡', 'rope', 'key']));
    if (state.floor < TOP) progress.write(tick, { floor: state.floor, bag: state.bag });
    else progress.erase(tick);
  },
  status: ({ floor, hasFallen }) => ({ score: floor, outcome: hasFallen ? 'lost' : floor < TOP ? 'playing' : 'won' }),
});

export const bot = defineBot(climber, {
  see: () => ({}),
  begin: () => ({ decide: (_, { held }) => ({ up: !held.up }) }),
  goals: { arcade: { name: 'the top', within: 600, reached: ({ floor }) => floor === TOP } },
});
