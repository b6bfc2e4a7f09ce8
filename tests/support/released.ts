import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT } from './command.ts';

export const FIXTURES = join(ROOT, 'tests/fixtures');
export const readReleased = (name) => readFileSync(join(FIXTURES, 'released', name), 'utf8');

/** Copies the released maker's project into a folder, with today's build as its `oraksil`. */
export async function installReleasedProject(folder) {
  await cp(join(FIXTURES, 'released/project'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
}
