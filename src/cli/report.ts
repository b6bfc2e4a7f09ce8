/** What a command found, field by field. */
export type Report = Record<string, string | number | boolean | object>;

/** Keeps text that came from a file from sending control codes to the terminal. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '�');
}

function lines(report: object): string {
  const entries = Object.entries(report).filter(([, value]) => value !== undefined);
  const width = Math.max(...entries.map(([name]) => name.length)) + 2;
  const written = (value: unknown): string => {
    if (typeof value !== 'object' || value === null) return String(value).replaceAll('\n', ' ');
    if (!Array.isArray(value)) {
      return (
        Object.entries(value)
          .map((pair) => pair.map(written).join('='))
          .join('  ') || 'none'
      );
    }
    return value.map(written).join(typeof value[0] === 'number' ? ', ' : `\n${' '.repeat(width)}`) || 'none';
  };
  return printable(entries.map(([name, value]) => name.padEnd(width) + written(value)).join('\n'));
}

export function printReport(report: object, json: boolean | undefined): void {
  console.log(json ? JSON.stringify(report) : lines(report));
}
