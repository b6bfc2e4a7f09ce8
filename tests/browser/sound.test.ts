import { accompany, phrase } from 'oraksil/browser';
import { expect, test } from 'vitest';
import { renderTune } from '../../src/browser/sound/sequencer.ts';
import { peakOf, renderSound, SAMPLE_RATE } from '../../src/browser/sound/synthesiser.ts';
import { frequencyOf, notesOf } from '../../src/browser/sound/tune.ts';
import { finish } from '../../src/core/finish.ts';
import { build } from '../support/zzfx.ts';

/** Hertz, by counting rises through zero. */
function pitchOf(samples, from, seconds) {
  const part = samples.subarray(from * SAMPLE_RATE, (from + seconds) * SAMPLE_RATE);
  return part.filter((sample, index) => sample > 0 && part[index - 1] <= 0).length / seconds;
}

test('notes have their pitch, and anything else is named', () => {
  expect(['A4', 'A3', 'C4', 'F#5', 'Gb5'].map((name) => Math.round(frequencyOf(name)))).toEqual([
    440, 220, 262, 740, 740,
  ]);
  expect(() => frequencyOf('H2')).toThrow(/"H2" is not a note/);
});

test('steps share their bar, a hold crosses the bar line, and a short voice repeats', () => {
  const notes = notesOf({ notes: ' C4 . E4+G4 - |\r\n - A4 ' }, 3);
  expect(notes.map(({ name, start, length }) => `${name} ${start} ${length}`)).toEqual([
    'C4 0 0.25',
    'E4 0.5 1',
    'G4 0.5 1',
    'A4 1.5 0.5',
    'C4 2 0.25',
    'E4 2.5 0.5',
    'G4 2.5 0.5',
  ]);
});

test('a figure is played on each chord, and a phrase spaces its tones', () => {
  expect(accompany({ C: 'C3 E4 G4', G: 'G2 B3 D4' }, ' C\n G ', '0 - 1+2')).toBe('C3 - E4+G4|G2 - B3+D4');
  expect(phrase([200, 300], 0.5, { after: 1 })).toEqual([
    { frequency: 200, after: 1 },
    { frequency: 300, after: 1.5 },
  ]);
});

test('a tone has its pitch, slide and volume', () => {
  const samples = renderSound(build, { frequency: 400, slide: 200, sustain: 1, volume: 0.3 });
  expect(Math.abs(pitchOf(samples, 0, 0.5) - 450)).toBeLessThan(4);
  expect(Math.abs(pitchOf(samples, 0.5, 0.5) - 550)).toBeLessThan(4);
  expect(peakOf(samples)).toBeCloseTo(0.3);
});

test('a low pass dulls a high tone against a low one, and a high pass does the reverse', () => {
  const roughness = (filter) => {
    const samples = renderSound(build, { frequency: 900, wave: 'noise', sustain: 0.3, ...filter });
    return pitchOf(samples, 0.05, 0.2);
  };
  expect(roughness({ lowPass: 500 })).toBeLessThan(1000);
  expect(roughness({ highPass: 6000 })).toBeGreaterThan(6000);
});

test('tones that together would clip are turned down', () => {
  expect(peakOf(renderSound(build, { tones: Array(5).fill({ frequency: 200, volume: 1 }) }))).toBeCloseTo(1);
});

test('a tune is exactly its bars long, plays each note at its time, and never clips', () => {
  const samples = finish(
    renderTune(build, { tempo: 120, voices: [{ instrument: 'bass', notes: 'A2 A3 | . A4', volume: 9 }] }),
  );
  expect(samples.length).toBe(4 * SAMPLE_RATE);
  expect([0.2, 1.2, 2.2, 3.2].map((from) => Math.round(pitchOf(samples, from, 0.5) / 10) * 10)).toEqual([
    110, 220, 0, 440,
  ]);
  expect(peakOf(samples)).toBeCloseTo(0.9);
});
