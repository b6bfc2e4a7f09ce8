import { spawn } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { bots } from 'oraksil/games';
import { expect, test } from 'vitest';
import { lintRules } from '../../src/cli/lint/lint-rules.ts';
import { COMMAND, finished, oraksil, ROOT, useFolder } from '../support/command.ts';

const { path: folder, write } = useFolder();
const locationsOf = (list) => list.map(({ file, line }) => `${basename(file)}:${line}`);
const problemsIn = async (code) => (await lintRules(write('rules.ts', code))).problems;

test.each([
  ['Math.sin(1)', 'Math.sin'],
  ['[1].map(Math.log2)', 'Math.log2'],
  ["Math['hypot'](1, 2)", 'Math.hypot'],
  ['Math?.cos(1)', 'Math.cos'],
  ['globalThis.Math.tan(1)', 'Math.tan'],
  ['(Math as any).exp(1)', 'Math.exp'],
  ['const { abs, pow: power } = Math', 'Math.pow'],
  ['const M = Math; M.atan2(1, 2)', 'Math.atan2'],
  ["Math[['sin'][0]](1)", 'Math[…]'],
  ['export const area = 1.5**2', '**'],
  ['let size = 2; size **= 0.5', '**='],
  ['export const roll = (dice = Math.random) => dice()', 'Math.random'],
  ['crypto.getRandomValues(new Uint8Array(1))', 'crypto'],
  ['Date.now()', 'Date'],
  ['new Date()', 'Date'],
  ['window.performance.now()', 'performance'],
  ['setTimeout(() => 0, 100)', 'setTimeout'],
  ["'a'.localeCompare('b')", 'localeCompare'],
  ['const wave = () => Math.sin(1); defineView(game, { wave }); export const step = () => wave()', 'Math.sin'],
])('%s is named, with its line', async (code, name) => {
  const problems = await problemsIn(`\ufeff// Rules\r\n\r\n${code};`);
  expect(problems.map(({ line, message }) => [line, message.split(' ')[0]])).toEqual([[3, name]]);
});

test.each([
  'Math.sqrt(Math.abs(Math.PI)) + Math.floor(1.5)',
  "/** Math.sin, 2 ** 3 */ 'Math.random()' + /a\\**/.source // Date.now()",
  "import { sin } from 'oraksil'; sin(30)",
  'const day = { Date: 1, performance: 2 }; day.Date + day.performance',
  'function rate(performance: number) { return performance; }',
  'let saved: Date; type Wave = typeof Math.sin; interface Day extends Date {}',
  '2n ** 64n',
  'const bob = () => Math.sin(Date.now()); export const view = defineView(game, { draw: () => bob() ** 2 })',
  'export const bot = defineBot(game, { see: () => Math.atan2(1, 2) })',
])('%s is allowed', async (code) => {
  expect(await problemsIn(code)).toEqual([]);
});

test('all that the rules import is read once, and what only the view or a type needs is not', async () => {
  for (const name of ['a.ts', 'b.ts', 'c.js', 'd.ts', 'types.ts', 'shapes.ts', 'art.ts'])
    write(name, "import './rules.ts';\nexport const x = Math.random();");
  mkdirSync(join(folder, 'node_modules/dice'), { recursive: true });
  write('node_modules/dice/index.js', 'exports.roll = Math.random;');
  const { problems, warnings } = await lintRules(
    write(
      'rules.ts',
      `import { x } from './a'; export * from './b.js'; import './c.js'; await import('./d.ts');
       import type { T } from './types.ts'; import { type S } from './shapes.ts'; export type { T } from './types.ts';
       import { x as art } from './art.ts'; import { roll } from 'dice';
       export const game = [x, roll]; export const view = defineView(game, { art });`,
    ),
  );
  expect([locationsOf(problems), locationsOf(warnings)]).toEqual([
    ['a.ts:2', 'b.ts:2', 'c.js:2', 'd.ts:2'],
    ['index.js:1'],
  ]);
});

test.each(Object.keys(bots))('a project made from %s starts with no problem', async (id) => {
  expect(await lintRules(join(ROOT, 'src/games', id, 'rules.ts'))).toEqual({ problems: [], warnings: [] });
});

test('a module that cannot be parsed is not passed', async () => {
  await expect(problemsIn('export const = ;')).rejects.toThrow(/Cannot read .*rules\.ts/);
});

test("a new project's npm test and check name the line in its rules, and ignore its view", async () => {
  const cwd = join(folder, 'game');
  await oraksil('new', cwd);
  mkdirSync(join(cwd, 'node_modules/.bin'), { recursive: true });
  symlinkSync(ROOT, join(cwd, 'node_modules/oraksil'), 'junction');
  symlinkSync(join(ROOT, 'node_modules/vite'), join(cwd, 'node_modules/vite'), 'junction');
  symlinkSync(COMMAND, join(cwd, 'node_modules/.bin/oraksil'));
  const line = readFileSync(join(cwd, 'src/game/rules.ts'), 'utf8').split('\n').length;
  for (const name of ['rules', 'view'])
    appendFileSync(join(cwd, `src/game/${name}.ts`), 'export const sway = Math.sin(1);\n');
  const env = { ...process.env, PATH: join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH };
  for (const script of ['test', 'check']) {
    const { code, out } = await finished(spawn(`npm run -s ${script}`, { cwd, env, shell: true }));
    expect([code, out.match(/src\S+ \S+/g)]).toEqual([1, [`src/game/rules.ts:${line}:21 Math.sin`]]);
  }
});
