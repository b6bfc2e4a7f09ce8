declare module '*.css';

/** `npm run fonts` writes this module, beside the font's files. */
declare module '*/fonts/faces.js' {
  export const faces: readonly { readonly family: string; readonly url: string; readonly unicodeRange?: string }[];
}

/** It writes this one too: for each run of equally wide characters, its first code point and its width, or -1. */
declare module '*/fonts/widths.js' {
  export const starts: readonly number[];
  export const widths: readonly number[];
}

declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
