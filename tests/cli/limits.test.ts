import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMAND, finished, ROOT, useFolder } from '../support/command.ts';
import { PATTERNS, REPLAYS } from '../support/extremes.ts';

const { write } = useFolder();
const fixture = (name) => join(ROOT, 'tests/fixtures/limits', name);

/** Half of the 300 MB that the docs promise, so that a step towards the limit is noticed. */
const inspect = (path) =>
  finished(spawn(process.execPath, ['--max-old-space-size=150', COMMAND, 'inspect', path, '--json']));

async function expectReplay(path, expected) {
  const { code, out, error } = await inspect(path);
  if (typeof expected === 'number') expect([error, JSON.parse(out).changes]).toEqual(['', expected]);
  else expect([code, error]).toEqual([2, expect.stringMatching(expected)]);
}

test.each([
  ['six-hours.oraksil', 1_295_999],
  ['over-limit.oraksil', /too much input/],
])('%s is read or refused in a small heap', (name, expected) => expectReplay(fixture(name), expected));

test.each(Object.keys(REPLAYS))('a replay is read or refused in a small heap: %s', (name) => {
  const [make, expected] = REPLAYS[name];
  return expectReplay(write('extreme.oraksil', make()), expected);
});

test('a pattern that works hard in every tick is tried for less long, and the report says so', async () => {
  const report = JSON.parse((await inspect(fixture('busy.xml'))).out);
  expect(report).toMatchObject({ fired: 10_000, warning: expect.stringMatching(/only 13, 13 and 13 of 600 ticks/) });
  expect(report.trial.seconds).toBe(0.22);
});

test.each(Object.keys(PATTERNS))('the work spent on a pattern is bounded: %s', async (name) => {
  const [make, expected] = PATTERNS[name];
  const { out, error } = await inspect(write('extreme.xml', make()));
  expect(out + error).toMatch(expected);
});
