import { readBackup } from '../../arcade/storage/backup.ts';
import { finish } from '../../core/finish.ts';
import type { Report } from '../report.ts';

export function inspectBackup(text: string): Report {
  const { version, runs, settings, progress, saves, documents } = finish(readBackup(text));
  const games = new Map<string, { game: string; mode: string; runs: number }>();
  for (const { claim } of runs) {
    const { game, conditions } = claim;
    const key = JSON.stringify([game, conditions.mode]);
    games.set(key, { game, mode: conditions.mode, runs: (games.get(key)?.runs ?? 0) + 1 });
  }
  return {
    kind: 'backup',
    format: version,
    runs: runs.length,
    unfinished: runs.filter(({ open }) => open).length,
    saves: saves.length,
    documents: documents.length,
    games: [...games.values()],
    settings: Object.keys(settings),
    progress,
  };
}
