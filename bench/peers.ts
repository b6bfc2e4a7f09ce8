import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { serveFolder } from '../scripts/serve.ts';
import { atLeast, atMost, type Figure, noted, quantile } from './figure.ts';

const ROUNDS = 40;
/** These rounds come first, and only warm the engines up. */
const WARM_UP = 12;
/** With these, the browser's clock ticks in steps of 5 µs rather than 100. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

interface Sample {
  readonly ms: number;
  readonly proof: readonly number[];
}

type Results = Readonly<Record<string, readonly Sample[]>>;

/** Each entrant's samples, by `engine.event`. They take turns, so a slow spell falls on all alike. */
async function race(browser: Browser, address: string, count: number, entrants: readonly string[]): Promise<Results> {
  const lanes = [];
  for (const name of entrants) {
    const page = await browser.newPage();
    await page.goto(address);
    await page.evaluate(`enter(...${JSON.stringify([...name.split('.'), count])})`);
    lanes.push({ name, page, samples: [] as Sample[] });
  }
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    for (const { page, samples } of lanes) samples.push(await page.evaluate<Sample>('sample()'));
  }
  for (const { page } of lanes) await page.close();
  return Object.fromEntries(lanes.map(({ name, samples }) => [name, samples.slice(WARM_UP)]));
}

function medianTime(samples: readonly Sample[] = []): number {
  return quantile(
    samples.map(({ ms }) => ms),
    0.5,
  );
}

/** The median of the rounds' ratios. A machine's speed drifts, so a time is compared only with one taken beside it. */
function medianRatio(over: readonly Sample[] = [], under: readonly Sample[] = []): number {
  return quantile(
    over.map(({ ms }, round) => ms / (under[round]?.ms ?? Number.NaN)),
    0.5,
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
  const steppers = ['plain.step', 'oraksil.step', 'oraksil.unwatched', 'littlejs.step', 'phaser.step'];
  const scripted = count === 10_000 ? ['oraksil.bulletml'] : [];
  const results = await race(browser, address, count, [...scripted, ...steppers]);
  const proofOf = (name: string): Sample['proof'] | undefined => results[name]?.at(-1)?.proof;
  const ratio = (over: string, under: string): number => medianRatio(results[over], results[under]);
  for (const name of steppers) demandSameWork(name, proofOf(name), proofOf('plain.step'));
  for (const name of scripted) demandSameWork(name, proofOf(name), [count]);
  const title = `${count.toLocaleString('en')} bullets`;
  return [
    ...[...steppers, ...scripted].map((name) =>
      noted(`${title}, ${name.replace('.', ' ')}, ms`, medianTime(results[name])),
    ),
    atMost(`${title}: step, times the plain loop`, ratio('oraksil.step', 'plain.step'), 2),
    noted(`${title}: step with no watch, times the plain loop`, ratio('oraksil.unwatched', 'plain.step')),
    atLeast(`${title}: step, times faster than LittleJS`, ratio('littlejs.step', 'oraksil.step'), 15),
    ...scripted.map((name) => atMost(`${title}: BulletML, times the plain loop`, ratio(name, 'plain.step'), 15)),
  ];
}

async function drawFigures(browser: Browser, address: string): Promise<Figure[]> {
  const drawers = ['pixi', 'oraksil', 'littlejs', 'phaser'].map((engine) => `${engine}.draw`);
  const results = await race(browser, address, 10_000, drawers);
  const proofOf = (name: string): Sample['proof'] | undefined => results[name]?.at(-1)?.proof;
  const against = (engine: string): number => medianRatio(results['oraksil.draw'], results[`${engine}.draw`]);
  for (const name of drawers) demandSameWork(name, proofOf(name), proofOf('pixi.draw'), 0.02);
  return [
    ...drawers.map((name) => noted(`10,000 bullets, ${name.replace('.', ' ')}, ms`, medianTime(results[name]))),
    atMost('10,000 bullets: draw, times bare ParticleContainer', against('pixi'), 1.15),
    atMost(
      '10,000 bullets: draw, times the faster of Phaser and LittleJS',
      Math.max(against('phaser'), against('littlejs')),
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
