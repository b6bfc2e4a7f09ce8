import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { serveFolder } from '../scripts/serve.ts';
import { type Figure, noted, quantile } from './figure.ts';

/** With these, the browser's clock ticks in steps of 5 µs rather than 100. */
const ISOLATED = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };
/** This share of the rounds is run first as well, only to warm the engines up. */
const WARM_UP = 0.3;

interface Sample {
  readonly ms: number;
  readonly proof: readonly number[];
}

export interface Results {
  /** Each entrant's median time. */
  times(title: string): Figure[];
  /** The median of the rounds' ratios. A machine's speed drifts, so a time is compared only with one taken beside it. */
  ratio(over: string, under: string): number;
  proofOf(name: string): readonly number[];
  /** A time means nothing unless the work was the same. */
  demandSameWork(names: readonly string[], expected: readonly number[], tolerance?: number): void;
}

/** Runs entrants, each named `engine.event`. They take turns, so a slow spell falls on all alike. */
export type Race = (size: number, entrants: readonly string[], rounds?: number) => Promise<Results>;

function resultsOf(samples: ReadonlyMap<string, readonly Sample[]>): Results {
  const timesOf = (name: string): number[] => samples.get(name)?.map(({ ms }) => ms) ?? [];
  const proofOf = (name: string): readonly number[] => samples.get(name)?.at(-1)?.proof ?? [];
  return {
    proofOf,
    times: (title) =>
      [...samples.keys()].map((name) => noted(`${title}, ${name.replace('.', ' ')}, ms`, quantile(timesOf(name), 0.5))),
    ratio: (over, under) =>
      quantile(
        timesOf(over).map((ms, round) => ms / (timesOf(under)[round] ?? Number.NaN)),
        0.5,
      ),
    demandSameWork(names, expected, tolerance = 1e-9): void {
      for (const name of names) {
        const proof = proofOf(name);
        const isSame =
          expected.length > 0 &&
          expected.every((value, index) => value > 0 && Math.abs((proof[index] ?? 0) / value - 1) <= tolerance);
        if (!isSame) throw new Error(`${name} did other work: ${proof} against ${expected}.`);
      }
    },
  };
}

/** Builds and serves the page in which the contenders run, for as long as `measure` takes. */
export async function withArena(browser: Browser, measure: (race: Race) => Promise<Figure[]>): Promise<Figure[]> {
  const root = import.meta.dirname;
  await build({ root, configFile: false, logLevel: 'error', build: { reportCompressedSize: false } });
  const { address, close } = await serveFolder(join(root, 'dist'), ISOLATED);
  const race: Race = async (size, entrants, rounds = 40) => {
    const lanes = [];
    for (const name of entrants) {
      const page = await browser.newPage();
      await page.goto(address);
      await page.evaluate(`enter(...${JSON.stringify([...name.split('.'), size])})`);
      lanes.push({ name, page, samples: [] as Sample[] });
    }
    for (let round = 0; round < (1 + WARM_UP) * rounds; round++) {
      for (const { page, samples } of lanes) samples.push(await page.evaluate<Sample>('sample()'));
    }
    for (const { page } of lanes) await page.close();
    return resultsOf(new Map(lanes.map(({ name, samples }) => [name, samples.slice(-rounds)])));
  };
  return measure(race).finally(close);
}
