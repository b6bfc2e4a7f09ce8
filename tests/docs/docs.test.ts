import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { filesIn } from '../../src/cli/folders.ts';
import { finished, oraksil, ROOT, useFolder } from '../support/command.ts';
import { LDTK, TILES, TMX } from '../support/maps.ts';
import { HASH, IMAGE, pngOf } from '../support/sheet.ts';

const { path: folder, write } = useFolder();
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const inDocs = readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name.replaceAll('\\', '/')}`);
const PAGES = ['README.md', 'README.ko.md', ...inDocs.filter((name) => name.endsWith('.md'))];
const samplesOf = (page) => [...read(page).matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
const SAMPLED = PAGES.filter((page) => !/^docs\/(api|ko)\/|\.ko\./.test(page) && samplesOf(page).length > 0);
const folderOf = (page) => page.replace(/\W/g, '-');
/** A sample that begins with a file's name is that file, so that the page's other samples can import it. */
const filesOf = (page) =>
  samplesOf(page).map((code, index) => [
    `${folderOf(page)}/${/^\/\/ (\w+)\.ts\n/.exec(code)?.[1] ?? `sample-${index}`}`,
    code,
  ]);
const node = (...words) => finished(spawn(process.execPath, words, { cwd: folder }));

beforeAll(async () => {
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/oraksil'), 'junction');
  write('package.json', '{ "type": "module" }');
  for (const page of SAMPLED) {
    mkdirSync(join(folder, folderOf(page)));
    for (const [name, code] of filesOf(page)) write(`${name}.ts`, code);
  }
  const sheets = folderOf('docs/parts/sheets.md');
  const png = write(`${sheets}/tiles.png`, pngOf(IMAGE));
  await oraksil('import', png);
  await oraksil('import', write(`${sheets}/hero.json`, HASH), '--image', png);
  const maps = folderOf('docs/parts/maps.md');
  write(`${maps}/tiles.png`, pngOf(TILES));
  await oraksil('import', write(`${maps}/cave.tmx`, TMX));
  await oraksil('import', write(`${maps}/house.ldtk`, JSON.stringify(LDTK)));
  const compilerOptions = {
    module: 'nodenext',
    target: 'es2023',
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    rewriteRelativeImportExtensions: true,
    types: [],
  };
  write('tsconfig.json', JSON.stringify({ compilerOptions }));
  expect(await node(join(ROOT, 'node_modules/typescript/bin/tsc'))).toEqual({ code: 0, out: '', error: '' });
});

test.each(SAMPLED)('the samples in %s compile, run, and assert nothing false', async (page) => {
  const imports = filesOf(page).map(([name]) => `await import('./${name}.js');`);
  expect(await node('--input-type=module', '--eval', imports.join(''))).toMatchObject({ code: 0, error: '' });
});

test("the tutorial's game passes the check that the tutorial gives", async () => {
  expect(
    (await oraksil('check', join(folder, folderOf('docs/first-game.md'), 'rules.ts'), '--seeds', '1-200')).code,
  ).toBe(0);
});

test.each([
  ['README.ko.md', 'README.md'],
  ['docs/ko/first-game.md', 'docs/first-game.md'],
  ['docs/ko/from-pygame.md', 'docs/from-pygame.md'],
  ['docs/ko/views.md', 'docs/views.md'],
])('%s has the same samples as the English page', (korean, english) => {
  expect(samplesOf(korean)).toEqual(samplesOf(english));
});

test('every link between pages leads somewhere', () => {
  const targets = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect([targets.length > 20, targets.filter((target) => !existsSync(join(ROOT, target)))]).toEqual([true, []]);
});

/** All that a reader may copy a command from. */
const WITH_COMMANDS = [
  ...PAGES,
  ...['src', 'scripts', 'templates'].flatMap((part) => filesIn(join(ROOT, part)).map((name) => `${part}/${name}`)),
].filter((name) => /\.(md|tsx?|cjs)$/.test(name));

test.each([
  ['passes flags after a bare "--", which PowerShell can swallow', /\bnp[mx] [^`\n]*?\s--(?=[\s`]|$)/m],
  ['gives npm run a flag that npm would take for its own', /\bnpm (?:run|test|start)\b[^`#&\n]* --\w/],
  ["could fetch a stranger's package called oraksil", /\bnpx oraksil/],
])('no documented command %s', (_, form) => {
  expect(WITH_COMMANDS.filter((name) => form.test(read(name)))).toEqual([]);
});

test('no block of commands joins two with &&, which Windows PowerShell lacks', () => {
  expect(PAGES.filter((page) => /^```sh\n[^`]*&&/m.test(read(page)))).toEqual([]);
});
