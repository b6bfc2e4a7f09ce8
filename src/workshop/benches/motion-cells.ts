import { TICKS_PER_SECOND } from 'oraksil';
import type { MotionRow, MotionTable } from 'oraksil/parts';
import * as v from 'valibot';
import type { DraftSubject } from '../drafts/use-draft.ts';
import { type CellRule, numberIn, problemIn, sourceOf } from './cells.ts';

const REQUIRED: CellRule = { min: -1_000_000, max: 1_000_000 };
const OPTIONAL: CellRule = { ...REQUIRED, isOptional: true };

export const COLUMNS: readonly (readonly [field: keyof MotionRow, rule: CellRule])[] = [
  ['startX', OPTIONAL],
  ['startY', OPTIONAL],
  ['dx', REQUIRED],
  ['dy', REQUIRED],
  ['speed', REQUIRED],
  ['theta', OPTIONAL],
  ['turn', OPTIONAL],
  ['duration', { min: 1, max: 60 * TICKS_PER_SECOND, isWhole: true }],
];

/** A motion table as it was typed. */
export type MotionCells = readonly (readonly string[])[];

export function cellsOf(table: MotionTable): MotionCells {
  return table.map((row) => COLUMNS.map(([field]) => String(row[field] ?? '')));
}

function filledFields(row: readonly string[]): [field: string, typed: string][] {
  return COLUMNS.flatMap(([field], column) => (row[column]?.trim() ? [[field, row[column]]] : []));
}

/** The rows before the first that has a mistake. */
export function tableOf(cells: MotionCells): MotionTable {
  const wrong = cells.findIndex((row) => COLUMNS.some(([, rule], column) => problemIn(row[column] ?? '', rule)));
  return cells
    .slice(0, wrong < 0 ? undefined : wrong)
    .map(
      (row) =>
        Object.fromEntries(filledFields(row).map(([field, typed]) => [field, numberIn(typed)])) as object as MotionRow,
    );
}

export function codeOf(cells: MotionCells): string {
  const rows = cells.map((row) => filledFields(row).map(([field, typed]) => `${field}: ${sourceOf(typed)}`));
  return `[\n${rows.map((fields) => `  { ${fields.join(', ')} },\n`).join('')}]`;
}

export function motionSubject(game: string, table: MotionTable): DraftSubject<MotionCells> {
  const original = cellsOf(table);
  return {
    names: [game, 'motion'],
    original,
    schema: v.array(v.pipe(v.array(v.string()), v.length(COLUMNS.length))),
    baseOf: () => original,
    fits: () => true,
    codeOf,
  };
}
