/** What a cell may hold. */
export interface CellRule {
  readonly min: number;
  readonly max: number;
  readonly isWhole?: boolean;
  readonly isOptional?: boolean;
}

export type CellProblem = 'empty' | 'comma' | 'notNumber' | 'outOfRange' | 'notWhole';

const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;

/** Korean keyboards can type full-width digits, and documents have a minus sign of their own. */
function plain(typed: string): string {
  return typed
    .replace(/[０-９．，＋－]/g, (wide) => wide.normalize('NFKC'))
    .replace('−', '-')
    .trim();
}

/** The number in a cell, if it holds one. */
export function numberIn(typed: string): number | undefined {
  return DECIMAL.test(plain(typed)) ? Number(plain(typed)) : undefined;
}

export function problemIn(typed: string, { min, max, isWhole, isOptional }: CellRule): CellProblem | undefined {
  if (plain(typed) === '') return isOptional ? undefined : 'empty';
  const value = numberIn(typed);
  // 1,500 is one and a half in some countries, so it is not guessed at.
  if (value === undefined) return /^[+-]?\d*,[\d,.]*$/.test(plain(typed)) ? 'comma' : 'notNumber';
  if (value < min || value > max) return 'outOfRange';
  return isWhole && !Number.isInteger(value) ? 'notWhole' : undefined;
}

/** A cell as source: its number, or else what was typed. */
export function sourceOf(typed: string): string {
  return String(numberIn(typed) ?? typed);
}

/** A copy of a table with one cell changed. */
export function withCell<Cell>(
  rows: readonly (readonly Cell[])[],
  row: number,
  column: number,
  value: Cell,
): (readonly Cell[])[] {
  return rows.with(row, (rows[row] ?? []).with(column, value));
}
