import { join } from 'node:path';
import { openSync } from 'fontkit';
import { palette } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { TOGETHER_WORDS } from '../../../src/arcade/together/words.ts';
import { BACKUP_WORDS } from '../../../src/arcade/words/backup.ts';
import { WORDS } from '../../../src/arcade/words/phrases.ts';
import { renderTune } from '../../../src/browser/sound/sequencer.ts';
import { peakOf, renderSound } from '../../../src/browser/sound/synthesiser.ts';
import { barCount } from '../../../src/browser/sound/tune.ts';
import { finish } from '../../../src/core/finish.ts';
import { IDS, viewOf } from '../../support/five.ts';
import { build } from '../../support/zzfx.ts';

const fonts = ['own', 'other'].map((name) =>
  openSync(join(import.meta.dirname, `../../../src/browser/fonts/galmuri-${name}.woff2`)),
);

function textIn(words) {
  if (typeof words === 'function') return words(2, 2);
  return typeof words === 'string' ? words : Object.values(words).map(textIn).join('');
}

const missingFromFont = (words) =>
  [...new Set(textIn(words))].filter(
    (character) => !fonts.some((font) => font.hasGlyphForCodePoint(character.codePointAt(0))),
  );

test("the small font covers every one of the arcade's strings, and would notice one that it did not", () => {
  expect(missingFromFont([WORDS, BACKUP_WORDS, TOGETHER_WORDS])).toEqual([]);
  expect(missingFromFont('뷁')).toEqual(['뷁']);
});

describe.each(IDS)('%s', async (id) => {
  const view = await viewOf(id);
  const { game, text, parts = [view] } = view;

  test('the small font covers every string', () => {
    expect(missingFromFont([text, view.missions.map((mission) => mission.text)])).toEqual([]);
  });

  test('every button, option, choice and mode has a word in both languages', () => {
    const choices = Object.entries(game.options).flatMap(([name, option]) =>
      option.choices ? [name, ...option.choices] : [],
    );
    const names = [
      'title',
      'tagline',
      ...Object.keys(game.channels),
      ...choices,
      ...Object.keys(game.modes).map((mode) => `${mode}Hint`),
    ];
    expect(names.filter((name) => !/[가-힣]/.test(text.ko[name] ?? WORDS.ko.names[name] ?? ''))).toEqual([]);
  });

  test('all art is in the one palette', () => {
    const used = new Set(
      parts.flatMap(({ art }) => Object.values(art).flat()).flatMap(({ data }) => [...new Set(data)]),
    );
    expect([...used].filter((pixel) => pixel !== 0 && !Object.values(palette).includes(pixel & 0xffffff))).toEqual([]);
  });

  test('every sound can be heard, and none clips', () => {
    const peaks = [...new Set(parts.flatMap(({ sounds }) => Object.values(sounds)))].map((sound) =>
      peakOf(renderSound(build, sound)),
    );
    expect(peaks.filter((peak) => !(peak > 0.02 && peak <= 1.0001))).toEqual([]);
  });

  test('every tune has 32 bars or more, with melody, bass and drums, and plays', async () => {
    const tunes = Object.values(await import(`../../../src/games/${id}/music.ts`)).flatMap((value) =>
      value.voices ? [value] : Object.values(value),
    );
    expect(tunes.length).toBeGreaterThan(0);
    for (const tune of tunes) {
      const kinds = tune.voices.map(({ instrument }) => (/bass|drums/.test(instrument) ? instrument : 'melody'));
      expect([barCount(tune) >= 32, [...new Set(kinds)].sort()]).toEqual([true, ['bass', 'drums', 'melody']]);
      expect(peakOf(finish(renderTune(build, tune)))).toBeCloseTo(0.9 * (tune.volume ?? 1));
    }
  });

  test('each mode has three rising medals, but a versus mode, which is never ranked, has none', () => {
    for (const { medals, isVersus } of Object.values(game.modes)) {
      if (isVersus) expect(medals).toBeUndefined();
      else expect(0 < medals[0] && medals[0] < medals[1] && medals[1] < medals[2]).toBe(true);
    }
  });
});
