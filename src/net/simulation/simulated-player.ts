import { type Bot, type Game, type Input, type Player, randomPlayer } from 'oraksil';
import { playerModels, unsteadyBot } from '../../core/bots/models.ts';
import type { Match } from '../match/match.ts';
import type { RoomSetup } from '../protocol.ts';
import { RoomClient } from '../room/room-client.ts';
import { INPUT_DELAY, TICK_MS } from '../timing.ts';
import type { Line, SimulatedNetwork } from './network.ts';

export const SIMULATED_ROOM = 'BCDFGH';

export interface SimulatedPlayerOptions {
  readonly game: Game;
  /** Without one, or for a seat that it cannot play, the input is random. */
  readonly bot?: Bot | undefined;
  readonly name: string;
  readonly line: Line;
  readonly create?: RoomSetup | undefined;
  /** How fast its clock runs. Default 1. */
  readonly clockRate?: number;
}

/** A client on a simulated network, with a display of its own and a bot at the controls. */
export class SimulatedPlayer {
  readonly line: Line;
  client: RoomClient;
  /** While this is set, it gets no frames, as in a hidden tab. */
  isFrozen = false;

  private readonly network: SimulatedNetwork;
  private readonly options: SimulatedPlayerOptions;
  private readonly players = new WeakMap<Match, () => Partial<Input>[]>();

  constructor(network: SimulatedNetwork, options: SimulatedPlayerOptions) {
    this.network = network;
    this.options = options;
    this.line = options.line;
    this.client = this.open(options.create);
    network.every(TICK_MS, () => this.isFrozen || this.frame());
  }

  /** Starts again with nothing but its secret. */
  reload(): void {
    this.client.close();
    this.client = this.open(undefined);
  }

  private get time(): number {
    return this.network.time * (this.options.clockRate ?? 1);
  }

  private open(create: RoomSetup | undefined): RoomClient {
    const { name, line } = this.options;
    const connect = this.network.connectTo(SIMULATED_ROOM, line);
    return new RoomClient({
      connect,
      now: () => this.time,
      secret: name.padEnd(16, '-'),
      name,
      create,
      findGame: () => this.options,
    });
  }

  private frame(): void {
    this.client.update();
    const { match } = this.client;
    if (!match) return;
    const player = this.players.get(match) ?? this.playerOf(match);
    this.players.set(match, player);
    match.update(this.time, player);
  }

  private playerOf(match: Match): Player {
    const [seat] = match.localSeats;
    if (seat === undefined) return () => [];
    const { bot } = this.options;
    const { run } = match.playOf(seat);
    const player = match.isRace ? 0 : seat;
    const own = player === 0 ? bot : bot?.forPlayer?.(player);
    const delay = match.isRace ? 0 : INPUT_DELAY;
    const random = randomPlayer(run);
    const play: Player = own
      ? unsteadyBot(run, own, playerModels.expert, { player: seat, delay })
      : () => random().slice(player);
    return () => (run.over ? [] : play());
  }
}
