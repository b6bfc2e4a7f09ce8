import type { Random } from 'oraksil';
import { CHILD_SIZE } from './child.ts';
import { groundY, newColumn, TILE } from './columns.ts';
import type { Column, RunnerTuning, Treat } from './state.ts';

/** A stretch of x from anywhere in which a held jump, or a slide, gets past an obstacle and leaves time for the next. */
export interface TakeOff {
  readonly action: 'jump' | 'slide';
  readonly from: number;
  readonly to: number;
  /** Pixels a tick over it. */
  readonly speed: number;
}

export interface Piece {
  readonly columns: Column[];
  readonly treats: Treat[];
  readonly takeOffs: TakeOff[];
}

/** A piece while it is being laid, from left to right. */
export interface Site extends Piece {
  /** The index of its first column. */
  readonly first: number;
  readonly season: number;
  readonly pace: number;
  /** Ticks of take-off window that every obstacle must have. */
  readonly window: number;
  /** Heights, tick by tick, of a held jump and of a spring's throw. */
  readonly jump: readonly number[];
  readonly bounce: readonly number[];
  readonly tuning: RunnerTuning;
  readonly random: Random;
  depth: number;
  /** The x by which a child who took the last window, however late, is running again. */
  ready: number;
}

/** Pixels from the child's middle to her side. */
export const HALF = CHILD_SIZE.width / 2;
/** Pixels above the feet at which treats hang. */
export const CHEST = 34;

export const edgeOf = (site: Site): number => (site.first + site.columns.length) * TILE;

/** The ticks from take-off until the feet are first above a height, and until they last are. */
export const ticksUpTo = (arc: readonly number[], height: number): number => arc.findIndex((each) => each > height) + 1;
export const ticksAbove = (arc: readonly number[], height: number): number =>
  arc.findLastIndex((each) => each > height) + 1;

export function lay(site: Site, count: number, depth: number, changes: Partial<Column> = {}): void {
  for (let laid = 0; laid < count; laid++) {
    const column = newColumn(site.first + site.columns.length, depth, site.pace, site.season);
    site.columns.push(Object.assign(column, changes));
  }
}

/** Lays level ground until the land reaches an x. */
export function runOn(site: Site, x: number): void {
  lay(site, Math.ceil((x - edgeOf(site)) / TILE), site.depth);
}

/** Hangs treats at these ticks of a flight from the present level. */
export function trace(
  site: Site,
  kind: Treat['kind'],
  arc: readonly number[],
  x: number,
  speed: number,
  ticks: number[],
): void {
  for (const tick of ticks) {
    const y = groundY(site.depth) - (arc[tick - 1] ?? 0) - CHEST;
    site.treats.push({ kind, x: Math.round(x + tick * speed), y: Math.round(y) });
  }
}
