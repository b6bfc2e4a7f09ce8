import type { State } from '../../src/games/shooter/arcade/state.ts';
import type { MissionPlayer } from '../record-missions.ts';

export const players: Record<string, MissionPlayer> = {
  // The bot is never hit, so it is never saved. This one keeps still until it is hit, and then bombs.
  still: { begin: (run) => () => [{ fire: true, bomb: (run.state as State).cranes[0].dyingTicks > 0 }] },
};
