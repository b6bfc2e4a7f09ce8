import { expect, test } from 'vitest';
import { useOutputPage } from '../support/output.ts';

const output = useOutputPage();

/** Plays a steady signal into a context that renders at once. Gives the left and right levels at each quarter second. */
async function rendered(options, stopFade = undefined) {
  const { page } = await output.open('', await output.profile({}));
  return page.evaluate(
    async ([given, fade]) => {
      const RATE = 8192;
      const context = new OfflineAudioContext(2, 2 * RATE, RATE);
      const buffer = new AudioBuffer({ length: RATE * 0.9, sampleRate: RATE });
      buffer.getChannelData(0).fill(0.4);
      const playing = startPlaying(context.destination, buffer, given);
      if (fade !== undefined) context.suspend(1).then(() => playing.stop(fade) ?? context.resume());
      const heard = await context.startRendering();
      const levels = (side) => [1, 2, 3, 4, 5, 6, 7].map((n) => heard.getChannelData(side)[(n * RATE) / 4 + 1]);
      return [0, 1].map((side) => levels(side).map((level) => Math.round(level * 100) + 0));
    },
    [options, stopFade],
  );
}

test('pan moves a sound to one side, and a pan of 0 changes nothing', async () => {
  const plain = [40, 40, 40, 0, 0, 0, 0];
  expect(await rendered({})).toEqual([plain, plain]);
  expect(await rendered({ pan: 0 })).toEqual([plain, plain]);
  expect((await rendered({ pan: 1, volume: 0.5 })).map(([level]) => level)).toEqual([0, 40]);
});

test('an octave down takes twice as long, and a pitch that is no number is ignored', async () => {
  expect((await rendered({ pitch: -12 }))[0]).toEqual([40, 40, 40, 40, 40, 40, 40]);
  expect((await rendered({ pitch: Number.NaN }))[0]).toEqual([40, 40, 40, 0, 0, 0, 0]);
});

test('a fade out starts from wherever the fade in has reached', async () => {
  expect((await rendered({ loop: true, fade: 2 }, 0.5))[0]).toEqual([5, 10, 15, 20, 10, 0, 0]);
});
