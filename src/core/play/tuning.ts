/** A number that sets how a game feels, such as a speed, and the range in which it may be changed. */
export interface Tunable {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** Whether only whole numbers make sense. */
  readonly whole: boolean;
}

/** A mode's tuning values. A bare number may be changed to anything from zero to three times itself. */
export type TuningTable<Name extends string = string> = Readonly<Record<Name, number | Tunable>>;

/** The values of a tuning table, as the rules read them. */
export type Tuning<Table = TuningTable> = { readonly [Name in keyof Table]: number };

/** A number with a range of its own. */
export function tuned(value: number, min: number, max: number): Tunable {
  return { value, min, max, whole: false };
}

/** A whole number with a range of its own: lives, ticks, cars. */
export function counted(value: number, min: number, max: number): Tunable {
  return { value, min, max, whole: true };
}

export function tunableOf(entry: number | Tunable): Tunable {
  if (typeof entry !== 'number') return entry;
  return tuned(entry, Math.min(0, 3 * entry), entry === 0 ? 1 : Math.max(0, 3 * entry));
}

/** The standard values of a table. */
export function tuningOf<Table extends TuningTable>(table: Table): Tuning<Table> {
  return Object.fromEntries(
    Object.entries(table).map(([name, entry]) => [name, tunableOf(entry).value]),
  ) as Tuning<Table>;
}
