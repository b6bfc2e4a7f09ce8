// If one of these fails, a change has broken a program that was written against the release.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { COMMAND, finished, oraksil, ROOT, useFolder } from '../support/command.ts';
import { FIXTURES, installReleasedProject, readReleased } from '../support/released.ts';

const sha256 = (path) =>
  createHash('sha256')
    .update(readFileSync(join(FIXTURES, path)))
    .digest('hex');

test('no released fixture has been recorded again, edited or removed', () => {
  expect(sha256('released/SHA256SUMS')).toBe('7b77a1a10c6ab69bc57e948d602b551a5536dab80b781e4e5a0ef29640ddf22a');
  const listed = readReleased('SHA256SUMS')
    .trim()
    .split('\n')
    .map((line) => line.split('  '));
  expect(listed.map(([, path]) => [sha256(path), path])).toEqual(listed);
});

test('every released command still takes every released flag', async () => {
  for (const usage of readReleased('help.txt')
    .split(/^Usage: oraksil /m)
    .slice(1)) {
    const { out } = await oraksil(...(usage.match(/^\w+/) ?? []), '--help');
    expect(out.match(/--[\w-]+/g)).toEqual(expect.arrayContaining(usage.match(/--[\w-]+/g)));
  }
});

describe("a maker's project that was written against the release", () => {
  const { path: folder } = useFolder();
  const node = (...words) => finished(spawn(process.execPath, words, { cwd: folder }));
  let compiled;
  beforeAll(async () => {
    await installReleasedProject(folder);
    compiled = await node(join(ROOT, 'node_modules/typescript/bin/tsc'));
  });

  test('type-checks, with every released export', () => {
    expect(compiled).toEqual({ code: 0, out: '', error: '' });
  });

  test('prints what it printed then', async () => {
    const { out, error } = await node('out/report.js');
    expect([error, JSON.parse(out)]).toMatchObject(['', JSON.parse(readReleased('project/report.json'))]);
  });

  test('runs the samples of the released manual', async () => {
    const imports = readdirSync(join(folder, 'out/samples')).map((name) => `await import('./out/samples/${name}');`);
    expect(imports).toHaveLength(8);
    expect(await node('--input-type=module', '--eval', imports.join(''))).toMatchObject({ code: 0, error: '' });
  });

  test('gets the same answers from the command', async () => {
    for (const { command, code, prints } of JSON.parse(readReleased('project/commands.json'))) {
      const result = await node(COMMAND, ...command.split(' '));
      expect([result.code, JSON.parse(result.out)], command).toMatchObject([code, prints]);
    }
  });

  test('verifies the replay that it recorded then', async () => {
    expect((await node(COMMAND, 'verify', 'released.oraksil', '--game', 'src/rules.ts')).code).toBe(0);
  });
});
