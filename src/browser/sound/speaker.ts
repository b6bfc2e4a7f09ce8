import { clamp } from 'oraksil';
import { inSlices } from '../slices.ts';
import { checkTune, renderTune } from './sequencer.ts';
import type { Recording, Sound } from './sound.ts';
import { type BuildSamples, renderSound, SAMPLE_RATE } from './synthesiser.ts';
import type { Tune } from './tune.ts';

/** Full volume for each, which leaves room for several sounds over the music. */
const EFFECTS_GAIN = 0.55;
const MUSIC_GAIN = 0.45;
/** The same sound twice within this many seconds plays once. */
const RETRIGGER = 0.04;
const JINGLE_TAIL = 0.8;
const OCTAVE = 12;

export interface Volumes {
  /** Each from 0 to 1. */
  readonly music: number;
  readonly effects: number;
}

interface Outputs {
  readonly context: AudioContext;
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly build: Promise<BuildSamples>;
}

async function loadZzfx(): Promise<BuildSamples> {
  const { ZZFX } = await import('zzfx');
  // It opens a context of its own on import. Only its sample builder is wanted.
  void ZZFX.audioContext.close();
  return ZZFX.buildSamples.bind({ volume: 1, sampleRate: SAMPLE_RATE });
}

let zzfx: Promise<BuildSamples> | undefined;

function openOutputs(): Outputs {
  zzfx ??= loadZzfx();
  const context = new AudioContext();
  // A limiter, then a curve that cannot exceed 1 whatever the limiter lets through.
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -8,
    knee: 6,
    ratio: 14,
    attack: 0.002,
    release: 0.12,
  });
  const curve = Float32Array.from({ length: 257 }, (_, index) => Math.tanh(index / 128 - 1));
  limiter.connect(new WaveShaperNode(context, { curve })).connect(context.destination);
  const [music, effects] = [new GainNode(context), new GainNode(context)];
  music.connect(limiter);
  effects.connect(limiter);
  return { context, music, effects, build: zzfx };
}

/** Plays sounds and music. It is silent until `wake` has been called from a gesture, and while the page is hidden. */
export class Speaker {
  private outputs: Outputs | undefined;
  private readonly lifetime = new AbortController();
  private volumes: Volumes = { music: 1, effects: 1 };
  private readonly buffers = new WeakMap<object, Promise<AudioBuffer | undefined>>();
  private readonly lastPlayed = new WeakMap<Sound, number>();
  /** The tune that is playing or paused, and how many seconds of it have been heard. */
  private track: { tune: Tune | Recording; heard: number } | undefined;
  private stopMusic: (() => void) | undefined;

  /** Browsers allow sound only after a gesture, and take it away again for a phone call. Call this on every one. */
  wake(): void {
    if (typeof AudioContext === 'undefined') return;
    if (!this.outputs) {
      this.outputs = openOutputs();
      document.addEventListener('visibilitychange', () => this.wake(), { signal: this.lifetime.signal });
    }
    this.setVolumes(this.volumes);
    const { context } = this.outputs;
    // A hidden page gets no frames, so nothing else would stop the music. The first frame after it asks for it again.
    if (document.hidden) this.music(undefined);
    (document.hidden ? context.suspend() : context.resume()).catch(() => undefined);
  }

  setVolumes(volumes: Volumes): void {
    this.volumes = volumes;
    if (!this.outputs) return;
    // Squared, because ears hear ratios.
    this.outputs.music.gain.value = MUSIC_GAIN * volumes.music ** 2;
    this.outputs.effects.gain.value = EFFECTS_GAIN * volumes.effects ** 2;
  }

  play(sound: Sound, value = 0): void {
    const { outputs } = this;
    if (outputs?.context.state !== 'running') return;
    const now = outputs.context.currentTime;
    if (now - (this.lastPlayed.get(sound) ?? -1) < RETRIGGER) return;
    this.lastPlayed.set(sound, now);
    const semitones = 'rise' in sound ? Math.min(OCTAVE, (sound.rise ?? 0) * value) : 0;
    void this.bufferOf(outputs, sound).then((buffer) => {
      if (!buffer || document.hidden) return;
      start(outputs.effects, sound, { buffer, playbackRate: 2 ** (semitones / OCTAVE) });
    });
  }

  /** Plays a short tune once, at the volume of the effects. */
  jingle(tune: Tune): void {
    const { outputs } = this;
    if (!outputs) return;
    void this.bufferOf(outputs, tune, JINGLE_TAIL).then((buffer) => {
      if (buffer && !document.hidden) start(outputs.effects, tune, { buffer });
    });
  }

  /**
   * Loops this tune, or pauses the music. The same tune goes on from where it was; another starts from its beginning.
   */
  music(tune: Tune | Recording | undefined): void {
    if (tune === this.track?.tune && this.stopMusic) return;
    this.stopMusic?.();
    this.stopMusic = undefined;
    const { outputs } = this;
    if (!tune || !outputs || document.hidden) return;
    if ('voices' in tune && !this.buffers.has(tune)) checkTune(tune);
    const track = this.track?.tune === tune ? this.track : { tune, heard: 0 };
    this.track = track;
    const cancel = (): void => undefined;
    this.stopMusic = cancel;
    void this.bufferOf(outputs, tune).then((buffer) => {
      if (!buffer || this.stopMusic !== cancel) return;
      const startedAt = outputs.context.currentTime;
      const source = start(outputs.music, tune, { buffer, loop: true }, track.heard % buffer.duration);
      this.stopMusic = (): void => {
        track.heard += outputs.context.currentTime - startedAt;
        source.stop();
      };
    });
  }

  /** Stops the music, so that the next tune starts from its beginning. */
  rewind(): void {
    this.music(undefined);
    this.track = undefined;
  }

  /** Frees the audio device. Do not use the speaker after this. */
  close(): void {
    this.rewind();
    this.lifetime.abort();
    this.outputs?.context.close().catch(() => undefined);
    this.outputs = undefined;
  }

  private bufferOf(outputs: Outputs, source: Sound | Tune, tail = 0): Promise<AudioBuffer | undefined> {
    // A sound that cannot be made is reported once, and the game goes on without it.
    const buffer =
      this.buffers.get(source) ?? makeBuffer(outputs, source, tail).catch((error: unknown) => void reportError(error));
    this.buffers.set(source, buffer);
    return buffer;
  }
}

function start(
  output: GainNode,
  sound: Sound | Tune,
  options: AudioBufferSourceOptions,
  offset = 0,
): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(output.context, options);
  // The volume of a tone or a voice is already in its samples.
  const volume = 'file' in sound && new GainNode(output.context, { gain: clamp(sound.volume ?? 1, 0, 1) || 0 });
  (volume ? source.connect(volume) : source).connect(output);
  source.start(0, offset);
  return source;
}

async function makeBuffer({ context, build }: Outputs, source: Sound | Tune, tail: number): Promise<AudioBuffer> {
  if ('file' in source) {
    return context.decodeAudioData(await (await fetch(source.file)).arrayBuffer()).catch((cause: unknown) => {
      throw new Error(`${source.file} is not audio that this browser can play. Check the path, or save it as MP3.`, {
        cause,
      });
    });
  }
  const samples =
    'voices' in source ? await inSlices(renderTune(await build, source, tail)) : renderSound(await build, source);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
