import type { Pixels } from 'oraksil';
import type { AssetFile } from 'oraksil/parts';
import { randomSeed } from '../random-seed.ts';
import { pixelsOf } from '../renderer/image.ts';

/** As for `oraksil import`. A picture of this size takes 256 MB. */
export const LONGEST_SIDE = 8192;
const SAMPLE_RATE = 48_000;

export class PictureTooLarge extends Error {}

/** The names under which the page knows a font file. */
export interface FontFamilies {
  readonly family: string;
  /** The same font, enlarged. A letter is in the file if its width here differs from that in the device's own font. */
  readonly probe: string;
}

/** Each edit of a game loads its fonts again, and the page would keep them all. */
const unusedFonts = new FinalizationRegistry<FontFace>((face) => document.fonts.delete(face));

/** Browsers draw an SVG file only through an image element. */
async function svgImage(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { crossOrigin: 'anonymous', src: address });
  await image.decode();
  return image;
}

async function decodePicture(blob: Blob, address: string): Promise<Pixels> {
  // A colour profile is left out, as `oraksil import` leaves it out, so that both give the same colours.
  const image = await (blob.type.includes('svg')
    ? svgImage(address)
    : createImageBitmap(blob, { colorSpaceConversion: 'none' }));
  const { width, height } = image;
  if (Math.max(width, height) > LONGEST_SIDE) throw new PictureTooLarge();
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  context?.drawImage(image, 0, 0, width, height);
  return pixelsOf(context?.getImageData(0, 0, width, height) as ImageData);
}

async function decodeFont(blob: Blob): Promise<FontFamilies> {
  const family = `oraksil-${randomSeed()}`;
  const families = { family, probe: `${family}-probe` };
  const bytes = await blob.arrayBuffer();
  const enlarged = { sizeAdjust: '173%' } as FontFaceDescriptors;
  const faces = [new FontFace(family, bytes), new FontFace(families.probe, bytes, enlarged)];
  for (const face of await Promise.all(faces.map((each) => each.load()))) {
    document.fonts.add(face);
    unusedFonts.register(families, face);
  }
  return families;
}

/** An offline context needs no press from the player first, and any other context can play what it decodes. */
async function decodeSound(blob: Blob): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, SAMPLE_RATE).decodeAudioData(await blob.arrayBuffer());
}

export function decode({ kind, address }: AssetFile, blob: Blob): Promise<unknown> {
  return { picture: decodePicture, font: decodeFont, sound: decodeSound }[kind](blob, address);
}
