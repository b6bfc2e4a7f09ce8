// Gives a test the renderer and the speaker, with no arcade around them.
import { defineGame, Run } from 'oraksil';
import { defineView, drawGrid, drawMap, drawPanel, fontFile, measureText } from 'oraksil/browser';
import { textGrid, unpackMap } from 'oraksil/parts';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { loadFile } from '../../../src/browser/files/load.ts';
import { loadRenderer } from '../../../src/browser/renderer/load.ts';
import { startPlaying } from '../../../src/browser/sound/playback.ts';
import { Speaker } from '../../../src/browser/sound/speaker.ts';
import { fromArgb } from '../../../src/core/art/pixels.ts';
import { catcher } from '../catcher.ts';

/** Draws once, on black. Gives a function that paints that picture, and reads the canvas back as 0xRRGGBB. */
async function drawn(size, art, draw, scale = 1, more = {}) {
  const renderer = await loadRenderer();
  const game = defineGame({ ...catcher, size });
  const drawList = new Scene(defineView(game, { art, draw, background: 0, ...more })).draw(new Run(game));
  return () => {
    renderer.resize({ width: size.width * scale, height: size.height * scale });
    renderer.paint(drawList, 1, scale);
    const { width, height } = renderer.canvas;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(renderer.canvas, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const at = (x, y) =>
      data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3).reduce((rgb, part) => rgb * 256 + part);
    const toPng = () =>
      context.canvas
        .convertToBlob()
        .then((blob) => blob.bytes())
        .then((bytes) => bytes.toBase64());
    return { width, height, at, toPng };
  };
}

Object.assign(window, { drawMap, drawPanel, drawn, fromArgb, Speaker, startPlaying, unpackMap });
Object.assign(window, { drawGrid, fontFile, loadFile, measureText, textGrid });
