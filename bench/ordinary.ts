// What most games do, as a maker writes it, beside the other engines. Each is also measured at ten times its size.
import type { Browser } from 'playwright-core';
import { atLeast, atMost, type Figure } from './figure.ts';
import { type Race, withArena } from './race.ts';

const titleOf = (count: number, what: string): string => `${count.toLocaleString('en')} ${what}`;

async function spriteFigures(race: Race, count: number, rounds: number): Promise<Figure[]> {
  const entrants = ['oraksil.sprites', 'pixi.sprites', 'phaser.sprites'];
  const { times, ratio, proofOf, demandSameWork } = await race(count, entrants, rounds);
  demandSameWork(entrants, proofOf('pixi.sprites'), 0.02);
  const title = titleOf(count, 'sprites');
  return [
    ...times(title),
    atMost(`${title}: times bare PixiJS`, ratio('oraksil.sprites', 'pixi.sprites'), 1.1),
    atMost(`${title}: times Phaser`, ratio('oraksil.sprites', 'phaser.sprites'), 1),
  ];
}

async function facingFigures(race: Race, count: number, rounds: number): Promise<Figure[]> {
  const { times, ratio, proofOf, demandSameWork } = await race(count, ['oraksil.facing', 'pixi.facing'], rounds);
  demandSameWork(['oraksil.facing'], proofOf('pixi.facing'), 0.02);
  const title = titleOf(count, 'facing their way');
  return [
    ...times(title),
    atMost(`${title}: times bare ParticleContainer`, ratio('oraksil.facing', 'pixi.facing'), 1.15),
  ];
}

/** Phaser makes an object for each tile, so at ten times the area it does not fit in a page's memory. */
async function mapFigures(race: Race): Promise<Figure[]> {
  const entrants = ['oraksil.map', 'phaser.map', 'phaser.gpuMap'];
  const { times, ratio, proofOf, demandSameWork } = await race(1000, entrants, 20);
  demandSameWork(entrants, proofOf('phaser.map'), 0.005);
  const title = 'a map of 1,000 by 1,000';
  return [
    ...times(title),
    atMost(`${title}: times Phaser's TilemapLayer`, ratio('oraksil.map', 'phaser.map'), 1),
    atMost(`${title}: times its TilemapGPULayer`, ratio('oraksil.map', 'phaser.gpuMap'), 1),
    ...(await race(3163, ['oraksil.map'], 20)).times('a map of 3,163 by 3,163'),
  ];
}

/** The two engines integrate and separate differently, so their counts of jumps, turns and overlaps are only close. */
async function bodyFigures(race: Race, count: number, rounds: number): Promise<Figure[]> {
  const { times, ratio, proofOf, demandSameWork } = await race(count, ['oraksil.bodies', 'phaser.bodies'], rounds);
  demandSameWork(['oraksil.bodies'], proofOf('phaser.bodies'), 0.1);
  const title = titleOf(count, 'bodies');
  return [...times(title), atLeast(`${title}: times faster than Phaser`, ratio('phaser.bodies', 'oraksil.bodies'), 3)];
}

export function ordinaryFigures(browser: Browser): Promise<Figure[]> {
  return withArena(browser, async (race) => [
    ...(await spriteFigures(race, 10_000, 20)),
    ...(await spriteFigures(race, 100_000, 5)),
    ...(await facingFigures(race, 10_000, 20)),
    ...(await facingFigures(race, 100_000, 5)),
    ...(await mapFigures(race)),
    ...(await bodyFigures(race, 1000, 10)),
    ...(await bodyFigures(race, 10_000, 3)),
  ]);
}
