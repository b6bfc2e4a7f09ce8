import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.REFERENCE_DIR ?? join(import.meta.dirname, '../fixtures/reference');

/** Reads a set of traces that were recorded on Pygame. */
export function reference(name) {
  return JSON.parse(new TextDecoder().decode(readFileSync(join(folder, `${name}.json`))));
}
