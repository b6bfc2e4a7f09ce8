import { readLinkOrFile } from '../files.ts';
import { inspectReplay } from '../inspect/replay.ts';
import { printReport, type Report } from '../report.ts';

/** The limit of the largest kind of file, a backup. Each reader has its own as well. */
const LARGEST_FILE = 100 * 1024 * 1024;

async function describe(text: string): Promise<Report> {
  if (/^\s*</.test(text)) return (await import('../inspect/pattern.ts')).inspectPattern(text);
  return inspectReplay(text);
}

export async function inspectCommand(source: string, flags: { readonly json?: boolean }): Promise<void> {
  printReport(await describe(await readLinkOrFile(source, LARGEST_FILE)), flags.json);
}
