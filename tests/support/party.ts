import { defineGame, seededRandom } from 'oraksil';
import { setupOf } from 'oraksil/net';
import { SimulatedNetwork } from '../../src/net/simulation/network.ts';
import { outOfStep, startSimulatedMatch } from '../../src/net/simulation/simulate-match.ts';
import { SimulatedPlayer } from '../../src/net/simulation/simulated-player.ts';

/** Each player walks along a line, and drops a random number of points at each press. Every input changes the state. */
export function walkers({ ticks = 600, players = 2, step = undefined, revision = 1, options = {} } = {}) {
  return defineGame({
    id: 'walkers',
    size: { width: 100, height: 100 },
    players,
    options,
    channels: { move: 'stick', drop: 'button' },
    events: ['dropped'],
    modes: { arcade: { revision, tuning: { ticks } } },
    start: () => ({ walkers: Array.from({ length: players }, () => ({ x: 0, y: 0 })), score: 0, isOver: false }),
    step(state, tick) {
      for (const [player, walker] of state.walkers.entries()) {
        walker.x += tick.inputs[player].move.x;
        if (!tick.pressed('drop', player)) continue;
        state.score += tick.random('drops').int(1, 9);
        tick.emit('dropped', walker, player);
      }
      state.isOver = tick.now >= tick.tuning.ticks;
      step?.(state, tick);
    },
    status: ({ score, isOver }) => ({ score, outcome: isOver ? 'won' : 'playing' }),
    observe: (state) => state.walkers.map(({ x }) => x),
  });
}

/** A room on a simulated network, with some players in it. */
export function party(
  game,
  { count = 2, latencyMs = 100, jitterMs = 20, seed = 1, bot, mode, limits, rates = [] } = {},
) {
  const network = new SimulatedNetwork(seededRandom(seed, 'party'), limits);
  const players = [];
  const wait = (ms) => network.runUntil(network.time + ms);
  const room = {
    network,
    players,
    wait,
    join(options = {}) {
      const index = players.length;
      const line = { delayMs: latencyMs / 2, jitterMs: jitterMs / 2 };
      const create = index === 0 ? setupOf(game, { mode }) : undefined;
      players.push(
        new SimulatedPlayer(network, {
          game,
          bot,
          line,
          create,
          name: `P${index}`,
          clockRate: rates[index],
          ...options,
        }),
      );
      wait(2 * (latencyMs + jitterMs) + 20);
      return players[index];
    },
    until(holds, mostMs = 120_000) {
      const deadline = network.time + mostMs;
      while (!holds()) {
        if (network.time > deadline) throw new Error(`Still not so after ${mostMs} ms: ${holds}`);
        wait(5);
      }
    },
    /** Plays up to this tick of a new match. */
    start(tick = 1, who = players) {
      startSimulatedMatch(network, who);
      room.until(() => who[0].client.match.now >= tick);
    },
    /** Plays to the end, and gives how it ended and how many are not on the replay's state. */
    finish(who = players) {
      room.until(() =>
        who.every(({ client }) => client.room?.match.end && (client.match?.isOver || client.match?.isStopped)),
      );
      return [who[0].client.room.match.end.reason, outOfStep(who.map(({ client }) => client.match)).length];
    },
  };
  while (players.length < count) room.join();
  return room;
}

export const AGREED = ['finished', 0];
