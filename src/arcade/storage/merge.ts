// What importing a backup adds. It never replaces anything.
import { newRunId, type SavedRun } from './saved-run.ts';
import type { Settings } from './settings.ts';

/** Settings that were changed here stay. Keys and gamepad buttons are merged game by game. */
export function mergedSettings(own: Settings, imported: Settings): Settings {
  const buttons = (imported.buttons || own.buttons) && { buttons: { ...imported.buttons, ...own.buttons } };
  return { ...imported, ...own, keys: { ...imported.keys, ...own.keys }, ...buttons };
}

/** The imported runs that are not here yet. One that is dated after `now` counts as the oldest, not as the newest. */
export function runsToAdd(own: readonly SavedRun[], imported: readonly SavedRun[], now: number): SavedRun[] {
  const ids = new Set(own.map(({ id }) => id));
  const replays = new Set(own.map(({ replay }) => replay));
  return imported.flatMap((run) => {
    if (replays.has(run.replay)) return [];
    const id = ids.has(run.id) ? newRunId(run.id) : run.id;
    ids.add(id);
    replays.add(run.replay);
    return [{ ...run, id, ...(run.at > now && { order: 0 }) }];
  });
}
