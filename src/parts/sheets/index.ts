export { keyOut, unpackPixels } from './packed.ts';
export { readSpriteSheet } from './read.ts';
export { cutFrames, frameOfTag, type SheetFrame, type SheetTag, type SpriteSheet } from './sheet.ts';
