import { useMemo, useRef } from 'preact/hooks';
import * as v from 'valibot';
import { useRerender, useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { hashText } from '../../core/hash.ts';
import { canStep, type Direction, saveAsStep, step } from './history.ts';
import { isSaved, keyOf, load, save } from './storage.ts';

/** What is edited on one bench, which is a tab of the workshop. */
export interface DraftSubject<T> {
  /** The game's id, the bench, and whatever else has drafts of its own. */
  readonly names: readonly string[];
  /** What the game has. */
  readonly original: T;
  readonly schema: v.GenericSchema<unknown, T>;
  /** The part of the game that a draft changes. If that is edited in the code, the draft is set aside. */
  baseOf(draft: T): unknown;
  /** Whether the game, as it is now, could take a draft. */
  fits(draft: T): boolean;
  codeOf(draft: T): string;
}

/** A draft that is kept but not in use. */
export interface OtherDraft {
  readonly code: string;
  /** Whether the game's code has changed under it. If not, a link or another tab replaced it. */
  readonly isOutdated: boolean;
  /** Missing if it does not fit. */
  readonly use: (() => void) | undefined;
  discard(): void;
}

export interface DraftControls {
  readonly others: readonly OtherDraft[];
  readonly isSaved: boolean;
  readonly canStep: Readonly<Record<Direction, boolean>>;
  step(direction: Direction): void;
}

export interface Draft<T> extends DraftControls {
  readonly value: T;
  /** Changes in a row to one `field` are undone together. */
  change(value: T, field?: string): void;
  /** Starts a new draft, and sets the one in use aside. */
  branch(value: T): void;
}

/** A draft as it is stored. `base` is a hash of what it was made from, or `null` once it has been set aside. */
interface Entry {
  readonly base: number | null;
  readonly value: unknown;
}

const ENTRIES = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ base: v.nullable(v.number()), value: v.unknown() })),
);

/** Text that cannot be read is kept too, as a draft that does not fit. */
function entriesOf(text: string): Entry[] {
  const entries = v.safeParse(ENTRIES, text || '[]');
  return entries.success ? entries.output : [{ base: 0, value: text }];
}

function hashOf<T>(subject: DraftSubject<T>, value: T): number {
  return hashText(0, JSON.stringify([subject.baseOf(value)]));
}

/** Finds the draft in use. One that has since been pasted into the game is no longer a draft, and is left out. */
function sortEntries<T>(
  subject: DraftSubject<T>,
  entries: readonly Entry[],
): { current?: T | undefined; others: Entry[] } {
  const { schema, original, fits, codeOf } = subject;
  const current = entries.find(
    ({ base, value }) => v.is(schema, value) && fits(value as T) && base === hashOf(subject, value as T),
  );
  const isPasted = ({ value }: Entry): boolean => v.is(schema, value) && codeOf(value as T) === codeOf(original);
  return {
    current: current?.value as T | undefined,
    others: entries.filter((entry) => entry !== current && !isPasted(entry)),
  };
}

/** What a bench edits, kept in the browser and the same in every tab. */
export function useDraft<T>(subject: DraftSubject<T>): Draft<T> {
  const key = keyOf(useShell(), ...subject.names);
  const rerender = useRerender();
  /** The field that was last edited here, and the text that this made. */
  const lastEdit = useRef<{ field: string | undefined; text: string }>(undefined);
  useWhile((signal) => window.addEventListener('storage', () => rerender(), { signal }), []);
  const shown = load(key);
  const { current, others } = sortEntries(
    subject,
    useMemo(() => entriesOf(shown), [shown]),
  );

  /** Makes `value` the draft in use. */
  const write = (value: T, options: { field?: string | undefined; setsAside?: boolean; without?: Entry }): void => {
    const { field, setsAside, without } = options;
    const stored = load(key);
    const now = sortEntries(subject, entriesOf(stored));
    // A tab that was asleep may have missed another tab's changes.
    const isUnseen = stored !== shown && stored !== lastEdit.current?.text;
    const entries = [
      ...(JSON.stringify(value) === JSON.stringify(subject.original) ? [] : [{ base: hashOf(subject, value), value }]),
      ...(now.current !== undefined && (setsAside || isUnseen) ? [{ base: null, value: now.current }] : []),
      ...now.others.filter((entry) => JSON.stringify(entry) !== JSON.stringify(without)),
    ];
    const text = entries.length > 0 ? JSON.stringify(entries) : '';
    if (text === stored) return;
    if (field !== undefined && field === lastEdit.current?.field && stored === lastEdit.current.text) save(key, text);
    else saveAsStep(key, text);
    lastEdit.current = { field, text };
    rerender();
  };
  const value = current ?? subject.original;
  const offer = (entry: Entry): OtherDraft => {
    const read = v.safeParse(subject.schema, entry.value);
    return {
      code: read.success ? subject.codeOf(read.output) : JSON.stringify(entry.value),
      isOutdated: entry.base !== null,
      use:
        read.success && subject.fits(read.output)
          ? () => write(read.output, { setsAside: true, without: entry })
          : undefined,
      discard: () => write(value, { without: entry }),
    };
  };
  return {
    value,
    others: others.map(offer),
    isSaved: isSaved(key),
    canStep: { undo: canStep(key, 'undo'), redo: canStep(key, 'redo') },
    change: (to, field) => write(to, { field }),
    branch: (to) => write(to, { setsAside: true }),
    step(direction): void {
      step(key, direction);
      lastEdit.current = undefined;
      rerender();
    },
  };
}
