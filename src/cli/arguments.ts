import { GameError } from 'oraksil';
import { quote } from '../core/errors.ts';
import { parseSeed } from '../core/play/seed.ts';

const MOST_SEEDS = 1_000_000;

export function wholeNumber(name: string, low: number, high: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= low && Number(text) <= high) return Number(text);
    throw new GameError(`${name} must be a whole number from ${low} to ${high}, not ${quote(text)}.`);
  };
}

/** Reads `7` or `1-200`. */
export function seedRange(text: string): number[] {
  const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const count = from && to ? parseSeed(to) - parseSeed(from) + 1 : 0;
  if (count < 1 || count > MOST_SEEDS) {
    throw new GameError(
      `--seeds takes one seed or a rising range of up to a million, such as 1-200, not ${quote(text)}.`,
    );
  }
  return Array.from({ length: count }, (_, index) => Number(from) + index);
}

/** Gathers repeated `--option name=value` flags. */
export function addOption(text: string, options: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.+)$/.exec(text) ?? [];
  if (!name || !value) throw new GameError(`--option takes name=value, such as difficulty=hard, not ${quote(text)}.`);
  return { ...options, [name]: value };
}

/** Gathers the values of a flag that is repeated. */
export function addValue(text: string, values: readonly string[] = []): string[] {
  return [...values, text];
}
