import { type RunOptions, seededRandom } from 'oraksil';
import type { View } from 'oraksil/browser';
import { type Match, RoomClient, setupOf } from 'oraksil/net';
import { randomSeed } from '../../browser/random-seed.ts';
import { PLAYERS_OPTION } from '../../core/play/seats.ts';
import { type Line, SimulatedNetwork } from '../../net/simulation/network.ts';
import { startSimulatedMatch } from '../../net/simulation/simulate-match.ts';
import { SIMULATED_ROOM, SimulatedPlayer } from '../../net/simulation/simulated-player.ts';

export interface Lag {
  readonly latencyMs: number;
  readonly jitterMs: number;
}

/** A match between the maker and bots, each a client of its own on a simulated network. */
export class LaggyRoom {
  readonly client: RoomClient;
  readonly match: Match;

  private readonly network = new SimulatedNetwork(seededRandom(randomSeed()));
  private readonly line: Line = { delayMs: 0, jitterMs: 0 };

  constructor({ game, bot }: View, { mode, options = {} }: RunOptions, lag: Lag, botName: (number: number) => string) {
    const { network, line } = this;
    const { [PLAYERS_OPTION]: players, ...others } = options;
    const choices = Object.entries(others).filter(
      (option): option is [string, string] => typeof option[1] === 'string',
    );
    const create = setupOf(game, { mode, options: Object.fromEntries(choices) });
    const count = create.isRace ? 2 : (create.playerCounts.find((known) => known === Number(players)) ?? game.players);
    this.client = new RoomClient({
      connect: network.connectTo(SIMULATED_ROOM, line),
      now: () => network.time,
      secret: 'the maker at this screen',
      name: '',
      create,
      findGame: () => ({ game, bot }),
    });
    this.advance(1);
    const bots = Array.from(
      { length: Math.max(count, create.playerCounts[0] ?? 2) - 1 },
      (_, index) => new SimulatedPlayer(network, { game, bot, line, name: botName(index + 2) }),
    );
    this.setLag(lag);
    startSimulatedMatch(network, [this, ...bots]);
    this.match = this.client.match as Match;
  }

  /** An input crosses two lines on its way from one player to another. */
  setLag({ latencyMs, jitterMs }: Lag): void {
    Object.assign(this.line, { delayMs: latencyMs / 2, jitterMs: jitterMs / 2 });
  }

  /** Lets time pass for the network and the bots. */
  advance(ms: number): void {
    this.network.runUntil(this.network.time + ms);
    this.client.update();
  }
}
