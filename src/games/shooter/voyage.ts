import type { Random } from 'oraksil';
import { createMover } from 'oraksil/parts';
import { summonBoss } from './boss.ts';
import { ENEMIES, type EnemyKind } from './enemy-kinds.ts';
import { FORMATIONS, type FormationName, opposite } from './formations.ts';
import { LEGS, legOf } from './legs.ts';
import { type Enemy, type ShooterTick, STARTS, type State } from './state.ts';

/** Ticks of open sea before a leg's first flight. */
export const LULL = 130;
/** Every so many flights, the leader carries a power-up. */
const LADEN_EVERY = 3;
/** Room for each leg's flights among the numbered pieces of the course. */
const PIECES_A_LEG = 100;

function formFlight(flight: string, random: Random, isFlipped: boolean, isLaden: boolean): Enemy[] {
  const [kind, formation] = flight.split(' ') as [EnemyKind, FormationName];
  return FORMATIONS[formation](random).map((written, index) => {
    const { route, mirrored, delay, ...at } = isFlipped ? opposite(written) : written;
    const laden = isLaden && index === 0;
    return {
      ...createMover(at),
      kind,
      route,
      mirrored,
      delay,
      laden,
      shown: 0,
      health: ENEMIES[kind].health,
      struckAt: -100,
      gun: null,
    };
  });
}

/** Sends in whatever is due: the next flight, or the leg's boss. */
export function launchFlights(state: State, tick: ShooterTick): void {
  const leg = legOf(state);
  state.legTicks++;
  if (state.legTicks === 1 && leg.start?.startsWith('stage')) tick.emit('stageBegan');
  if ('boss' in leg) {
    if (state.legTicks === 1) summonBoss(state, leg.boss, tick);
    return;
  }
  const number = (state.legTicks - LULL) / tick.tuning.flightSpacing;
  const due = leg.flights[number];
  if (!due) return;
  const random = tick.course('flight', state.leg * PIECES_A_LEG + number);
  const isFlipped = random.chance(0.5);
  for (const [index, flight] of [due].flat().entries()) {
    // Flights that come together come from opposite sides.
    const isLaden = index === 0 && number % LADEN_EVERY === 1;
    state.enemies.push(...formFlight(flight, random, isFlipped === (index === 0), isLaden));
  }
}

/** Moves on to the next leg once this one's flights have gone, or its boss has. */
export function advanceVoyage(state: State, tick: ShooterTick): void {
  const leg = legOf(state);
  const isLaunched = 'boss' in leg || state.legTicks > LULL + (leg.flights.length - 1) * tick.tuning.flightSpacing;
  if (!isLaunched || state.boss || state.enemies.length > 0 || state.ending) return;
  const next = LEGS[state.leg + 1];
  if (!next) {
    win(state, tick);
    return;
  }
  state.leg++;
  state.legTicks = 0;
  if (next.start) state.reached = STARTS.indexOf(next.start);
}

/** Ticks from the last blast, or the last crane, to the result. */
const ENDING_TICKS = 80;

function win(state: State, { tuning, emit }: ShooterTick): void {
  const bonus = state.crane.lives * tuning.lifePoints;
  state.score += bonus;
  emit('bonusScored', state.crane, bonus);
  state.ending = { outcome: 'won', ticks: ENDING_TICKS };
}

export function winWithoutBoss(state: State, tick: ShooterTick): void {
  if (!state.boss && !state.ending) win(state, tick);
}

export function playEnding(state: State): void {
  if (state.ending) state.ending.ticks--;
  else if (state.crane.lives === 0) state.ending = { outcome: 'lost', ticks: ENDING_TICKS };
}
