// Draws chosen moments of one game, or its sprite sheets, into screenshots/.
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { program } from 'commander';
import type { View } from 'oraksil/browser';
import { addOption } from '../src/cli/arguments.ts';
import { saveMoments } from './capture/moments.ts';
import { saveSheets } from './capture/sheets.ts';
import { launchChromium } from './chromium.ts';

program
  .argument('<game>', 'an id, or the path of a module that exports a view')
  .option('--mode <mode>', 'the mode')
  .option('--seed <number>', 'the course', '1')
  .option('--ticks <list>', 'the moments to draw', '120,900,2400')
  .option('--player <who>', 'bot, slow, novice, regular, expert, idle or random', 'bot')
  .option('--option <name=value>', 'an option of the run', addOption)
  .option('--portrait', 'as on an upright phone', false)
  .option('--ghost', 'race a slow bot', false)
  .option('--look <name>', 'one of the looks that missions unlock')
  .option('--lang <language>', 'en or ko', 'en')
  .option('--art [names]', 'draw sprite sheets instead')
  .parse();

const [name = ''] = program.args;
const flags = program.opts();
const viewPath = resolve(name.endsWith('.ts') ? name : `src/games/${name}/view.ts`);
const folder = `screenshots/${basename(name, '.ts')}`;

if (flags.art) {
  const { art } = ((await import(pathToFileURL(viewPath).href)) as { view: View }).view;
  saveSheets(art, flags.art === true ? Object.keys(art) : flags.art.split(','), `${folder}/art`);
} else {
  const browser = await launchChromium();
  const shotOptions = {
    prefix: `${folder}/${flags.mode ?? 'arcade'}${flags.portrait ? '-portrait' : ''}`,
    runOptions: { mode: flags.mode, seed: Number(flags.seed), options: flags.option },
    ticks: flags.ticks.split(',').map(Number),
    player: flags.player,
    portrait: flags.portrait,
    ghost: flags.ghost,
    look: flags.look,
    language: flags.lang,
  };
  await saveMoments(browser, viewPath, [shotOptions]).finally(() => browser.close());
}
