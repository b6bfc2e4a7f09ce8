import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build, defaultClientConditions } from 'vite';
import type { Meter } from './page.ts';

const ORIGIN = 'http://localhost';

async function bundle(): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: 'error',
    resolve: { conditions: ['source', ...defaultClientConditions] },
    build: { write: false, lib: { entry: join(import.meta.dirname, 'page.ts'), formats: ['iife'], name: 'page' } },
  });
  const [result] = [built].flat();
  if (!result || !('output' in result)) throw new Error('The measuring page was not built.');
  return result.output[0].code;
}

/** Opens `page.ts` in the browser, and gives its functions. */
export async function openMeter(browser: Browser): Promise<Meter> {
  const page = await browser.newPage();
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }));
  await page.goto(ORIGIN);
  await page.addScriptTag({ content: await bundle() });
  const inPage =
    <Name extends keyof Meter>(name: Name): Meter[Name] =>
    (...given: unknown[]) =>
      page.evaluate<never>(`meter.${name}(...${JSON.stringify(given)})`);
  return { measureTune: inPage('measureTune'), measureSound: inPage('measureSound'), peakOfMix: inPage('peakOfMix') };
}
