import { clamp } from 'oraksil';
import type { Playback } from './sound.ts';

export const OCTAVE = 12;

export interface Levels extends Playback {
  readonly volume?: number | undefined;
}

export interface Playing {
  /** Changes the levels that it was started with. */
  set(levels: Levels): void;
  /** Fades out over this many seconds, and stops. */
  stop(fade?: number): void;
}

export interface StartOptions extends Levels {
  readonly loop?: boolean;
  /** Seconds of the buffer to skip, and seconds to fade in over. */
  readonly offset?: number;
  readonly fade?: number | undefined;
}

const within = (value: number, min: number, max: number): number => clamp(value, min, max) || 0;

/** Starts a buffer. It gets a node for volume, pan or fading only if that is given. */
export function startPlaying(output: AudioNode, buffer: AudioBuffer, options: StartOptions): Playing {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer, loop: options.loop });
  const gain = options.volume === undefined ? undefined : new GainNode(context);
  const fader = options.fade ? new GainNode(context, { gain: 0 }) : undefined;
  // Made stereo first, or else a sound in the middle would be quieter than one with no pan.
  const panner =
    options.pan === undefined ? undefined : new StereoPannerNode(context, { channelCountMode: 'explicit' });
  [gain, fader, panner, output].reduce<AudioNode>((from, to) => (to ? from.connect(to) : from), source);

  const set = ({ volume = 1, pitch = 0, pan = 0 }: Levels): void => {
    source.playbackRate.value = 2 ** (within(pitch, -4 * OCTAVE, 4 * OCTAVE) / OCTAVE);
    if (gain) gain.gain.value = within(volume, 0, 1);
    if (panner) panner.pan.value = within(pan, -1, 1);
  };
  /** Gives the time at which the fade ends. */
  const fadeTo = (level: number, seconds = 0): number => {
    const now = context.currentTime;
    const end = fader ? now + within(seconds, 0, 60) : now;
    const from = fader?.gain.value ?? 0;
    fader?.gain.cancelScheduledValues(now).setValueAtTime(from, now).linearRampToValueAtTime(level, end);
    return end;
  };
  set(options);
  fadeTo(1, options.fade);
  source.start(0, options.offset);
  return { set, stop: (fade): void => source.stop(fadeTo(0, fade)) };
}
