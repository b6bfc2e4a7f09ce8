import { hashText } from '../../core/hash.ts';

/** Today's course, the same for everyone. Days change at midnight UTC. */
export function dailySeed(gameId: string, now: Date = new Date()): number {
  return hashText(0, `${gameId} ${now.toISOString().slice(0, 10)}`);
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 1;
}
