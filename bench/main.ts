// Measures the built package. Speeds are reported and never fail; a size past its budget does.
import { cpus } from 'node:os';
import { Option, program } from 'commander';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../scripts/chromium.ts';
import { bodyFigures } from './bodies.ts';
import type { Figure } from './figure.ts';
import { gameFigures } from './games.ts';
import { mapFigures } from './maps.ts';
import { openingFigures } from './opening.ts';
import { ordinaryFigures } from './ordinary.ts';
import { peerFigures } from './peers.ts';
import { editFigures } from './playground.ts';
import { relayFigures } from './relay.ts';
import { rollbackFigures } from './rollback.ts';
import { serverFigures } from './server.ts';
import { sizeFigures } from './sizes.ts';
import { startFigures } from './start.ts';

const PARTS: Record<string, (browser: Browser) => Promise<Figure[]> | Figure[]> = {
  peers: peerFigures,
  ordinary: ordinaryFigures,
  opening: openingFigures,
  games: gameFigures,
  bodies: bodyFigures,
  maps: mapFigures,
  playground: editFigures,
  server: serverFigures,
  rollback: rollbackFigures,
  relay: relayFigures,
  start: startFigures,
  sizes: sizeFigures,
};

program
  .option('--json', 'print JSON')
  .addOption(new Option('--only <part>').choices(Object.keys(PARTS)))
  .parse();
const { json, only } = program.opts();

const browser = await launchChromium();
const figures: Figure[] = [];
try {
  for (const [name, measure] of Object.entries(PARTS)) {
    if (only && only !== name) continue;
    const measured = await measure(browser);
    figures.push(...measured);
    if (name === 'sizes' && measured.some(({ holds }) => !holds)) process.exitCode = 1;
  }
} finally {
  await browser.close();
}

if (json) console.log(JSON.stringify(figures, null, 2));
else {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}, Chromium ${browser.version()}\n`);
  for (const { name, measured, target, holds } of figures) {
    console.log(
      `${name.padEnd(66)}${String(measured).padStart(9)}  ${target ? `${target.padEnd(8)}${holds ? 'holds' : 'MISSED'}` : ''}`,
    );
  }
}
