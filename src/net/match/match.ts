import { type Bot, type Game, type Input, type Player, Run, type RunOptions } from 'oraksil';
import { playerModels, unsteadyBot } from '../../core/bots/models.ts';
import { Clock } from '../../core/clock.ts';
import { encodeInput } from '../../core/play/input.ts';
import type { InputEntry, Report } from '../protocol.ts';
import { FILL_TICKS, INPUT_DELAY, PREDICTION_WINDOW } from '../timing.ts';
import { InputSender } from './input-sender.ts';
import { estimateTick, type KnownTick, Pace } from './pace.ts';
import { Reports } from './reports.ts';
import { Rollback, type RollbackCounts } from './rollback.ts';
import { SeatInputs } from './seat-inputs.ts';

/** A player who is this many ticks behind jumps ahead, by at most so many in a frame. A smaller gap closes unseen. */
const JUMP_TICKS = 20;
const MOST_JUMP_TICKS = 240;
/** A run that is shown without prediction stays up to this many ticks behind its inputs, to smooth out jitter. */
const BUFFER_TICKS = 8;
/** The game is said to be waiting once it has been held up for this long. */
const WAITING_MS = 250;

/** One seat of a match, as one player sees it. */
export interface MatchPlayer {
  readonly name: string;
  readonly isBot: boolean;
  /** Whether its inputs are chosen here: by a person at this screen, or by a bot that this player runs. */
  readonly isSentFromHere: boolean;
  /** Whether the server is holding it at rest, because its player has gone or has fallen behind. */
  readonly isAway?: boolean;
  /** How long its inputs take to get here. */
  readonly latencyMs?: number;
}

/** How a match reaches the other players. */
export interface MatchLink {
  sendInputs(entries: readonly InputEntry[]): void;
  sendReport(report: Report): void;
}

export interface MatchOptions {
  readonly game: Game;
  /** Plays the seats that are bots, as the `regular` model. */
  readonly bot?: Bot | undefined;
  readonly runOptions: RunOptions;
  /** Whether each seat has a run of its own. */
  readonly isRace: boolean;
  readonly seats: readonly MatchPlayer[];
  readonly startsInMs?: number;
  /** Without one, everyone plays at this screen. */
  readonly link?: MatchLink | undefined;
}

/** Several players' game, kept in step: one run that they share or, in a race, one each. It needs no browser. */
export class Match {
  readonly isRace: boolean;
  /** In a race, one for each seat. Otherwise there is one. */
  readonly plays: readonly Rollback[];
  seats: readonly MatchPlayer[];
  /** The tick that this player has reached. */
  now = 0;
  /** The milliseconds left of the countdown. */
  startsInMs: number;
  /** Whether it has been held up for long enough to say so, by other players' inputs or by the server. */
  isWaiting = false;
  /** Whether it is playing, unseen, the ticks that this player missed. */
  isCatchingUp = false;
  /** Set once the match has been stopped before its end. */
  isStopped = false;

  private readonly options: MatchOptions;
  private readonly inputs: readonly SeatInputs[];
  private readonly delay: number;
  private readonly clock = new Clock();
  private readonly pace = new Pace();
  private readonly sender = new InputSender();
  private readonly reports = new Reports();
  private readonly knownTicks = new Map<number, KnownTick>();
  private readonly bots = new Map<number, Player>();
  private lastTime: number | undefined;
  private blockedSince: number | undefined;
  private lastReport: Report | undefined;
  private receivedInputs: InputEntry[] = [];

  constructor(options: MatchOptions) {
    const { game, runOptions, isRace, seats, startsInMs = 0, link } = options;
    this.options = options;
    this.isRace = isRace;
    this.seats = seats;
    this.startsInMs = startsInMs;
    this.delay = link && !isRace ? INPUT_DELAY : 0;
    this.inputs = seats.map(() => new SeatInputs());
    this.plays = (isRace ? this.inputs.map((own) => [own]) : [this.inputs]).map(
      (inputs, index) => new Rollback(new Run(game, runOptions), inputs, (result) => this.reports.add(index, result)),
    );
  }

  /** Whether every run is over, by confirmed inputs alone. */
  get isOver(): boolean {
    return this.plays.every((play) => play.isOver);
  }

  /** How far it is from the last tick to the next, from 0 to 1. */
  get progress(): number {
    return this.blockedSince !== undefined || this.isStopped ? 1 : this.clock.progress;
  }

  /** The seats of the people at this screen. A spectator has none. */
  get localSeats(): number[] {
    return this.seatsWhere(({ isSentFromHere, isBot }) => isSentFromHere && !isBot);
  }

  /** The other seats whose inputs are needed next. */
  get awaitedSeats(): number[] {
    const least = Math.min(...this.inputs.map(({ confirmed }) => confirmed));
    const isLast = (seat: number): boolean => (this.inputs[seat]?.confirmed ?? 0) <= least;
    return this.isRace ? [] : this.seatsWhere(({ isSentFromHere }) => !isSentFromHere).filter(isLast);
  }

  get counts(): RollbackCounts {
    return this.playOf(this.localSeats[0] ?? 0).counts;
  }

  playOf(seat: number): Rollback {
    return this.plays[this.isRace ? seat : 0] as Rollback;
  }

  /** Takes inputs from the server. They have their effect at the next `update`. */
  receive(entries: readonly InputEntry[]): void {
    this.receivedInputs.push(...entries);
  }

  /** Call after connecting again. */
  resend(): void {
    this.sender.resend();
    if (this.lastReport) this.options.link?.sendReport(this.lastReport);
  }

  /** The time until the next `update` will not count. Only a match on one screen can be paused. */
  pause(): void {
    this.lastTime = undefined;
    this.clock.stop();
  }

  /**
   * Call on each frame, with its time in milliseconds. `takeInputs` is called once for each tick, and gives the input of
   * each local seat in turn.
   */
  update(time: number, takeInputs: () => readonly Partial<Input>[]): void {
    this.startsInMs = Math.max(0, this.startsInMs - (time - (this.lastTime ?? time)));
    this.lastTime = time;
    if (this.isStopped) return;
    this.applyInputs(time);
    this.catchUp(time);
    if (this.startsInMs > 0 || this.isCatchingUp) this.clock.stop();
    else
      for (let due = this.clock.ticksDue(time, this.pace.speed); due > 0 && !this.isBlocked; due--)
        this.tick(time, takeInputs);
    this.blockedSince = this.isBlocked ? (this.blockedSince ?? time) : undefined;
    this.isWaiting = time - (this.blockedSince ?? time) >= WAITING_MS;
    const entries = this.sender.take(this.isBlocked);
    const reports = this.isCatchingUp ? [] : this.reports.take(this.plays);
    if (entries.length > 0) this.options.link?.sendInputs(entries);
    this.lastReport = reports.at(-1) ?? this.lastReport;
    for (const report of reports) this.options.link?.sendReport(report);
  }

  private seatsWhere(holds: (seat: MatchPlayer) => boolean): number[] {
    return this.seats.flatMap((seat, index) => (holds(seat) ? [index] : []));
  }

  /** Only a run that takes inputs from here is predicted. A ghost, and all that a spectator sees, is shown a little late. */
  private isPredicted(play: Rollback): boolean {
    return this.seats.some(({ isSentFromHere }, seat) => isSentFromHere && this.playOf(seat) === play);
  }

  /** The last tick that can be played with the inputs that have arrived. */
  private get limit(): number {
    const predicted = this.plays.filter((play) => this.isPredicted(play));
    if (predicted.length > 0) return Math.min(...predicted.map(({ confirmed }) => confirmed)) + PREDICTION_WINDOW;
    return Math.max(...this.plays.map(({ confirmed }) => confirmed));
  }

  private get isBlocked(): boolean {
    return this.now >= this.limit && !this.isOver;
  }

  private applyInputs(time: number): void {
    if (this.receivedInputs.length === 0) return;
    for (const [seat, tick, ...codes] of this.receivedInputs) {
      this.inputs[seat]?.confirm(tick, codes);
      this.knownTicks.set(seat, { tick: tick - this.delay, at: time });
    }
    this.receivedInputs = [];
    for (const play of this.plays) play.correct();
  }

  /** How many ticks ahead of this player each of the others is. A spectator keeps a little behind what has arrived. */
  private othersAhead(time: number): number[] {
    if (!this.seats.some(({ isSentFromHere }) => isSentFromHere)) return [this.limit - BUFFER_TICKS - this.now];
    return this.seats.flatMap(({ isSentFromHere, isAway, latencyMs = 0 }, seat) => {
      const known = this.knownTicks.get(seat);
      return known && !isSentFromHere && !isAway ? [estimateTick(known, time, latencyMs) - this.now] : [];
    });
  }

  private catchUp(time: number): void {
    // After a reload with nobody else playing, only this player's own inputs tell how far the match had come.
    const own = this.localSeats.map((seat) => (this.inputs[seat]?.confirmed ?? 0) - FILL_TICKS - this.now);
    const behind = Math.floor(Math.min(Math.max(...this.othersAhead(time), ...own), this.limit - this.now));
    const isJumping = !this.isOver && behind > (this.isCatchingUp ? 0 : JUMP_TICKS);
    this.isCatchingUp = isJumping && behind > MOST_JUMP_TICKS;
    if (!isJumping) return;
    this.now += Math.min(behind, MOST_JUMP_TICKS);
    this.startsInMs = 0;
    this.pace.reset();
    this.bots.clear();
    for (const play of this.plays) play.jumpTo(this.isPredicted(play) ? this.now : Math.min(this.now, play.confirmed));
  }

  private tick(time: number, takeInputs: () => readonly Partial<Input>[]): void {
    const local = [...takeInputs()];
    this.pace.observe(this.othersAhead(time));
    this.now++;
    for (const [seat, { isSentFromHere, isBot }] of this.seats.entries()) {
      if (isSentFromHere && !this.isOver) this.choose(seat, (isBot ? this.botInput(seat) : local.shift()) ?? {});
    }
    for (const play of this.plays) {
      const last = this.isPredicted(play) ? this.now : Math.min(this.now, play.confirmed);
      // A run falls behind when its inputs come late, or when it was wrongly predicted to be over.
      const spare = this.isPredicted(play) ? 1 : BUFFER_TICKS;
      if (last - play.run.now > JUMP_TICKS + spare) play.jumpTo(last - spare);
      if (last - play.run.now > spare && !play.run.over) play.step();
      if (last > play.run.now || play.run.over) play.step();
    }
  }

  private botInput(seat: number): Partial<Input> | undefined {
    const { bot } = this.options;
    const { run } = this.playOf(seat);
    const own = this.isRace || seat === 0 ? bot : bot?.forPlayer?.(seat);
    if (!own || run.over) return undefined;
    const player =
      this.bots.get(seat) ?? unsteadyBot(run, own, playerModels.regular, { player: seat, delay: this.delay });
    this.bots.set(seat, player);
    return player()[0];
  }

  private choose(seat: number, input: Partial<Input>): void {
    const tick = this.now + this.delay;
    const codes = encodeInput(this.playOf(seat).run.channels, input);
    if (!this.options.link) {
      this.inputs[seat]?.confirm(tick, codes);
      return;
    }
    this.inputs[seat]?.choose(tick, codes);
    this.sender.add(seat, tick, codes);
  }
}
