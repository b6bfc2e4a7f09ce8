import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { list } from 'tar';
import { beforeAll, describe, expect, test } from 'vitest';
import { copyFile, copyFolder, filesIn, remove } from '../../src/cli/folders.ts';
import { finished, ROOT, serving, useFolder } from '../support/command.ts';
import { HASH, IMAGE, pngOf, SHEETS } from '../support/sheet.ts';

const { path: folder } = useFolder();

/** Puts the package in a folder, as an install does, and gives a way to start its command. */
function installIn(home) {
  for (const part of ['dist', 'templates', 'src/games']) copyFolder(join(ROOT, part), join(home, part));
  for (const name of [
    'package.json',
    'tools/package.json',
    'README.md',
    'LICENSE',
    'THIRD-PARTY-NOTICES.md',
    'docs/commands.md',
    'scripts/check-node.cjs',
  ])
    copyFile(join(ROOT, name), join(home, name));
  symlinkSync(join(ROOT, 'node_modules'), join(home, 'node_modules'), 'junction');
  return (...words) => spawn(process.execPath, [join(home, 'dist/cli/main.js'), ...words]);
}

test("no code calls Node's cpSync or rmSync, which fail on Windows when a path is not ASCII", () => {
  const files = ['src', 'scripts', 'bench', 'templates', 'tests/support', 'tests/chromium'].flatMap((part) =>
    readdirSync(join(ROOT, part), { recursive: true })
      .filter((name) => /\.[cm]?[jt]sx?$/.test(name) && !name.includes('node_modules'))
      .map((name) => join(part, name)),
  );
  const code = (name) => readFileSync(join(ROOT, name), 'utf8').replace(/^\s*\/\/.*/gm, '');
  expect([files.length > 100, files.filter((name) => /\b(?:cp|rm)Sync\b/.test(code(name)))]).toEqual([true, []]);
});

test('removing a folder leaves what its links lead to', () => {
  copyFolder(SHEETS, join(folder, 'kept'));
  mkdirSync(join(folder, 'gone'));
  symlinkSync(join(folder, 'kept'), join(folder, 'gone/link'), 'junction');
  remove(join(folder, 'gone'));
  expect([existsSync(join(folder, 'gone')), filesIn(join(folder, 'kept'))]).toEqual([false, filesIn(SHEETS)]);
});

describe.each(['NFC', 'NFD'])('with the package and the files under Korean names in %s', (form) => {
  const home = join(folder, form, '홍 길동 #1 100%'.normalize(form));
  const at = (path) => join(home, path.normalize(form));
  let start;
  const oraksil = (...words) => finished(start(...words));
  beforeAll(() => {
    start = installIn(at('오락실'));
  });

  test('new makes a whole project, with one name for both spellings', async () => {
    expect(await oraksil('new', at('내 게임'), '--from', 'maze')).toMatchObject({ code: 0, error: '' });
    expect(filesIn(at('내 게임/src/game'))).toEqual(filesIn(join(ROOT, 'src/games/maze')));
    const { name, dependencies } = JSON.parse(readFileSync(at('내 게임/package.json'), 'utf8'));
    const packed = [];
    await list({ file: at(`내 게임/${dependencies.oraksil.slice(5)}`), onReadEntry: ({ path }) => packed.push(path) });
    expect([name, packed]).toEqual(['ywk-y3013es', expect.arrayContaining(['package/dist/cli/main.js'])]);
    expect((await oraksil('lint', at('내 게임/src/game/rules.ts'))).code).toBe(0);
  });

  test("import finds the sheet's image, whichever spelling and case the descriptor has", async () => {
    mkdirSync(at('그림'));
    writeFileSync(at('그림/깃발.PNG'), pngOf(IMAGE));
    writeFileSync(at('그림/새 시트.json'), HASH.normalize(form === 'NFC' ? 'NFD' : 'NFC'));
    expect(await oraksil('import', at('그림/새 시트.json'))).toMatchObject({ code: 0, error: '' });
    expect(readFileSync(at('그림/새 시트.ts'), 'utf8')).toContain('unpackPixels(3, 3,');
  });

  test('zip marks its names as UTF-8, has them as they are typed and as they are stored, and leaves itself out', async () => {
    copyFile(join(SHEETS, 'hero.png'), at('사이트/그림 1/영웅.png'));
    writeFileSync(at('사이트/index.html'), '');
    for (const _ of ['first', 'again']) await oraksil('zip', at('사이트'), at('사이트/내 게임.zip'));
    // The reader takes a name for Latin-1 unless the zip marks it.
    const names = Object.keys(unzipSync(readFileSync(at('사이트/내 게임.zip'))));
    expect(new Set(names)).toEqual(new Set(['index.html', '그림 1/영웅.png', '그림 1/영웅.png'.normalize(form)]));
  });

  test('the arcade is served', async () => {
    const server = start('--port', '0', '--no-open');
    try {
      expect(await (await fetch(await serving(server))).text()).toContain('<title>Oraksil');
    } finally {
      server.kill();
    }
  });

  test('a new that fails leaves everything as it was', async () => {
    remove(at('오락실/LICENSE'));
    mkdirSync(at('빈 폴더/.git'), { recursive: true });
    for (const dir of ['빈 폴더', '없는 폴더/게임'])
      expect(await oraksil('new', at(dir))).toMatchObject({ code: 2, error: expect.stringMatching(/^Cannot create/) });
    expect([readdirSync(at('빈 폴더')), existsSync(at('없는 폴더'))]).toEqual([['.git'], false]);
  });
});
