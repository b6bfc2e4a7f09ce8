import type { Browser } from 'playwright-core';
import { atLeast, atMost, type Figure, noted } from './figure.ts';
import { type Race, withArena } from './race.ts';

async function stepFigures(race: Race, count: number): Promise<Figure[]> {
  const steppers = ['plain.step', 'oraksil.step', 'oraksil.unwatched', 'littlejs.step', 'phaser.step'];
  const scripted = count === 10_000 ? ['oraksil.bulletml'] : [];
  const { times, ratio, proofOf, demandSameWork } = await race(count, [...steppers, ...scripted]);
  demandSameWork(steppers, proofOf('plain.step'));
  demandSameWork(scripted, [count]);
  const title = `${count.toLocaleString('en')} bullets`;
  return [
    ...times(title),
    atMost(`${title}: step, times the plain loop`, ratio('oraksil.step', 'plain.step'), 2),
    noted(`${title}: step with no watch, times the plain loop`, ratio('oraksil.unwatched', 'plain.step')),
    atLeast(`${title}: step, times faster than LittleJS`, ratio('littlejs.step', 'oraksil.step'), 15),
    ...scripted.map((name) => atMost(`${title}: BulletML, times the plain loop`, ratio(name, 'plain.step'), 15)),
  ];
}

async function drawFigures(race: Race): Promise<Figure[]> {
  const drawers = ['pixi', 'oraksil', 'littlejs', 'phaser'].map((engine) => `${engine}.draw`);
  const { times, ratio, proofOf, demandSameWork } = await race(10_000, drawers);
  const against = (engine: string): number => ratio('oraksil.draw', `${engine}.draw`);
  demandSameWork(drawers, proofOf('pixi.draw'), 0.02);
  return [
    ...times('10,000 bullets'),
    atMost('10,000 bullets: draw, times bare ParticleContainer', against('pixi'), 1.15),
    atMost(
      '10,000 bullets: draw, times the faster of Phaser and LittleJS',
      Math.max(against('phaser'), against('littlejs')),
      0.65,
    ),
  ];
}

/** Steps and draws bullets in Chromium, beside the plain loop and the other engines. */
export function peerFigures(browser: Browser): Promise<Figure[]> {
  return withArena(browser, async (race) => [
    ...(await stepFigures(race, 10_000)),
    ...(await stepFigures(race, 100_000)),
    ...(await drawFigures(race)),
  ]);
}
