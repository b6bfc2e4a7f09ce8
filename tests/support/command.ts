import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from 'vitest';
import { remove } from '../../src/cli/folders.ts';

export const ROOT = join(import.meta.dirname, '../..');
export const COMMAND = join(ROOT, 'dist/cli/main.js');

export async function finished(child) {
  const [out, error, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { code, out, error };
}

/** Runs the built command. */
export function oraksil(...words) {
  return finished(spawn(process.execPath, [COMMAND, ...words]));
}

/** Starts a server, and gives the first address that it prints. */
export async function serving(child) {
  let printed = '';
  for await (const chunk of child.stdout.iterator({ destroyOnReturn: false })) {
    printed += chunk;
    const [address] = /http:\/\/\S+\//.exec(printed) ?? [];
    if (address) return address;
  }
  throw new Error(`No address was printed: ${printed}${await text(child.stderr)}`);
}

/** A folder outside the checkout, which is removed after the file's tests. */
export function useFolder() {
  const path = mkdtempSync(join(tmpdir(), 'oraksil-test-'));
  afterAll(() => remove(path));
  return {
    path,
    write(name, content) {
      writeFileSync(join(path, name), content);
      return join(path, name);
    },
  };
}
