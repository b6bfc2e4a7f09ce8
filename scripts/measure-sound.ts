// Records the games' tunes and sounds through the real speaker in Chromium, and prints the figures of docs/views.md.
import { spawnSync } from 'node:child_process';
import { program } from 'commander';
import { allBots, Run, TICKS_PER_SECOND } from 'oraksil';
import type { View } from 'oraksil/browser';
import which from 'which';
import { botOf, findGame } from '../src/server/find-game.ts';
import { launchChromium } from './chromium.ts';
import { clashesIn } from './sound/clashes.ts';
import { busiestOf, cuesOf, marginOver, soundsOf, tunesOf, WARNINGS } from './sound/games.ts';
import { RATE } from './sound/levels.ts';
import { openMeter } from './sound/meter.ts';
import type { TuneFigures } from './sound/page.ts';

program
  .argument('[games...]', 'ids', Object.keys(WARNINGS))
  .option('--seconds <number>', "the most of each bot's run to record, or 0 for no runs", '120')
  .parse();
const mostTicks = Number(program.opts().seconds) * TICKS_PER_SECOND;
const ffmpeg = which.sync('ffmpeg', { nothrow: true });

/** A second opinion on a tune's loudness. */
function loudnessByFfmpeg(path: string, samples: string): string {
  const channels = new Float32Array(new Uint8Array(Buffer.from(samples, 'base64')).buffer);
  const input = channels.map((_, index) => channels[(index >> 1) + (index % 2) * (channels.length / 2)] ?? 0);
  const flags = `-nostats -f f32le -ar ${RATE} -ac 2 -i - -af ebur128=framelog=verbose -f null -`.split(' ');
  const { status, stderr } = spawnSync(path, flags, { input, encoding: 'utf8' });
  return (status === 0 && /I:\s+(\S+) LUFS/.exec(stderr)?.[1]) || 'failed';
}

const browser = await launchChromium();
try {
  const meter = await openMeter(browser);
  const loudnesses: number[] = [];
  for (const id of program.processedArgs[0] as string[]) {
    console.log(id);
    const { view } = (await import(`../src/games/${id}/view.ts`)) as { view: View };
    const tunes: TuneFigures[] = [];
    for (const [name, tune] of await tunesOf(id)) {
      const figures = await meter.measureTune(tune, ffmpeg !== null);
      const { loudness, samples, seamError, seamSilence } = figures;
      const second = ffmpeg && samples ? ` (ffmpeg ${loudnessByFfmpeg(ffmpeg, samples)})` : '';
      const seam = `seam error ${seamError.toFixed(0)} dBFS, silence ${seamSilence.toFixed(0)} ms`;
      const clashes = clashesIn(tune);
      console.log(`  tune ${name}: ${loudness.toFixed(1)} LUFS${second}, ${seam}, ${clashes.length} clashes`);
      for (const clash of clashes) console.log(`    ${clash}`);
      tunes.push(figures);
      loudnesses.push(loudness);
    }

    const peaks = new Map<object, number>();
    for (const [event, sound] of soundsOf(view)) {
      const figures = await meter.measureSound(sound);
      peaks.set(sound, figures.peak);
      if (!WARNINGS[id]?.includes(event)) continue;
      const margin = Math.min(...tunes.map((tune) => marginOver(figures, tune)));
      console.log(`  warning ${event}: ${margin.toFixed(1)} dB over the music`);
    }
    const [quietest, loudest] = [Math.min(...peaks.values()), Math.max(...peaks.values())];
    console.log(`  ${peaks.size} sounds alone: peaks from ${quietest.toFixed(1)} to ${loudest.toFixed(1)} dBFS`);

    const bot = botOf(await findGame(id));
    for (const mode of mostTicks > 0 ? Object.keys(view.game.modes) : []) {
      const run = new Run(bot.game, { mode, seed: 1 });
      const player = allBots(run, bot);
      const cues = cuesOf(view, run, () => {
        if (run.over || run.now >= mostTicks) return false;
        run.step(...player());
        return true;
      });
      const peaksAlone = cues.sounds.map((sound) => peaks.get(sound) ?? 0);
      const busiest = await meter.peakOfMix(busiestOf(cues, peaksAlone));
      const whole = await meter.peakOfMix(cues);
      const length = `${(run.now / TICKS_PER_SECOND).toFixed(0)} s`;
      console.log(`  ${mode}: peak ${busiest.toFixed(1)} dBFS in the busiest second, ${whole.toFixed(1)} in ${length}`);
    }
  }
  console.log(`The tunes lie within ${(Math.max(...loudnesses) - Math.min(...loudnesses)).toFixed(1)} LU.`);
} finally {
  await browser.close();
}
