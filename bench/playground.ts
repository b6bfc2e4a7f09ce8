// What a learner fetches before a lesson's game runs, and how long an edit takes to show.
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { type Bot, botPlayer, Run } from 'oraksil';
import type { Browser, Page } from 'playwright-core';
import { installHarness } from '../scripts/capture/harness.ts';
import { openProgram } from '../scripts/playground/play-step.ts';
import { readLessons } from '../scripts/playground/read-lesson.ts';
import { readGallery } from '../scripts/playground/sources.ts';
import { serveFolder } from '../scripts/serve.ts';
import type { Sources } from '../src/playground/program/sources.ts';
import { writeShareLink } from '../src/playground/projects/share-link.ts';
import { atMost, type Figure, noted, quantile } from './figure.ts';

const EDITS = 9;
/** The editor, the compiler, and the games' sources. */
const FOR_EDITING = /\/playground\/(editor|compile|esm|racer|jumper|maze|runner|shooter)-/;
/** The playground's demo starts again at 3,600. */
const TICKS = 3588;

/** Kilobytes, gzipped, that a first visit fetches until the game runs, and until the editor shows. The type checker is left out. */
async function fetchedFor(browser: Browser, address: string): Promise<{ game: number; editor: number }> {
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'ko' });
  await installHarness(context);
  const page = await context.newPage();
  const running = page.locator('.game-pane[data-phase]');
  let total = 0;
  let game: number | undefined;
  await page.route('**', async (request) => {
    if (/type-worker|types-|type-messages/.test(request.request().url())) return;
    // These are held back until the game runs, which shows that it runs without them.
    if (FOR_EDITING.test(request.request().url())) {
      await running.waitFor({ timeout: 0 });
      game ??= total;
    }
    const response = await request.fetch();
    const body = await response.body();
    total += gzipSync(body).length / 1000;
    await request.fulfill({ response });
  });
  await page.goto(address, { waitUntil: 'commit' });
  await page.locator('.cm-content').waitFor({ timeout: 0 });
  const sizes = { game: game ?? total, editor: total };
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await context.close();
  return sizes;
}

export async function lessonSizeFigures(browser: Browser, site: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  let withEditor = 0;
  for (const { id } of readLessons()) {
    const { game, editor } = await fetchedFor(browser, `${site}#/learn/${id}/1`);
    figures.push(atMost(`the ${id} lesson's first game running, kB`, game, 450));
    withEditor = Math.max(withEditor, editor);
  }
  return [...figures, noted('the largest of those with its editor, kB', withEditor)];
}

/** A Classic game whose rules are fed its bot's inputs, and whose view calls `onDrawn` with a number from the rules' file. */
async function playedByBot({ files, base }: Sources): Promise<{ sources: Sources; ticks: number }> {
  const { view, guard } = await openProgram({ files, base, entry: 'classic/view.ts' });
  const run = new Run(view.game);
  const player = botPlayer(run, view.bot as Bot);
  const kinds: string[] = [];
  const played: number[] = [];
  while (run.now < TICKS && !run.over) {
    guard.reset();
    const [input = {}] = player();
    if (!kinds.includes(JSON.stringify(input))) kinds.push(JSON.stringify(input));
    played.push(kinds.indexOf(JSON.stringify(input)));
    run.step(input);
  }
  const bench = `import { view as classic } from './classic/view.ts';
import { MARK } from './classic/rules.ts';
import { KINDS, PLAYED } from './inputs.ts';
const at = (now) => KINDS[PLAYED[now - 1]] ?? {};
const step = (state, tick) =>
  classic.game.step(state, { ...tick, input: at(tick.now), pressed: (name) => at(tick.now)[name] && !at(tick.now - 1)[name] });
const draw = (screen, state) => { classic.draw(screen, state); globalThis.drawnMark = MARK; };
export const view = { ...classic, draw, game: { ...classic.game, step } };`;
  const rules = `export const MARK = 10;\n${files['classic/rules.ts']}`;
  const inputs = `export const KINDS = [${kinds}];\nexport const PLAYED = [${played}];`;
  const sources = {
    base,
    entry: 'bench.ts',
    files: { ...files, 'classic/rules.ts': rules, 'bench.ts': bench, 'inputs.ts': inputs },
  };
  // A game that the bot finishes sooner is measured just before its end.
  return { sources, ticks: run.over ? run.now - 120 : TICKS };
}

/** Changes a number in the rules' file, and gives the milliseconds until a frame has been painted with it. */
async function timeEdit(page: Page, mark: number): Promise<number> {
  const painted = page.frames()[1]?.evaluate(`new Promise((done) => {
    const timer = setInterval(async () => {
      await harness.frames(1, 16);
      if (globalThis.drawnMark === ${mark}) done(Date.now(), clearInterval(timer));
    }, 16);
  })`);
  const began = await page.evaluate(`{
    const began = Date.now();
    document.querySelector('.cm-content').cmTile.view.dispatch({ changes: { from: 20, to: 22, insert: '${mark}' } });
    began;
  }`);
  return Number(await painted) - Number(began);
}

export async function editFigures(browser: Browser): Promise<Figure[]> {
  const site = await serveFolder(join(import.meta.dirname, '../dist/site'));
  const figures: Figure[] = [];
  try {
    for (const { id, sources } of readGallery().filter(({ sources }) => sources.base)) {
      const context = await browser.newContext({
        serviceWorkers: 'block',
        viewport: { width: 1366, height: 768 },
        locale: 'en',
      });
      await installHarness(context);
      const played = await playedByBot(sources);
      const page = await context.newPage();
      await page.goto(`${site.address}#/code/${writeShareLink({ name: id, sources: played.sources, assets: {} })}`);
      // The wrapper has type errors, so this also waits for the type checker to have started.
      await page.locator('.problems [data-kind=type]').first().waitFor({ timeout: 0 });
      const timeline = page.getByRole('slider');
      while (Number(await timeline.getAttribute('max')) < played.ticks - 60) {
        const before = Number(await timeline.getAttribute('max'));
        await page.frames()[1]?.evaluate('harness.frames(10, 100, false)');
        if (Number(await timeline.getAttribute('max')) < before)
          throw new Error(`The bot's run of ${id} ended at tick ${before}.`);
      }
      await page.getByRole('button', { name: 'Pause' }).dispatchEvent('click');
      const times: number[] = [];
      for (let edit = 0; edit < EDITS; edit++) {
        // Long enough for the type checker to finish with the last edit, as when a person stops to look.
        await page.waitForTimeout(1500);
        times.push(await timeEdit(page, 11 + edit));
      }
      figures.push(
        atMost(
          `${id}: an edit shows, ${Math.round(played.ticks / 60)} s into a run, median ms`,
          quantile(times, 0.5),
          300,
        ),
      );
      await context.close();
    }
    return figures;
  } finally {
    site.close();
  }
}
