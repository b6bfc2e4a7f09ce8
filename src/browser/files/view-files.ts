import type { AssetFile, FromFiles } from 'oraksil/parts';
import { fileOfRecording, type Recording } from '../sound/sound.ts';
import type { View } from '../view/view.ts';

/** The files of a sprite and its frames, or of a sound, a font or a map. */
export function filesIn(thing: object | undefined): AssetFile[] {
  return [thing, ...(Array.isArray(thing) ? thing : [])].flatMap((part?: FromFiles & Partial<Recording>) =>
    part?.file === undefined ? (part?.files ?? []) : fileOfRecording(part as Recording),
  );
}

/** The files that a view names, and those of what it plays in this state. */
export function filesOfView(view: View, state: object, hasSound: boolean): AssetFile[] {
  const things: (object | undefined)[] = [
    view.font,
    ...Object.values(view.art),
    ...Object.values(view.sounds ?? {}),
    ...(view.preload ?? []),
  ];
  try {
    if (hasSound) things.push(view.music?.(state), ...(view.loops?.(state) ?? []).map(({ sound }) => sound));
  } catch {
    // The first frame asks again, and reports the error to the game's listeners.
  }
  return things.flatMap(filesIn).filter(({ kind }) => hasSound || kind !== 'sound');
}
