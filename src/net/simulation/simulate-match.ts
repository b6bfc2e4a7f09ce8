import {
  type Bot,
  type Game,
  GameError,
  openReplay,
  type Replay,
  replayOf,
  seededRandom,
  TICKS_PER_SECOND,
} from 'oraksil';
import { findDifference } from '../../core/play/plain-data.ts';
import type { Match } from '../match/match.ts';
import type { Rollback, RollbackCounts } from '../match/rollback.ts';
import type { MatchEnd } from '../protocol.ts';
import { type Choices, setupOf } from '../setup.ts';
import { COUNTDOWN_MS, TICK_MS } from '../timing.ts';
import { SimulatedNetwork } from './network.ts';
import { SimulatedPlayer } from './simulated-player.ts';

export interface SimulationOptions extends Partial<Choices> {
  /** Plays every seat that it can. The others get random input. */
  readonly bot?: Bot | undefined;
  /** How long an input takes from one player to another, and by how much more it may be late. */
  readonly latencyMs?: number;
  readonly jitterMs?: number;
  /** Decides the course and all that happens on the network. Default 1. */
  readonly seed?: number;
  /** Default: the fewest that the mode takes. */
  readonly players?: number;
  /** Stops a match that is not over by this tick. Default: two minutes' worth. */
  readonly ticks?: number;
}

export interface SimulationResult extends RollbackCounts {
  readonly ticks: number;
  /** How many players did not end on the state that the replay gives. */
  readonly desyncs: number;
  /** The first tick at which the players' hashes differed, if they did. */
  readonly desyncTick: number | undefined;
  /** The most that any one player sent and received, in bytes a second. */
  readonly bytesPerSecond: number;
  /** The first player's. */
  readonly replay: Replay;
}

/** Seats the players and has them say that they are ready. It returns as the countdown begins. */
export function startSimulatedMatch(
  network: SimulatedNetwork,
  players: readonly Pick<SimulatedPlayer, 'client'>[],
): void {
  const waitUntil = (holds: (player: Pick<SimulatedPlayer, 'client'>) => boolean): void => {
    const deadline = network.time + 60_000;
    while (!players.every(holds)) {
      if (network.time > deadline) throw new GameError('The players could not start a match. Try less latency.');
      network.runUntil(network.time + TICK_MS);
    }
  };
  waitUntil(({ client }) => client.me !== undefined && client.pings[client.me.id] !== undefined);
  const last = players.map(({ client }) => client.match);
  for (const { client } of players) client.setReady(true);
  waitUntil(({ client }) => client.match !== undefined && !last.includes(client.match));
}

/** The players whose settled runs are not, field by field, what the relayed inputs give when played from the start. */
export function outOfStep(matches: readonly Match[]): Match[] {
  const differs = ({ run, settled, settledState }: Rollback, index: number): boolean => {
    const plays = matches.map((match) => match.playOf(index));
    const fullest = plays.reduce((most, play) => (play.confirmed > most.confirmed ? play : most));
    const replayed = openReplay(run.game, { ...replayOf(run), tape: fullest.confirmedInputs(settled.ticks) });
    replayed.seek(settled.ticks);
    return replayed.check() !== settled.check || findDifference(replayed.state, settledState) !== undefined;
  };
  return matches.filter(({ plays }) => plays.some(differs));
}

/** Plays one match between bots, through the real relay, over a network that is made up. It takes no real time. */
export function simulateMatch(game: Game, options: SimulationOptions = {}): SimulationResult {
  const { bot, latencyMs = 0, jitterMs = 0, seed = 1, ticks = 120 * TICKS_PER_SECOND } = options;
  const create = setupOf(game, options);
  const count = options.players ?? create.playerCounts[0] ?? 2;
  if (!create.playerCounts.includes(count)) {
    const advice = `Give players as one of: ${create.playerCounts.join(', ')}.`;
    throw new GameError(`A match of ${game.id} ${create.mode} cannot be played by ${count}. ${advice}`);
  }
  const network = new SimulatedNetwork(seededRandom(seed, 'network'));
  const players = Array.from({ length: count }, (_, index) => {
    const line = { delayMs: latencyMs / 2, jitterMs: jitterMs / 2 };
    const player = new SimulatedPlayer(network, {
      game,
      bot,
      line,
      name: `Player ${index + 1}`,
      create: index === 0 ? create : undefined,
    });
    // The room must be there before the next player asks for it.
    network.runUntil(network.time + 2 * (latencyMs + jitterMs) + 1);
    return player;
  });
  startSimulatedMatch(network, players);
  const matches = players.map(({ client }) => client.match as Match);
  const [first] = matches as [Match];
  const startedAt = network.time + COUNTDOWN_MS;
  const endOf = (): MatchEnd | undefined => players[0]?.client.room?.match?.end;
  const deadline = startedAt + 60_000 + 10 * ticks * TICK_MS;
  while (!endOf() && first.now < ticks && network.time < deadline) network.runUntil(network.time + TICK_MS);
  const end = endOf();
  const desyncTick = end?.reason === 'desync' ? end.tick : undefined;
  const counts = matches.map((match) => match.counts);
  const mostBytes = Math.max(...players.map(({ line }) => line.bytes ?? 0));
  const seconds = (network.time - startedAt) / 1000;
  return {
    ticks: first.now,
    rollbacks: counts.reduce((sum, { rollbacks }) => sum + rollbacks, 0),
    replayedTicks: counts.reduce((sum, { replayedTicks }) => sum + replayedTicks, 0),
    longestRollback: Math.max(...counts.map(({ longestRollback }) => longestRollback)),
    desyncs: Math.max(outOfStep(matches).length, Number(desyncTick !== undefined)),
    desyncTick,
    bytesPerSecond: seconds > 0 ? Math.round(mostBytes / seconds) : 0,
    replay: replayOf(first.playOf(0).run),
  };
}
