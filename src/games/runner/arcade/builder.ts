import type { Random } from 'oraksil';
import { TILE } from '../sizes.ts';
import { CHILD_SIZE } from './child.ts';
import { groundY, newColumn } from './columns.ts';
import type { Column, Pickup, RunnerTuning } from './state.ts';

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
  readonly pickups: Pickup[];
  readonly takeOffs: TakeOff[];
}

/** A piece while it is being built, from left to right. */
export interface PieceBuilder extends Piece {
  /** The index of its first column. */
  readonly first: number;
  readonly season: number;
  readonly speed: number;
  /** Ticks of take-off window that every obstacle must have. */
  readonly window: number;
  /** Heights, tick by tick, of a held jump and of a spring's throw. */
  readonly jump: readonly number[];
  readonly bounce: readonly number[];
  readonly tuning: RunnerTuning;
  readonly random: Random;
  depth: number;
  /** The x by which a child who took the last window, however late, is running again. */
  readyX: number;
}

/** Pixels from the child's middle to her side. */
export const HALF_WIDTH = CHILD_SIZE.width / 2;
/** Pixels above the feet at which pickups are put. */
export const PICKUP_HEIGHT = 34;

export const endX = (builder: PieceBuilder): number => (builder.first + builder.columns.length) * TILE;

/** The ticks from take-off until the feet are first above a height, and until they last are. */
export const ticksUpTo = (arc: readonly number[], height: number): number => arc.findIndex((each) => each > height) + 1;
export const ticksAbove = (arc: readonly number[], height: number): number =>
  arc.findLastIndex((each) => each > height) + 1;

export function addColumns(builder: PieceBuilder, count: number, depth: number, changes: Partial<Column> = {}): void {
  for (let added = 0; added < count; added++) {
    const column = newColumn(builder.first + builder.columns.length, depth, builder.speed, builder.season);
    builder.columns.push(Object.assign(column, changes));
  }
}

/** Adds level ground until the land reaches an x. */
export function extendTo(builder: PieceBuilder, x: number): void {
  addColumns(builder, Math.ceil((x - endX(builder)) / TILE), builder.depth);
}

/** Puts pickups where the child is at these ticks of a jump from the present level. */
export function addPickups(
  builder: PieceBuilder,
  kind: Pickup['kind'],
  arc: readonly number[],
  x: number,
  speed: number,
  ticks: number[],
): void {
  for (const tick of ticks) {
    const y = groundY(builder.depth) - (arc[tick - 1] ?? 0) - PICKUP_HEIGHT;
    builder.pickups.push({ kind, x: Math.round(x + tick * speed), y: Math.round(y) });
  }
}
