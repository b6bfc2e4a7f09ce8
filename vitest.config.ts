import { join } from 'node:path';
import { defaultClientConditions, defaultServerConditions } from 'vite';
import { defineConfig } from 'vitest/config';

const SCRATCH = join(import.meta.dirname, 'build/test-data');

export default defineConfig({
  resolve: { conditions: ['source', ...defaultClientConditions] },
  ssr: { resolve: { conditions: ['source', ...defaultServerConditions] } },
  test: {
    // A time limit only catches a hang. No test passes or fails by its speed.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 90_000 } },
    maxWorkers: 2,
    // A command that is given no database must not use the one in the data folder of whoever runs the tests.
    env: { XDG_DATA_HOME: SCRATCH },
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: [
            'tests/{core,parts,net,games,browser,arcade,cli,docs,promises,playground,server}/**/*.test.ts',
            'templates/*/tests/*.test.ts',
          ],
          // It tests whichever game a project is made from, so it runs only in a made project.
          exclude: ['templates/{project,from-playground}/**'],
          isolate: false,
        },
      },
      { extends: true, test: { name: 'reference', include: ['tests/reference/*.test.ts'], isolate: false } },
      { extends: true, test: { name: 'corpus', include: ['tests/corpus/*.test.ts'] } },
      { extends: true, test: { name: 'chromium', include: ['tests/chromium/*.test.ts'] } },
      { extends: true, test: { name: 'package', include: ['tests/package/*.test.ts'] } },
      { extends: true, test: { name: 'servers', include: ['tests/servers/*.test.ts'] } },
      { extends: true, test: { name: 'engines', include: ['tests/engines/*.test.ts'] } },
    ],
  },
});
