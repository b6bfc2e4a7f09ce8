// Builds what the playground's two downloads are made from. The page adds the learner's files to each.
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { copyFolder, filesIn, remove } from '../../src/cli/folders.ts';
import { writeProjectFolder } from '../../src/cli/project-folder.ts';
import type { Built } from './lessons.ts';
import { ROOT } from './read-lesson.ts';

/** A fixed date keeps a zip, and so its name, the same from one build to the next. */
const DATE = '2000-01-01T12:00:00';

function zipOf(folder: string): Uint8Array {
  return zipSync(Object.fromEntries(filesIn(folder).map((path) => [path, readFileSync(join(folder, path))])), {
    mtime: DATE,
  });
}

export function buildDownloads(): Built {
  const folder = mkdtempSync(join(tmpdir(), 'oraksil-project-'));
  try {
    writeProjectFolder(folder, {
      name: 'my-game',
      storage: 'my-game',
      addGame: () => copyFolder(join(ROOT, 'templates/from-playground'), folder),
      // A game needs none of these, and they are most of the package.
      isPacked: (path) => !/^(src|templates|docs\/pictures|dist\/(site|web))(\/|$)/.test(path),
    });
    return { 'project.zip': zipOf(folder), 'web.zip': zipOf(join(ROOT, 'dist/web')) };
  } finally {
    remove(folder);
  }
}
