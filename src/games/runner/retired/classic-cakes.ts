import { counted, defineGame, type SetupOf } from 'oraksil';
import { game, type State } from '../classic/rules.ts';

export interface StateWithCakes extends State {
  cakes: number;
}

const { revision, medals, tuning: classicTuning } = game.modes.classic;
const tuning = { ...classicTuning, firstCakes: counted(0, 0, 9) };

/**
 * Classic as the arcade records it. It was released with Arcade's checksum, which ends with the tiger's x and the
 * number of rice cakes. Classic has neither, so they change nothing in play, but its replays are checked against both.
 */
export const classicWithCakes = defineGame({
  id: game.id,
  size: game.size,
  channels: game.channels,
  events: game.events,
  modes: { classic: { revision, medals, tuning } },
  start: (setup: SetupOf<typeof tuning>): StateWithCakes => ({
    ...(game.start?.(setup) as State),
    cakes: setup.tuning.firstCakes,
  }),
  step: (state, tick) => game.step?.(state, tick),
  status: (state) => game.status(state),
  observe: (state) => [...(game.observe?.(state) ?? []), 0, state.cakes],
});
