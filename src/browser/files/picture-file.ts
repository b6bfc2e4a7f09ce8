import { cutSheet, GameError, type Pixels, type Size } from 'oraksil';
import type { AssetFile, FromFiles } from 'oraksil/parts';

export interface PictureOptions {
  /** The size of one frame, to cut the picture row by row. Or a function that makes the frames from the picture. */
  readonly frames?: Size | ((picture: Pixels) => Pixels | readonly Pixels[]);
}

function cut(picture: Pixels, frames: PictureOptions['frames']): readonly Pixels[] {
  if (typeof frames !== 'object') return [frames?.(picture) ?? picture].flat();
  const { width, height } = frames;
  if (width >= 1 && height >= 1 && width <= picture.width && height <= picture.height) return cutSheet(picture, frames);
  throw new GameError(
    `A frame of ${width}×${height} does not fit the picture, which is ${picture.width}×${picture.height}.`,
  );
}

/**
 * A sprite for a view's `art`, from a picture file in any format that browsers show. Several files are its frames, in
 * order. The list that it gives is empty until they have loaded, so only `draw` may look into it.
 */
export function pictureFile(
  address: string | readonly string[],
  options: PictureOptions = {},
): readonly Pixels[] & FromFiles {
  const frames: Pixels[] = [];
  const cuts = new Map<number, readonly Pixels[]>();
  const files = [address].flat().map(
    (each, index): AssetFile<Pixels> => ({
      kind: 'picture',
      address: each,
      prepare(picture): void {
        cuts.set(index, cut(picture, options.frames));
        if (cuts.size < files.length) return;
        for (const frame of files.flatMap((_, other) => cuts.get(other) ?? [])) frames.push(frame);
      },
    }),
  );
  return Object.assign(frames, { files });
}
