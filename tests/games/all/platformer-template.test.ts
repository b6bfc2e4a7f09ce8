import { allBots, playOut, Run } from 'oraksil';
import { expect, test } from 'vitest';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { renderTune } from '../../../src/browser/sound/sequencer.ts';
import { peakOf, renderSound } from '../../../src/browser/sound/synthesiser.ts';
import { barCount } from '../../../src/browser/sound/tune.ts';
import { finish } from '../../../src/core/finish.ts';
import { view } from '../../../templates/platformer/src/game/view.ts';
import { build } from '../../support/zzfx.ts';

const { game, parts, sounds, effects } = view;

test('every event of the platformer template is seen and heard, and no sound clips', () => {
  const isHeard = (peak) => peak > 0.02 && peak <= 1.0001;
  expect(game.events.filter((name) => !effects[name] || !isHeard(peakOf(renderSound(build, sounds[name]))))).toEqual(
    [],
  );
});

test.each(game.options.firstLevel.choices)('its level %s draws for two, and has a tune of 32 bars', (firstLevel) => {
  const run = new Run(game, { mode: 'together', options: { firstLevel } });
  const { layers } = new Scene(parts[1]).draw(run, { language: 'ko' });
  expect([layers.play.commands.length > 50, layers.hud.commands.length > 10]).toEqual([true, true]);
  const tune = view.music(run.state);
  expect(barCount(tune)).toBe(32);
  expect(peakOf(finish(renderTune(build, tune)))).toBeCloseTo(0.9);
});

test('its bot moves both heroes', () => {
  const run = new Run(game, { mode: 'together' });
  const player = allBots(run, view.bot);
  const moves = [0, 0];
  playOut(
    run,
    () =>
      player().map((input, index) => {
        moves[index] += Number(Object.values(input).some((value) => value === true || value?.x));
        return input;
      }),
    120,
  );
  expect(Math.min(...moves)).toBeGreaterThan(30);
});
