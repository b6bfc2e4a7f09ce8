// How long `npm start` takes on a fresh clone, beside the first release.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { remove } from '../src/cli/folders.ts';
import { atMost, type Figure, noted } from './figure.ts';

const FIRST_RELEASE = 'fc336f9';

/** Seconds until the arcade's address is printed, and how many packages were installed. */
async function start(commit: string): Promise<{ seconds: number; packages: number }> {
  const cwd = mkdtempSync(join(tmpdir(), 'oraksil-start-'));
  try {
    execFileSync('git', ['clone', '--quiet', join(import.meta.dirname, '..'), cwd]);
    execFileSync('git', ['checkout', '--quiet', '--detach', commit], { cwd });
    const began = performance.now();
    const env = { ...process.env, XDG_DATA_HOME: cwd };
    const npm = spawn('npm', ['start', '--', '--port', '0', '--no-open'], { cwd, env, detached: true });
    await new Promise<void>((resolve, reject) => {
      npm.stdout.on('data', (text) => String(text).includes('http://') && resolve());
      npm.on('exit', () => reject(new Error(`npm start failed at ${commit}.`)));
    });
    const seconds = (performance.now() - began) / 1000;
    // The minus ends npm's whole process group, the server included.
    process.kill(-(npm.pid as number));
    await once(npm, 'close');
    const { packages } = JSON.parse(readFileSync(join(cwd, 'node_modules/.package-lock.json'), 'utf8'));
    return { seconds, packages: Object.keys(packages).length };
  } finally {
    remove(cwd);
  }
}

/** Each is started twice, and only the second time counts, so that both find all their packages in npm's cache. */
export async function startFigures(): Promise<Figure[]> {
  for (const commit of [FIRST_RELEASE, 'HEAD']) await start(commit);
  const [first, now] = [await start(FIRST_RELEASE), await start('HEAD')];
  return [
    noted('npm start at the first release, packages', first.packages),
    noted('npm start at the first release, s', first.seconds),
    atMost('npm start, packages', now.packages, 397),
    noted('npm start, s', now.seconds),
    atMost('npm start, times the first release', now.seconds / first.seconds, 0.5),
  ];
}
