import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as parts from 'oraksil/parts';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { filesIn } from '../../src/cli/folders.ts';

const ROOT = join(import.meta.dirname, '../..');
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const sourcesIn = (folder) =>
  filesIn(join(ROOT, folder))
    .filter((path) => /\.tsx?$/.test(path) && !path.includes('node_modules/'))
    .map((path) => `${folder}/${path}`);

const OLD_NAMES = sourcesIn('src/deprecated').flatMap((path) =>
  [...read(path).matchAll(/^export \w+ (\w+)/gm)].map(([, name]) => name),
);

/** Only imports are read, since a game may have a name of its own that is spelt like an old one. */
function oldNamesImportedBy(text) {
  if (!OLD_NAMES.some((name) => text.includes(name))) return [];
  return ts
    .createSourceFile('file.tsx', text, ts.ScriptTarget.Latest)
    .statements.flatMap((statement) => statement.importClause?.namedBindings?.elements ?? [])
    .map(({ propertyName, name }) => (propertyName ?? name).text)
    .filter((name) => OLD_NAMES.includes(name));
}

test('an import of an old name is found, even under another name', () => {
  const text = "import { type Hands, inTurn as then, Run } from 'oraksil';\nconst blown = true;";
  expect(oldNamesImportedBy(text)).toEqual(['Hands', 'inTurn']);
});

test('no source, template, script or benchmark imports a deprecated name', () => {
  const uses = ['src', 'templates', 'scripts', 'bench']
    .flatMap(sourcesIn)
    .flatMap((path) => oldNamesImportedBy(read(path)).map((name) => `${path}: ${name}`));
  expect(uses).toEqual([]);
});

test('docs/renamed.md lists every deprecated name', () => {
  const listed = read('docs/renamed.md');
  expect(OLD_NAMES.filter((name) => !listed.includes(`\`${name}\``))).toEqual([]);
});

test('the old names of patterns are the same functions as the new', () => {
  expect(parts.inTurn).toBe(parts.sequence);
  expect(parts.blown).toBe(parts.wind);
});
