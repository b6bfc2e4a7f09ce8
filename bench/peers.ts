import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { serveFolder } from '../scripts/serve.ts';
import { atLeast, atMost, type Figure, noted, quantile } from './figure.ts';

/** The first quarter of the rounds only warms the engines up. A large swarm needs fewer. */
const roundsFor = (count: number): number => (count > 10_000 ? 8 : 24);
/** With these, the browser's clock ticks in steps of 5 µs rather than 100. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

interface Sample {
  readonly ms: number;
  readonly proof: readonly number[];
}

/** Median milliseconds for each entrant, `engine.event`. They take turns, so a slow moment falls on all alike. */
async function race(
  browser: Browser,
  address: string,
  count: number,
  entrants: readonly string[],
): Promise<Record<string, Sample>> {
  const lanes = [];
  for (const name of entrants) {
    const page = await browser.newPage();
    await page.goto(address);
    await page.evaluate(`enter(...${JSON.stringify([...name.split('.'), count])})`);
    lanes.push({ name, page, samples: [] as Sample[] });
  }
  for (let round = 0; round < roundsFor(count); round++) {
    for (const { page, samples } of lanes) samples.push(await page.evaluate<Sample>('sample()'));
  }
  for (const { page } of lanes) await page.close();
  const median = (samples: Sample[]): number =>
    quantile(
      samples.slice(samples.length / 4).map(({ ms }) => ms),
      0.5,
    );
  return Object.fromEntries(
    lanes.map(({ name, samples }) => [name, { ms: median(samples), proof: samples.at(-1)?.proof ?? [] }]),
  );
}

/** A time means nothing unless the work was the same. */
function demandSameWork(
  name: string,
  proof: readonly number[] = [],
  expected: readonly number[] = [],
  tolerance = 1e-9,
): void {
  const isSame =
    expected.length > 0 &&
    expected.every((value, index) => value > 0 && Math.abs((proof[index] ?? 0) / value - 1) <= tolerance);
  if (!isSame) throw new Error(`${name} did other work: ${proof} against ${expected}.`);
}

async function stepFigures(browser: Browser, address: string, count: number): Promise<Figure[]> {
  const steppers = ['plain', 'oraksil', 'littlejs', 'phaser'].map((engine) => `${engine}.step`);
  const scripted = count === 10_000 ? ['oraksil.bulletml'] : [];
  const results = await race(browser, address, count, [...steppers, ...scripted]);
  const ms = (name: string): number => results[name]?.ms ?? Number.NaN;
  for (const name of steppers) demandSameWork(name, results[name]?.proof, results['plain.step']?.proof);
  for (const name of scripted) demandSameWork(name, results[name]?.proof, [count]);
  const title = `${count.toLocaleString('en')} bullets`;
  return [
    ...[...steppers, ...scripted].map((name) => noted(`${title}, ${name.replace('.', ' ')}, ms`, ms(name))),
    atMost(`${title}: step, times the plain loop`, ms('oraksil.step') / ms('plain.step'), 2),
    atLeast(`${title}: step, times faster than LittleJS`, ms('littlejs.step') / ms('oraksil.step'), 15),
    ...scripted.map((name) => atMost(`${title}: BulletML, times the plain loop`, ms(name) / ms('plain.step'), 15)),
  ];
}

async function drawFigures(browser: Browser, address: string): Promise<Figure[]> {
  const drawers = ['pixi', 'oraksil', 'littlejs', 'phaser'].map((engine) => `${engine}.draw`);
  const results = await race(browser, address, 10_000, drawers);
  const ms = (engine: string): number => results[`${engine}.draw`]?.ms ?? Number.NaN;
  for (const name of drawers) demandSameWork(name, results[name]?.proof, results['pixi.draw']?.proof, 0.02);
  return [
    ...drawers.map((name) => noted(`10,000 bullets, ${name.replace('.', ' ')}, ms`, results[name]?.ms ?? Number.NaN)),
    atMost('10,000 bullets: draw, times bare ParticleContainer', ms('oraksil') / ms('pixi'), 1.15),
    atMost(
      '10,000 bullets: draw, times the faster of Phaser and LittleJS',
      ms('oraksil') / Math.min(ms('phaser'), ms('littlejs')),
      0.65,
    ),
  ];
}

/** Steps and draws bullets in Chromium, beside the plain loop and the other engines. */
export async function peerFigures(browser: Browser): Promise<Figure[]> {
  await build({
    root: import.meta.dirname,
    configFile: false,
    logLevel: 'error',
    build: { reportCompressedSize: false },
  });
  const { address, close } = await serveFolder(join(import.meta.dirname, 'dist'), ISOLATED);
  try {
    return [
      ...(await stepFigures(browser, address, 10_000)),
      ...(await stepFigures(browser, address, 100_000)),
      ...(await drawFigures(browser, address)),
    ];
  } finally {
    close();
  }
}
