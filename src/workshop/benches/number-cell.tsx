import type { VNode } from 'preact';

/** A cell keeps what was typed, so that a half-written number is not rewritten under the caret. */
export function NumberCell({
  label,
  value,
  step,
  onChange,
}: {
  label: string;
  value: string;
  step: number;
  onChange(value: string): void;
}): VNode {
  return (
    <input
      type="number"
      aria-label={label}
      step={step}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** A copy of a table with one cell changed. */
export function withCell(
  rows: readonly (readonly string[])[],
  row: number,
  column: number,
  value: string,
): (readonly string[])[] {
  return rows.with(row, (rows[row] ?? []).with(column, value));
}
