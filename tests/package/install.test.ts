// What a user does, outside the checkout. These tests need the npm registry.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readGallery, readGame } from '../../scripts/playground/sources.ts';
import { projectZip } from '../../src/playground/projects/download.ts';
import { useArcade } from '../support/arcade.ts';
import { ROOT, useFolder } from '../support/command.ts';
import { expectWorking, installed, QUIETLY, shell } from '../support/installing.ts';

const { path: folder } = useFolder();
const sites = join(folder, 'sites');
const arcade = useArcade(async () => {
  mkdirSync(sites);
  return { '/html/1234/': sites };
});

/** What `new` starts from. A game that waits for its player does not end by itself, so it is played for a while. */
const ORIGINS = [
  { from: 'starter', id: 'persimmons', title: 'Persimmons' },
  { from: 'maze', id: 'maze', title: 'Night Market' },
  { from: 'platformer', id: 'tangerine-trail', title: 'Tangerine Trail', waits: true, seeds: 1 },
  { from: 'adventure', id: 'dokkaebi-house', title: 'Dokkaebi House', waits: true, seeds: 1 },
];

/** Walks right for two seconds and pauses, and gives the replay that the arcade has stored. */
async function pausedReplay(tab, project) {
  const [, app] = /name: '(.*)'/.exec(readFileSync(join(project, 'src/main.ts'), 'utf8'));
  await tab.page.keyboard.down('ArrowRight');
  await tab.frames(20, 100);
  await tab.page.keyboard.press('Escape');
  await tab.frames(1);
  await tab.heading('Paused').waitFor();
  await expect.poll(() => tab.stored('runs', app)).toHaveLength(1);
  return (await tab.stored('runs', app))[0].replay;
}

async function finishedReplay(tab) {
  await tab.toResult();
  return tab.savedReplay();
}

describe('from the packed tarball', () => {
  const home = join(folder, 'from-tarball');
  /** The projects hand one node_modules on, so that only the first has to fetch its packages. */
  let modules = '';

  test('it serves the arcade and plays, and every entry but the two with styles loads in Node', async () => {
    const [{ filename }] = JSON.parse(
      await shell(ROOT, `npm pack --ignore-scripts --json --pack-destination "${folder}"`),
    );
    await expectWorking(arcade, await installed(home, join(folder, filename)));
    writeFileSync(
      join(home, 'load.mjs'),
      "for (const entry of ['', '/parts', '/games', '/browser', '/server']) await import('oraksil' + entry);",
    );
    await shell(home, 'node load.mjs');
  }, 600_000);

  test.each(ORIGINS)(
    'a new project from $from installs, tests, builds and zips, and the zip plays from a sub-path',
    async ({ from, id, title, waits, seeds = 2 }) => {
      const project = join(folder, `내 ${from}`);
      await shell(home, `npx --no-install oraksil new "${project}" --from ${from}`);
      if (existsSync(modules)) renameSync(modules, join(project, 'node_modules'));
      modules = join(project, 'node_modules');
      await shell(project, `npm install ${QUIETLY}`);
      expect(await shell(project, 'npm test')).toMatch(/Tests.*\d passed/);
      const checked = await shell(project, `npx --no-install oraksil check src/game/rules.ts --seeds 1-${seeds}`);
      expect(checked).toContain(`${seeds} of ${seeds}`);
      await shell(project, 'npm run zip');

      const zip = unzipSync(
        readFileSync(
          join(
            project,
            readdirSync(project).find((name) => name.endsWith('.zip')),
          ),
        ),
      );
      for (const [name, bytes] of Object.entries(zip)) {
        mkdirSync(dirname(join(sites, from, name)), { recursive: true });
        writeFileSync(join(sites, from, name), bytes);
      }
      const address = `${arcade.address}${from}/index.html`;
      const tab = await arcade.open(address);
      await tab.page.getByRole('link', { name: `Play ${title}` }).click();
      await tab.ready();
      await tab.page.keyboard.press('ArrowRight');
      writeFileSync(join(project, 'run.oraksil'), await (waits ? pausedReplay(tab, project) : finishedReplay(tab)));
      const verdict = await shell(
        project,
        'npx --no-install oraksil verify run.oraksil --game src/game/rules.ts --json',
      );
      expect(JSON.parse(verdict)).toMatchObject({ game: id, verified: true });
    },
    600_000,
  );

  test('a new project with a plain page type-checks, builds without Preact, and plays', async () => {
    const project = join(folder, 'plain');
    await shell(home, `npx --no-install oraksil new "${project}" --page plain`);
    symlinkSync(modules, join(project, 'node_modules'), 'junction');
    await shell(project, `npx --no-install tsc && npx --no-install vite build --outDir "${join(sites, 'plain')}"`);
    const scripts = readdirSync(join(sites, 'plain/assets')).filter((name) => name.endsWith('.js'));
    expect(scripts.filter((name) => /preact/i.test(readFileSync(join(sites, 'plain/assets', name), 'utf8')))).toEqual(
      [],
    );
    const tab = await arcade.open(`${arcade.address}plain/index.html`);
    await tab.page.getByRole('application', { name: 'Persimmons' }).click();
    await tab.frames(600, 100);
    expect(await tab.page.getByRole('status').textContent()).toMatch(/^The game is over. Your score is \d+/);
  });

  test('a project that is downloaded from the playground installs and passes its tests', async () => {
    const [classic, example] = await Promise.all(
      ['maze', 'bullets'].map(async (id) => {
        const project = {
          name: `내 ${id}`,
          sources: readGallery().find((entry) => entry.id === id).sources,
          assets: {},
        };
        const parts = { project, key: 'a1', assets: {}, loadGame: async (game) => readGame(game) };
        const zip = unzipSync(await projectZip(parts, readFileSync(join(ROOT, 'build/playground/project.zip'))));
        for (const [name, bytes] of Object.entries(zip)) {
          mkdirSync(dirname(join(folder, name)), { recursive: true });
          writeFileSync(join(folder, name), bytes);
        }
        return join(folder, Object.keys(zip)[0].split('/')[0]);
      }),
    );
    expect(await shell(classic, `npm install ${QUIETLY} && npm test`)).toMatch(/Tests.*1 passed/);
    symlinkSync(join(classic, 'node_modules'), join(example, 'node_modules'), 'junction');
    expect(await shell(example, 'npm test && npm run zip')).toMatch(/Tests.*1 passed.*Wrote/s);
  }, 600_000);

  test.each(['racer', 'jumper', 'runner', 'shooter'])(
    "a new project from %s holds the game's own source, and type-checks",
    async (from) => {
      const project = join(folder, from);
      await shell(home, `npx --no-install oraksil new "${project}" --from ${from}`);
      expect(readFileSync(join(project, 'src/game/rules.ts'), 'utf8')).toBe(
        readFileSync(join(ROOT, 'src/games', from, 'rules.ts'), 'utf8'),
      );
      symlinkSync(modules, join(project, 'node_modules'), 'junction');
      await shell(project, 'npx --no-install tsc');
    },
  );
});
