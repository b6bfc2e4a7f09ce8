import * as v from 'valibot';
import { isSave } from '../../core/play/save-text.ts';
import { backupRunSchema } from './saved-run.ts';

export const gameSaveSchema = v.object({
  id: backupRunSchema.entries.id,
  at: backupRunSchema.entries.at,
  game: v.string(),
  mode: v.string(),
  /** What the rules wrote. */
  save: v.custom<object>(isSave),
});

/** A save as the arcade keeps it. A mode may have several: from a new game, another tab or a backup. */
export type GameSave = v.InferOutput<typeof gameSaveSchema>;

/** A game's saves, or those of one of its modes, newest first. */
export function savesOf(saves: readonly GameSave[], gameId: string, modeName?: string): GameSave[] {
  return saves.filter(({ game, mode }) => game === gameId && mode === (modeName ?? mode)).sort((a, b) => b.at - a.at);
}

export function contentOfSave({ game, mode, save }: Omit<GameSave, 'id' | 'at'>): string {
  return JSON.stringify([game, mode, save]);
}
