import { BACKUP_VERSION, readBackup } from '../../arcade/keeping/backup.ts';
import { finish } from '../../core/finish.ts';
import type { Report } from '../report.ts';

export function inspectBackup(text: string): Report {
  const { runs, settings, progress } = finish(readBackup(text));
  const counts = new Map<string, number>();
  for (const { claim } of runs) {
    const name = `${claim.game} ${claim.conditions.mode}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return {
    kind: 'backup',
    format: BACKUP_VERSION,
    runs: runs.length,
    unfinished: runs.filter(({ open }) => open).length,
    games: [...counts].map(([name, count]) => `${name}: ${count}`),
    settings: Object.keys(settings),
    progress: Object.entries(progress).map(([name, value]) => `${name}=${value}`),
  };
}
