import { inSlices } from '../slices.ts';
import { OCTAVE, type Playing, startPlaying } from './playback.ts';
import { checkTune, renderTune } from './sequencer.ts';
import { fileOfRecording, type Recording, type Sound, type SoundLoop } from './sound.ts';
import { type BuildSamples, renderSound, SAMPLE_RATE } from './synthesiser.ts';
import type { Tune } from './tune.ts';

/** Full volume for each, which leaves room for several sounds over the music. */
const EFFECTS_GAIN = 0.55;
const MUSIC_GAIN = 0.45;
/** The same sound twice within this many seconds plays once. */
const RETRIGGER = 0.04;
const JINGLE_TAIL = 0.8;
/** Seconds over which a loop starts and stops, so that it does not click. */
const LOOP_FADE = 0.03;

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
  /** A loop whose buffer is not ready has no `playing` yet. */
  private readonly looping = new Map<Sound, { playing?: Playing }>();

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
    if (document.hidden) {
      this.music(undefined);
      this.loops([]);
    }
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
      const pitch = (sound.pitch ?? 0) + semitones;
      startPlaying(outputs.effects, buffer, { volume: volumeOf(sound), pitch, pan: sound.pan });
    });
  }

  /** Plays a short tune once, at the volume of the effects. */
  jingle(tune: Tune): void {
    const { outputs } = this;
    if (!outputs) return;
    void this.bufferOf(outputs, tune, JINGLE_TAIL).then((buffer) => {
      if (buffer && !document.hidden) startPlaying(outputs.effects, buffer, {});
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
      const { fade } = tune;
      const offset = track.heard % buffer.duration;
      const playing = startPlaying(outputs.music, buffer, { loop: true, offset, volume: volumeOf(tune), fade });
      this.stopMusic = (): void => {
        track.heard += outputs.context.currentTime - startedAt;
        playing.stop(document.hidden ? 0 : fade);
      };
    });
  }

  /** Keeps these sounds looping, at these levels, and stops every other loop. Call it on every frame. */
  loops(wanted: readonly SoundLoop[]): void {
    for (const [sound, { playing }] of this.looping) {
      if (wanted.some((loop) => loop.sound === sound)) continue;
      playing?.stop(LOOP_FADE);
      this.looping.delete(sound);
    }
    const { outputs } = this;
    if (!outputs || document.hidden) return;
    for (const { sound, volume = 1, pitch = sound.pitch, pan = sound.pan ?? 0 } of wanted) {
      const levels = { volume: volume * (volumeOf(sound) ?? 1), pitch, pan };
      this.looping.get(sound)?.playing?.set(levels);
      if (this.looping.has(sound)) continue;
      const loop: { playing?: Playing } = {};
      this.looping.set(sound, loop);
      void this.bufferOf(outputs, sound).then((buffer) => {
        if (!buffer || this.looping.get(sound) !== loop) return;
        loop.playing = startPlaying(outputs.effects, buffer, { ...levels, loop: true, fade: LOOP_FADE });
      });
    }
  }

  /** Stops the loops and the music, so that the next tune starts from its beginning. */
  rewind(): void {
    this.loops([]);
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

/** The volume of a tone or a tune is already in its samples. */
function volumeOf(sound: Sound | Tune): number | undefined {
  return 'file' in sound ? (sound.volume ?? 1) : undefined;
}

async function makeBuffer({ build }: Outputs, source: Sound | Tune, tail: number): Promise<AudioBuffer | undefined> {
  if ('file' in source) {
    const file = fileOfRecording(source);
    // A mounted game has loaded it already, unless the view came to it only in mid-run.
    if (!file.content && !file.isSkipped) await (await import('../files/load.ts')).loadFile(file);
    return file.content;
  }
  const samples =
    'voices' in source ? await inSlices(renderTune(await build, source, tail)) : renderSound(await build, source);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}
