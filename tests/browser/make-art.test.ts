import { flip, lazyPixels, pixels } from 'oraksil';
import { expect, test, vi } from 'vitest';
import { makeArt } from '../../src/browser/view/make-art.ts';

test('a lazy picture is made once, when it is first read, and is edited like any other', () => {
  const make = vi.fn(() => pixels('wr. k..'));
  const picture = lazyPixels(make);
  expect(make).not.toHaveBeenCalled();
  expect(flip(picture)).toEqual(flip(pixels('wr. k..')));
  expect(make).toHaveBeenCalledOnce();
});

test("makeArt makes the sprites, frames and looks of every mode's view", async () => {
  const made = [];
  const lazy = (name) =>
    lazyPixels(() => {
      made.push(name);
      return pixels('w');
    });
  await makeArt({
    parts: [
      { art: { car: lazy('car'), wheel: [lazy('wheel 0'), lazy('wheel 1')] }, looks: { gold: { car: lazy('gold') } } },
      { art: { road: lazy('road') } },
    ],
  });
  expect(made).toEqual(['car', 'wheel 0', 'wheel 1', 'gold', 'road']);
});
