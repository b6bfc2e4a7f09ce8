// docs/server.md states each of these.
import { TICKS_PER_SECOND } from 'oraksil';
import { ROOM_LIMITS, type RoomLimits } from '../net/relay/limits.ts';

export interface Limits extends RoomLimits {
  /** Bytes of a run's text. */
  readonly largestRun: number;
  readonly longestRunTicks: number;
  /** What playing one run again may take. */
  readonly verifyMs: number;
  readonly verifyMegabytes: number;
  /** Runs that may wait to be played again. */
  readonly longestQueue: number;
  /** Requests in a minute. A class shares one address, so an address may send ten times what a player may. */
  readonly writesPerPlayer: number;
  readonly writesPerAddress: number;
  readonly readsPerAddress: number;
  /** Connections to rooms that an address may open in a minute, and may have open at once. */
  readonly joinsPerAddress: number;
  readonly connectionsPerAddress: number;
  /** A player's best run is kept for as long as it is this high on its board. */
  readonly keptPlaces: number;
  /** Any other run is kept for this long, unless together they take more bytes than this. The oldest then go first. */
  readonly keptDays: number;
  readonly keptBytes: number;
}

export const LIMITS: Limits = {
  ...ROOM_LIMITS,
  largestRun: 1024 * 1024,
  longestRunTicks: 60 * 60 * TICKS_PER_SECOND,
  verifyMs: 20_000,
  verifyMegabytes: 256,
  longestQueue: 200,
  writesPerPlayer: 120,
  writesPerAddress: 1200,
  readsPerAddress: 12_000,
  joinsPerAddress: 1200,
  connectionsPerAddress: 500,
  keptPlaces: 1000,
  keptDays: 90,
  keptBytes: 1_000_000_000,
};
