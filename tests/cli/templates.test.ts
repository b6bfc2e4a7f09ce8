import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readBanner } from '../../src/cli/banner.ts';
import { importedModule } from '../../src/cli/commands/import.ts';
import { copyFile, copyFolder, filesIn } from '../../src/cli/folders.ts';
import { finished, oraksil, ROOT, useFolder } from '../support/command.ts';

const { path: folder } = useFolder();
const read = (...path) => readFileSync(join(...path), 'utf8');
const TEMPLATES = readdirSync(join(ROOT, 'templates')).filter((name) =>
  existsSync(join(ROOT, 'templates', name, 'src/game')),
);

test("any folder of templates/ that has a game is copied over the project, and its README follows the project's", async () => {
  const home = join(folder, 'package');
  for (const part of ['dist', 'templates/project']) copyFolder(join(ROOT, part), join(home, part));
  for (const name of [
    'package.json',
    'tools/package.json',
    'README.md',
    'LICENSE',
    'THIRD-PARTY-NOTICES.md',
    'scripts/check-node.cjs',
  ])
    copyFile(join(ROOT, name), join(home, name));
  const own = ['src/game/rules.ts', 'assets/level.tmx', 'tests/own.test.ts'];
  for (const path of own) copyFile(join(ROOT, 'LICENSE'), join(home, 'templates/puzzle', path));
  for (const path of ['docs', 'src/games']) mkdirSync(join(home, path), { recursive: true });
  writeFileSync(join(home, 'templates/puzzle/README.md'), '## Puzzles in my-game\n');
  symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
  const start = (from) =>
    finished(spawn(process.execPath, [join(home, 'dist/cli/main.js'), 'new', join(folder, from), '--from', from]));

  expect(await start('puzzle')).toMatchObject({ code: 0, error: '' });
  expect(filesIn(join(folder, 'puzzle'))).toEqual(expect.arrayContaining([...own, 'tests/game.test.ts']));
  expect(read(folder, 'puzzle/README.md')).toMatch(/^# puzzle\n.*npm run dev.*\n\n## Puzzles in puzzle\n$/s);
  expect((await start('project')).error).toMatch(/Choose one of: starter, puzzle\b/);
});

describe.each(TEMPLATES)('the %s template', (name) => {
  const template = join(ROOT, 'templates', name);

  test('is named by the help and by the page of commands', async () => {
    expect((await oraksil('help', 'new')).out).toContain(name);
    expect(read(ROOT, 'docs/commands.md')).toContain(name);
  });

  test('has the modules that importing its maps and pictures gives now', async () => {
    const modules = filesIn(template)
      .filter((path) => path.endsWith('.ts'))
      .map((path) => ({ path, sources: readBanner(join(template, path), read(template, path)) }))
      .filter(({ sources }) => sources);
    const stale = [];
    for (const { path, sources } of modules) {
      const { code, notes = [] } = await importedModule(join(template, path), sources);
      if (code !== read(template, path) || notes.length > 0) stale.push([path, ...notes]);
    }
    expect([modules.length > 0, stale]).toEqual([true, []]);
  });
});
