/** One row of the report. A row with no target is there for comparison, and always holds. */
export interface Figure {
  readonly name: string;
  readonly measured: number;
  readonly target: string | null;
  readonly holds: boolean;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

export function noted(name: string, measured: number): Figure {
  return { name, measured: rounded(measured), target: null, holds: true };
}

export function atMost(name: string, measured: number, most: number): Figure {
  return { name, measured: rounded(measured), target: `<= ${most}`, holds: measured <= most };
}

export function atLeast(name: string, measured: number, least: number): Figure {
  return { name, measured: rounded(measured), target: `>= ${least}`, holds: measured >= least };
}

/** The value that this share of the others lie at or below. */
export function quantile(values: ArrayLike<number>, share: number): number {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))] ?? Number.NaN;
}
