import { hashText } from '../../core/hash.ts';
import { DAY_MS } from '../../core/time.ts';
import type { SavedRun } from './saved-run.ts';

/** A moment's date, such as `2026-12-25`. Days change at midnight UTC. */
export function dateOf(now: Date = new Date()): string {
  return now.toISOString().slice(0, 10);
}

/** A day's course, the same for everyone. */
export function dailySeed(gameId: string, now: Date = new Date()): number {
  return hashText(0, `${gameId} ${dateOf(now)}`);
}

/** For each game and year that has been asked about, the date of each daily seed. */
const calendars = new Map<string, Map<number, string>>();

function calendarOf(gameId: string, year: number): Map<number, string> {
  const key = `${gameId} ${year}`;
  const known = calendars.get(key);
  if (known) return known;
  const calendar = new Map<number, string>();
  for (let time = Date.UTC(year); time < Date.UTC(year + 1); time += DAY_MS) {
    calendar.set(dailySeed(gameId, new Date(time)), dateOf(new Date(time)));
  }
  calendars.set(key, calendar);
  return calendar;
}

/** The date whose daily course has this seed, if it lies in the year of `playedAt` or the one before. */
export function dailyDateOf(gameId: string, seed: number, playedAt: number = Date.now()): string | undefined {
  const year = new Date(playedAt).getUTCFullYear();
  return calendarOf(gameId, year).get(seed) ?? calendarOf(gameId, year - 1).get(seed);
}

/** Whether an unfinished run was on a course that was chosen, rather than on a random one. */
export function hasFixedSeed({ fixedSeed, claim, at }: SavedRun): boolean {
  return fixedSeed ?? dailyDateOf(claim.game, claim.conditions.seed, at) !== undefined;
}
