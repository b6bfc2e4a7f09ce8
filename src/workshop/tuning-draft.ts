import type { Conditions, Game } from 'oraksil';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { hashOf } from '../arcade/routes.ts';
import { modeOf, resolveConditions } from '../core/play/conditions.ts';
import { tuningOf } from '../core/play/tuning.ts';
import { type Draft, type DraftSubject, useDraft } from './drafts/use-draft.ts';

/** In a workshop link, a tuning value's name follows this. */
export const TUNING_PREFIX = 'tune.';

/** The values that differ from the mode's own. */
export type Changes = Conditions['tuning'];

export interface TuningDraft extends Draft<Changes> {
  /** While a link's tuning is shown in place of the user's own draft, this goes back to the draft. */
  readonly leaveLink: (() => void) | undefined;
}

function tuningSubject(game: Game, mode: string): DraftSubject<Changes> {
  const standard = tuningOf(modeOf(game, mode).tuning);
  return {
    names: [game.id, 'tuning', mode],
    original: {},
    schema: v.record(v.string(), v.number()),
    baseOf: (changes) => Object.keys(changes).map((name) => standard[name]),
    fits(tuning): boolean {
      try {
        resolveConditions(game, { mode, tuning });
        return true;
      } catch {
        return false;
      }
    },
    codeOf(changes): string {
      const changed = Object.entries(changes).filter(([name, value]) => value !== standard[name]);
      return `{ ${changed.map(([name, value]) => `${name}: ${value}`).join(', ')} }`;
    },
  };
}

export function tuningIn(query: URLSearchParams): Changes | undefined {
  const tuning = [...query]
    .filter(([name]) => name.startsWith(TUNING_PREFIX))
    .map(([name, value]) => [name.slice(TUNING_PREFIX.length), Number(value || Number.NaN)]);
  return tuning.length > 0 ? Object.fromEntries(tuning) : undefined;
}

/** The mode, seed and options in a workshop address. */
export function choicesIn(query: URLSearchParams): Record<string, string> {
  return Object.fromEntries([...query].filter(([name]) => name !== 'bench' && !name.startsWith(TUNING_PREFIX)));
}

/** A mode's tuning. What a link brings is shown but not kept, until it is changed; then the user's own is set aside. */
export function useTuningDraft(game: Game, mode: string, query: URLSearchParams): TuningDraft {
  const draft = useDraft(tuningSubject(game, mode));
  const [linked, setLinked] = useState(() => tuningIn(query));
  if (!linked) return { ...draft, leaveLink: undefined };
  const leaveLink = (): void => {
    // Otherwise a reload would bring the link's tuning back.
    history.replaceState(history.state, '', hashOf('workshop', game.id, { mode, ...choicesIn(query) }));
    setLinked(undefined);
  };
  return {
    ...draft,
    value: linked,
    others: [],
    canStep: { undo: false, redo: false },
    step: () => undefined,
    leaveLink: Object.keys(draft.value).length > 0 ? leaveLink : undefined,
    change(changes): void {
      draft.branch(changes);
      leaveLink();
    },
  };
}
