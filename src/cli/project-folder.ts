import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'tar';
import { copyFile, copyFolder } from './folders.ts';
import { manifest, PACKAGE_ROOT, toolVersions } from './package.ts';

const TOOLS = ['typescript', 'vite', 'vitest'];
const NOTICES = 'THIRD-PARTY-NOTICES.md';
const NODE_CHECK = 'scripts/check-node.cjs';

export interface ProjectPlan {
  /** The package's name. */
  readonly name: string;
  /** What players' records are saved under. */
  readonly storage: string;
  /** Copies the game into the project, and anything else that replaces the project's own files. */
  addGame?(): void;
  /** Which of the library's files go into the project's copy of it. Default: all. */
  isPacked?(path: string): boolean;
}

/** Writes a maker's project: its page, its tools and its copy of the library. */
export function writeProjectFolder(
  folder: string,
  { name, storage, addGame, isPacked = () => true }: ProjectPlan,
): void {
  const tarball = `vendor/oraksil-${manifest.version}.tgz`;
  copyFolder(join(PACKAGE_ROOT, 'templates/project'), folder);
  addGame?.();
  copyFile(join(PACKAGE_ROOT, NOTICES), join(folder, 'public', NOTICES));
  copyFile(join(PACKAGE_ROOT, NODE_CHECK), join(folder, NODE_CHECK));
  // npm leaves any file called .gitignore out of a package.
  renameSync(join(folder, 'gitignore'), join(folder, '.gitignore'));
  for (const [path, own] of Object.entries({ 'index.html': name, 'README.md': name, 'src/main.ts': storage })) {
    const file = join(folder, path);
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('my-game', own));
  }

  // The library is on no registry, so the project carries its own copy.
  mkdirSync(join(folder, 'vendor'));
  const packed = ['package.json', 'README.md', 'LICENSE', ...manifest.files];
  create(
    {
      file: join(folder, tarball),
      cwd: PACKAGE_ROOT,
      prefix: 'package',
      gzip: true,
      portable: true,
      sync: true,
      filter: isPacked,
    },
    packed,
  );

  const project = {
    name: name === 'oraksil' ? 'my-oraksil' : name,
    private: true,
    type: 'module',
    engines: manifest.engines,
    scripts: {
      preinstall: `node ${NODE_CHECK}`,
      dev: `node ${NODE_CHECK} && vite`,
      test: `node ${NODE_CHECK} && tsc && oraksil lint src/game/rules.ts && vitest run`,
      build: `node ${NODE_CHECK} && tsc && vite build`,
      zip: `npm run build && oraksil zip dist ${name}.zip`,
      check: 'oraksil check src/game/rules.ts',
    },
    dependencies: { oraksil: `file:${tarball}` },
    devDependencies: Object.fromEntries(TOOLS.map((tool) => [tool, toolVersions[tool]])),
  };
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(project, null, 2)}\n`);
}
