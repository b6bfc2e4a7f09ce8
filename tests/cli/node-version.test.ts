import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { copyFile } from '../../src/cli/folders.ts';
import { COMMAND, finished, oraksil, ROOT, useFolder } from '../support/command.ts';

const { path: folder, write } = useFolder();
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const { engines } = JSON.parse(read('package.json'));
const REFUSAL =
  /^This is Node [\d.]+, and Oraksil needs one of these: 20\.19 or a later 20; 22\.13 or a later 22; 24 or later\.\nInstall .*\n$/;

/** The environment of a process that takes itself for another version of Node. */
function envOfNodeVersion(version) {
  const pose = write(
    `${version}.cjs`,
    `if (!/npm/.test(require('path').basename(process.argv[1]))) Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
  );
  return { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(pose)}` };
}

test('the stated range is exactly the versions that every locked package accepts', () => {
  const { '': own, ...packages } = JSON.parse(read('package-lock.json')).packages;
  const ranges = [...new Set(Object.values(packages).flatMap((locked) => locked.engines?.node ?? []))];
  const versions = Array.from({ length: 40 * 40 }, (_, at) => `${Math.floor(at / 40)}.${at % 40}.0`);
  expect(versions.filter((version) => semver.satisfies(version, engines.node))).toEqual(
    versions.filter((version) => ranges.every((range) => semver.satisfies(version, range))),
  );
  expect(own.engines).toEqual(engines);
});

test.each(['README.md', 'README.ko.md', 'docs/first-game.md', 'docs/ko/first-game.md', 'templates/project/README.md'])(
  '%s states the range',
  (page) => {
    const firsts = engines.node.split('||').map((part) => /\d+(?:\.[1-9]\d*)?/.exec(part)[0]);
    expect(read(page)).toMatch(new RegExp(`Node ${firsts.join('\\b.{1,40}\\b')}\\b`, 's'));
  },
);

test.each(['18.20.0', '20.18.3', '20.19.0', '21.7.3', '22.12.0', '22.13.0', '23.11.0', '24.0.0', '25.1.0'])(
  'the command runs on Node %s only if that is in the range',
  async (version) => {
    const result = await finished(spawn(process.execPath, [COMMAND, '--version'], { env: envOfNodeVersion(version) }));
    expect(result).toMatchObject(
      semver.satisfies(version, engines.node)
        ? { code: 0 }
        : { code: 2, out: '', error: expect.stringMatching(REFUSAL) },
    );
  },
);

test("on a wrong version, the clone's scripts and a new project's say so before any tool starts", async () => {
  const project = join(folder, 'game');
  await oraksil('new', project);
  expect(JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')).engines).toEqual(engines);
  // A copy with no tools in it, so that a script which got past the check would fail in another way.
  const clone = join(folder, 'clone');
  for (const path of ['package.json', 'scripts/check-node.cjs']) copyFile(join(ROOT, path), join(clone, path));
  const scripts = [
    ...['start', 'test', 'dev', 'build'].map((script) => [clone, script]),
    ...['preinstall', 'dev', 'test', 'build', 'zip'].map((script) => [project, script]),
  ];
  for (const [cwd, script] of scripts) {
    const { code, error } = await finished(
      spawn(`npm run -s ${script}`, { cwd, shell: true, env: envOfNodeVersion('23.11.0') }),
    );
    expect([script, code, error]).toEqual([script, 2, expect.stringMatching(REFUSAL)]);
  }
});
