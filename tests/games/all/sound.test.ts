// The quick half of `scripts/measure-sound.ts`: what can be measured with no browser.
import { expect, test } from 'vitest';
import { clashesIn } from '../../../scripts/sound/clashes.ts';
import { tunesOf } from '../../../scripts/sound/games.ts';
import { loudnessOf, RATE } from '../../../scripts/sound/levels.ts';
import { renderTune } from '../../../src/browser/sound/sequencer.ts';
import { finish } from '../../../src/core/finish.ts';
import { IDS } from '../../support/five.ts';
import { build } from '../../support/zzfx.ts';

const tunes = (await Promise.all(IDS.map(tunesOf))).flat();

test('the meter reads a stereo 1 kHz tone at -23 dBFS as -23 LUFS, as BS.1770 requires', () => {
  const tone = Float32Array.from(
    { length: RATE },
    (_, at) => 10 ** (-23 / 20) * Math.sin((2000 * Math.PI * at) / RATE),
  );
  expect(loudnessOf([tone, tone])).toBeCloseTo(-23, 1);
});

test('the tunes lie within 2 LU of one another', () => {
  const levels = tunes.map(([, tune]) => loudnessOf([finish(renderTune(build, tune))]));
  expect([levels.length, Math.max(...levels) - Math.min(...levels) < 2]).toEqual([12, true]);
});

test('a held semitone or tritone is a clash, and a passing one is not', () => {
  const against = (notes) =>
    clashesIn({
      tempo: 120,
      voices: [
        { instrument: 'lead', notes },
        { instrument: 'bass', notes: 'C2' },
      ],
    });
  expect(['C#4', 'F#4', 'G4', 'C#4 E4 - - - - - -'].map((notes) => against(notes).length)).toEqual([1, 1, 0, 0]);
});

test('no tune has a clash', () => {
  expect(tunes.flatMap(([name, tune]) => clashesIn(tune).map((clash) => `${name}, ${clash}`))).toEqual([]);
});
