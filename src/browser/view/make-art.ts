import { inSlices, nextTask } from '../slices.ts';
import type { View } from './view.ts';

function* readPictures(whole: View): Generator<number, void> {
  for (const { art, looks = {} } of whole.parts ?? [whole]) {
    for (const picture of [art, ...Object.values(looks)].flatMap(Object.values).flat()) yield picture?.width;
  }
}

/** Makes every picture that `lazyPixels` has put off, without freezing the page. */
export async function makeArt(view: View): Promise<void> {
  // The view's module has mostly just been evaluated, which is long enough for one task.
  await nextTask();
  await inSlices(readPictures(view));
}
