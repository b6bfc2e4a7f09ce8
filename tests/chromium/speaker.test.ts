import { expect, test } from 'vitest';
import { useOutputPage } from '../support/output.ts';
import { WAV } from '../support/wav.ts';

const output = useOutputPage({ '/hum.wav': { type: 'audio/wav', body: WAV } });

/** Runs in the page. It notes what is playing and how much it is amplified, and lets a test hide the page. */
function listen() {
  const next = new Map();
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    next.set(this, to);
    return connect.call(this, to);
  };
  const gainOf = (node) => (node instanceof GainNode ? node.gain.value * gainOf(next.get(node)) : 1);
  const { start, stop } = AudioBufferSourceNode.prototype;
  window.started = [];
  AudioBufferSourceNode.prototype.start = function (...given) {
    this.note = { loop: this.loop, gain: gainOf(next.get(this)), isStopped: false };
    started.push(this.note);
    return start.apply(this, given);
  };
  AudioBufferSourceNode.prototype.stop = function () {
    this.note.isStopped = true;
    return stop.call(this);
  };
  window.setHidden = (value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

async function open() {
  const { page } = await output.open('', await output.profile({ hasSound: true }, listen));
  await page.mouse.click(1, 1);
  await page.evaluate(() => {
    window.speaker = new Speaker();
    window.tune = { tempo: 240, voices: [{ instrument: 'lead', notes: 'C4 E4' }] };
    speaker.wake();
  });
  const until = (read) => expect.poll(() => page.evaluate(read));
  const state = () => until(() => speaker.outputs.context.state);
  await state().toBe('running');
  return { page, until, state };
}

test('hiding the page stops the music though no frame comes, and it goes on when a frame asks again', async () => {
  const { page, until, state } = await open();
  await page.evaluate(() => speaker.music(tune));
  await until(() => started).toMatchObject([{ loop: true, isStopped: false }]);
  await page.evaluate(() => setHidden(true));
  expect(await page.evaluate(() => started)).toMatchObject([{ isStopped: true }]);
  await state().toBe('suspended');
  await page.evaluate(() => setHidden(false));
  await state().toBe('running');
  expect(await page.evaluate(() => started)).toHaveLength(1);
  await page.evaluate(() => speaker.music(tune));
  await until(() => started).toMatchObject([{ isStopped: true }, { isStopped: false }]);
});

test('what becomes ready after the page is hidden does not start, nor does what is asked for then', async () => {
  const { page, state } = await open();
  const heard = await page.evaluate(async () => {
    const [jingle, effect] = [{ ...tune }, { file: '/hum.wav' }];
    speaker.music(tune);
    speaker.jingle(jingle);
    speaker.play(effect);
    setHidden(true);
    speaker.wake();
    speaker.music(tune);
    await Promise.all([tune, jingle, effect].map((sound) => speaker.buffers.get(sound)));
    return started;
  });
  expect(heard).toEqual([]);
  await state().toBe('suspended');
});

test.each(['play', 'music'])("a file's volume scales it in `%s`, and is kept from 0 to 1", async (method) => {
  const { page } = await open();
  const gains = await page.evaluate(async (name) => {
    for (const volume of [undefined, 0.25, 0, 7, -1, Number.NaN]) {
      const sound = { file: '/hum.wav', volume };
      speaker[name](sound);
      await speaker.buffers.get(sound);
    }
    return started.map(({ gain }) => gain / started[0].gain);
  }, method);
  expect(gains).toEqual([1, 0.25, 0, 1, 0, 0]);
});

test('a loop starts once, however often it is asked for, and stops when it is not, or when the page is hidden', async () => {
  const { page } = await open();
  const seen = await page.evaluate(async () => {
    const sound = { file: '/hum.wav' };
    const ask = async (...loops) => {
      speaker.loops(loops);
      await speaker.buffers.get(sound);
      return started.map(({ loop, isStopped }) => loop && !isStopped);
    };
    const steps = [await ask({ sound }), await ask({ sound, pitch: 3 }), await ask(), await ask({ sound })];
    setHidden(true);
    return [...steps, await ask({ sound })];
  });
  expect(seen).toEqual([[true], [true], [false], [false, true], [false, false]]);
});
