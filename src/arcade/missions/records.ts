// Each mission's best count is stored with the unlocks, so it never falls, and backups keep and merge it.
import type { Mission } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { Shell } from '../shell.ts';
import { progressKey } from '../storage/choices.ts';

const ON_OFFER = 3;

export function missionKey({ game }: View, { id }: Mission): string {
  return progressKey(game, `mission/${id}`);
}

/** The highest count that any of the player's runs has reached. */
export function bestCount({ saves }: Shell, view: View, mission: Mission): number {
  return saves.progress[missionKey(view, mission)] ?? 0;
}

export function isDone(shell: Shell, view: View, mission: Mission): boolean {
  return bestCount(shell, view, mission) >= (mission.times ?? 1);
}

export function missionsOnOffer(shell: Shell, view: View): Mission[] {
  return (view.missions ?? []).filter((mission) => !isDone(shell, view, mission)).slice(0, ON_OFFER);
}

/** A look that no mission unlocks is open from the start. */
export function isLookOpen(shell: Shell, view: View, look: string): boolean {
  const key = view.missions?.find(({ unlocks }) => unlocks === look);
  return Object.hasOwn(view.looks ?? {}, look) && (!key || isDone(shell, view, key));
}

export function chosenLook(shell: Shell, view: View): string | undefined {
  const look = shell.settings.looks[view.game.id];
  return typeof look === 'string' && isLookOpen(shell, view, look) ? look : undefined;
}

export function chooseLook({ saves, settings }: Shell, { game }: View, look: string | undefined): void {
  saves.set('looks', { ...settings.looks, [game.id]: look ?? '' });
}
