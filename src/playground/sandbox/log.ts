export const MOST_LOG_LINES = 200;
const MOST_ITEMS = 12;
const DEEPEST = 3;

export interface LogLine {
  readonly tick: number;
  readonly text: string;
}

/** A value as it would be written in code, cut short where it is long or deep. */
function describe(value: unknown, depth: number): string {
  if (typeof value === 'string') return depth === 0 ? value : JSON.stringify(value);
  if (typeof value === 'function') return `function ${value.name}`;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  const isList = Symbol.iterator in value;
  if (depth === DEEPEST) return isList ? '[…]' : '{…}';
  const items: string[] = [];
  for (const item of isList ? (value as Iterable<unknown>) : Object.keys(value)) {
    if (items.length === MOST_ITEMS) {
      items.push('…');
      break;
    }
    items.push(
      isList ? describe(item, depth + 1) : `${item}: ${describe(Reflect.get(value, String(item)), depth + 1)}`,
    );
  }
  return isList ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
}

/** The newest lines that a program has written to its console. */
export class Log {
  lines: LogLine[] = [];
  hasChanged = false;
  readonly console: object;

  /** `tick` says which tick is being played. */
  constructor(tick: () => number) {
    const write = (...values: unknown[]): void => {
      if (this.lines.length === MOST_LOG_LINES) this.lines.shift();
      this.lines.push({ tick: tick(), text: values.map((value) => describe(value, 0)).join(' ') });
      this.hasChanged = true;
    };
    const assert = (isTrue: unknown, ...values: unknown[]): void =>
      void (isTrue || write('Assertion failed', ...values));
    const writers = ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir'].map((name) => [name, write]);
    this.console = { ...console, ...Object.fromEntries(writers), assert, clear: () => this.replace([]) };
  }

  replace(lines: LogLine[]): void {
    this.lines = lines;
    this.hasChanged = true;
  }
}
