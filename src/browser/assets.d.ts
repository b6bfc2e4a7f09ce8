declare module '*.css';

/** `npm run fonts` writes this module, beside the font's files. */
declare module '*/fonts/faces.js' {
  export const faces: readonly { readonly family: string; readonly url: string; readonly unicodeRange?: string }[];
}

declare module 'zzfx' {
  export const ZZFX: {
    volume: number;
    sampleRate: number;
    audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
  };
}
