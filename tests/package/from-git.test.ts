// What a user does with the repository, outside the checkout. These tests need the npm registry.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { useArcade } from '../support/arcade.ts';
import { ROOT, useFolder } from '../support/command.ts';
import { expectWorking, installed, QUIETLY, shell } from '../support/installing.ts';

const { path: folder } = useFolder();
const arcade = useArcade();

test('installed from a git URL, it builds itself, serves the arcade and plays', async () => {
  await expectWorking(arcade, await installed(join(folder, 'from-git'), `git+${pathToFileURL(ROOT)}`));
}, 600_000);

test("in a clone, the README's command makes a project, with its flags", async () => {
  const clone = join(folder, '내 클론');
  await shell(folder, `git clone --quiet "${ROOT}" "${clone}"`);
  await shell(clone, `npm install ${QUIETLY}`);
  expect(await shell(clone, 'npx --no-install oraksil new ../cloned --from racer')).toContain('from racer');
}, 600_000);
