// The longest that a page is kept from answering while a game or a lesson opens.
import { join } from 'node:path';
import { bots } from 'oraksil/games';
import type { Browser } from 'playwright-core';
import { readLessons } from '../scripts/playground/read-lesson.ts';
import { serveFolder } from '../scripts/serve.ts';
import { atMost, type Figure, quantile } from './figure.ts';

const VISITS = 3;
const FRAMES = 30;

interface Task {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds for which the thread was working. */
  readonly tdur?: number;
  readonly args: { readonly name?: string };
}

/** Milliseconds of CPU for the longest task of a first visit, on the main thread of the page or of its sandbox. */
async function longestTask(browser: Browser, address: string, ready: string): Promise<number> {
  const context = await browser.newContext({ serviceWorkers: 'block', locale: 'ko' });
  const page = await context.newPage();
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
  await page.goto(address);
  await page.locator(ready).first().waitFor({ timeout: 0 });
  for (let frame = 0; frame < FRAMES; frame++) await page.evaluate('new Promise(requestAnimationFrame)');
  const events: Task[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  await context.close();
  const threadOf = ({ pid, tid }: Task): string => `${pid} ${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf));
  const tasks = events.filter((event) => event.name === 'RunTask' && mainThreads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error('The trace has no tasks.');
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur / 1000), 0);
}

export async function openingFigures(browser: Browser): Promise<Figure[]> {
  const site = await serveFolder(join(import.meta.dirname, '../dist/site'));
  const routes = [
    ...Object.keys(bots).map((id) => [`#/play/${id}`, '.playfield canvas'] as const),
    ...readLessons().map(({ id }) => [`#/learn/${id}/1`, 'body:has(.game-pane[data-phase]) .cm-content'] as const),
  ];
  const figures: Figure[] = [];
  try {
    for (const [route, ready] of routes) {
      const visits: number[] = [];
      while (visits.length < VISITS) visits.push(await longestTask(browser, site.address + route, ready));
      figures.push(atMost(`opening ${route}, the longest task, ms`, quantile(visits, 0.5), 50));
    }
    return figures;
  } finally {
    site.close();
  }
}
