import { Database, type StorageProblem } from '../../browser/storage/database.ts';

/** The stores that each version of the database added, from version 1. Never change a line that has been released. */
const VERSIONS = [
  ['runs', 'settings', 'progress', 'damaged'],
  ['saves', 'documents'],
] as const;

export type Store = (typeof VERSIONS)[number][number];

export function arcadeDatabase(
  appName: string,
  onProblem: (problem: StorageProblem) => void,
  onLateOpen: () => void,
): Database<Store> {
  return new Database<Store>({ name: `oraksil:${appName}`, versions: VERSIONS, onProblem, onLateOpen });
}
