import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

/** Starts the built command, on a port that is free. */
export async function serve(database: string): Promise<{ api: string; stop(): Promise<unknown> }> {
  const command = join(import.meta.dirname, '../dist/cli/main.js');
  const child = spawn(process.execPath, [command, '--port', '0', '--no-open', '--database', database]);
  const [line] = await once(createInterface(child.stdout), 'line');
  return { api: `${/http\S+/.exec(line)?.[0]}api`, stop: () => Promise.all([once(child, 'exit'), child.kill()]) };
}
