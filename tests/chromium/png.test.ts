import { expect, test } from 'vitest';
import { launchChromium } from '../../scripts/chromium.ts';
import { PICTURE, UNTIDY_PNGS } from '../support/png.ts';

test('a browser shows each untidy PNG as the command reads it', async () => {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    for (const [fault, bytes] of UNTIDY_PNGS) {
      const shown = await page.evaluate(async (source) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${source}` });
        await new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));
        const context = new OffscreenCanvas(2, 2).getContext('2d');
        if (image.naturalWidth > 0) context.drawImage(image, 0, 0);
        return [...context.getImageData(0, 0, 2, 2).data];
      }, bytes.toString('base64'));
      expect.soft(shown, fault).toEqual(PICTURE);
    }
  } finally {
    await browser.close();
  }
});
