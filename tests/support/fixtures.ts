import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = join(import.meta.dirname, '../fixtures/replays');

/** The recorded replay of every revision, as `[name, text]`. */
export const REPLAYS = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8').trim()]);
