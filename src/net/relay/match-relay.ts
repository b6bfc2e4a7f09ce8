import { TICKS_PER_SECOND } from 'oraksil';
import { sameRow } from '../../core/internal/input-log.ts';
import { LONGEST_RUN } from '../../core/time.ts';
import { findMismatch } from '../match/reports.ts';
import type { InputEntry, MatchEnd, MatchInfo, MatchSeat, Report, RoomSetup } from '../protocol.ts';
import { AWAY_MS, AWAY_TICKS, COUNTDOWN_MS, FILL_TICKS, INPUT_DELAY, PREDICTION_WINDOW, TICK_MS } from '../timing.ts';
import type { RoomLimits } from './limits.ts';

/** A report is compared with those that come within this many seconds of it. */
const KEPT_REPORTS = 30;
/** A player's countdown may end this many ticks before the server's. */
const EARLY_TICKS = TICKS_PER_SECOND;

interface RelayedSeat extends MatchSeat {
  sender: number;
  isAway: boolean;
  /** The last tick that has been relayed, and its codes. */
  tick: number;
  codes: readonly number[];
  /** Since when it has been far behind the leading seat. */
  behindSince: number | undefined;
  /** Whether its player has reported the end of the match. */
  isDone: boolean;
}

export interface MatchPlan {
  readonly number: number;
  readonly setup: RoomSetup;
  readonly seed: number;
  readonly seats: readonly MatchSeat[];
  /** When the countdown ends, in milliseconds. */
  readonly startsAt: number;
}

/** The server's side of one match. It puts inputs in order and compares hashes, and knows nothing of the game. */
export class MatchRelay {
  readonly plan: MatchPlan;
  end: MatchEnd | undefined;
  /** Set when `info` has changed. The room clears it. */
  hasChanged = false;

  private readonly limits: RoomLimits;
  private readonly seats: readonly RelayedSeat[];
  private readonly changes: InputEntry[] = [];
  private readonly reports = new Map<number, { seat: number; name: string; report: Report }>();

  constructor(plan: MatchPlan, limits: RoomLimits) {
    this.plan = plan;
    this.limits = limits;
    this.seats = plan.seats.map((seat) => ({ ...seat, tick: 0, codes: [], behindSince: undefined, isDone: false }));
  }

  get info(): MatchInfo {
    const { number, setup, seed } = this.plan;
    const seats = this.seats.map(({ name, member, sender, isAway }) => ({ name, member, sender, isAway }));
    return { number, setup, seed, seats, end: this.end };
  }

  /** All the inputs so far, for someone who joins late. */
  get history(): InputEntry[] {
    return [...this.changes, ...this.seats.map(({ tick }, seat): InputEntry => [seat, tick])];
  }

  isPlayer(member: number): boolean {
    return !this.end && this.seats.some((seat) => seat.member === member);
  }

  /** Takes a member's inputs, and gives those to relay. `undefined` means that no honest player could have sent them. */
  takeInputs(member: number, entries: readonly InputEntry[], time: number): InputEntry[] | undefined {
    const relayed: InputEntry[] = [];
    for (const [index, tick, ...codes] of this.end ? [] : entries) {
      const seat = this.seats[index];
      if (!seat || (seat.member !== null && seat.member !== member) || tick > this.latestPossible(time))
        return undefined;
      // A bot may just have been handed to another player.
      if (seat.sender !== member) continue;
      if (seat.isAway && tick > this.leadingTick - AWAY_TICKS - FILL_TICKS) this.setAway(seat, false);
      // An input for a tick that has been relayed is too late: it changes nothing.
      if (tick > seat.tick) relayed.push(this.relay(index, tick, codes));
    }
    return [...relayed, ...this.fillAwaySeats()];
  }

  takeReport(member: number, report: Report): void {
    const seat = this.seats.find((other) => other.member === member);
    if (!seat || this.end) return;
    const own = { seat: this.seats.indexOf(seat), name: seat.name, report };
    const first = this.reports.get(report.tick) ?? own;
    this.reports.set(report.tick, first);
    if (this.reports.size > KEPT_REPORTS) this.reports.delete(Math.min(...this.reports.keys()));
    const tick = findMismatch(first.report, report);
    if (tick !== undefined) this.stop({ reason: 'desync', tick, sides: [first, own] });
    seat.isDone = report.results.every(({ outcome }) => outcome !== 'playing');
    this.finishIfAgreed();
  }

  /** Holds a member's seats at rest until they send again. Gives the inputs to relay. */
  markAway(member: number): InputEntry[] {
    for (const seat of this.seats) if (seat.sender === member) this.setAway(seat, true);
    return this.fillAwaySeats();
  }

  /** Call several times a second. Gives the inputs to relay. */
  update(time: number): InputEntry[] {
    const { leadingTick } = this;
    for (const seat of this.seats) {
      const isBehind = !seat.isAway && seat.tick <= leadingTick - AWAY_TICKS;
      seat.behindSince = isBehind ? (seat.behindSince ?? time) : undefined;
      if (time - (seat.behindSince ?? time) >= AWAY_MS) this.setAway(seat, true);
    }
    this.handOverBots();
    this.finishIfAgreed();
    return this.fillAwaySeats();
  }

  stop(end: MatchEnd): void {
    this.hasChanged ||= !this.end;
    this.end ??= end;
  }

  /** The last tick of the seat that is furthest on, of those that are not away. With none, it is 0. */
  private get leadingTick(): number {
    return this.seats.reduce((most, { isAway, tick }) => (isAway ? most : Math.max(most, tick)), 0);
  }

  /** Nobody can be ahead of the clock or, in a game that they share, further ahead of the others than they can predict. */
  private latestPossible(time: number): number {
    const byClock = ((time - this.plan.startsAt + COUNTDOWN_MS) * this.limits.fastestPace - COUNTDOWN_MS) / TICK_MS;
    const slowest = this.seats.reduce((least, { tick }) => Math.min(least, tick), LONGEST_RUN);
    const bySlowest = this.plan.setup.isRace ? LONGEST_RUN : slowest + PREDICTION_WINDOW + INPUT_DELAY;
    return Math.min(Math.max(byClock, 0) + EARLY_TICKS + FILL_TICKS, bySlowest);
  }

  private relay(index: number, tick: number, codes: readonly number[]): InputEntry {
    const seat = this.seats[index] as RelayedSeat;
    const isChange = !sameRow(codes, seat.codes);
    const entry: InputEntry = isChange ? [index, tick, ...(codes.length > 0 ? codes : [0])] : [index, tick];
    seat.tick = tick;
    seat.codes = codes;
    if (isChange) this.changes.push(entry);
    if (this.changes.length >= this.limits.mostInputChanges || tick >= LONGEST_RUN) this.stop({ reason: 'tooLong' });
    return entry;
  }

  private fillAwaySeats(): InputEntry[] {
    const { leadingTick } = this;
    return this.seats.flatMap((seat, index) => {
      if (this.end || !seat.isAway || leadingTick === 0 || seat.tick >= leadingTick + FILL_TICKS / 2) return [];
      const release = sameRow(seat.codes, []) ? [] : [this.relay(index, seat.tick + 1, [])];
      return [...release, this.relay(index, leadingTick + FILL_TICKS, [])];
    });
  }

  private setAway(seat: RelayedSeat, isAway: boolean): void {
    this.hasChanged ||= seat.isAway !== isAway;
    seat.isAway = isAway;
    seat.behindSince = undefined;
  }

  private get presentPlayers(): RelayedSeat[] {
    return this.seats.filter(({ member, isAway }) => member !== null && !isAway);
  }

  private handOverBots(): void {
    const present = this.presentPlayers.map(({ sender }) => sender);
    for (const seat of this.seats) {
      if (seat.member !== null || present[0] === undefined || present.includes(seat.sender)) continue;
      seat.sender = present[0];
      this.hasChanged = true;
    }
  }

  private finishIfAgreed(): void {
    const isAnyDone = this.seats.some(({ isDone }) => isDone);
    if (isAnyDone && this.presentPlayers.every(({ isDone }) => isDone)) this.stop({ reason: 'finished' });
  }
}
