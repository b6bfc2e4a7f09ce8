import { vi } from 'vitest';
import { SAMPLE_RATE } from '../../src/browser/sound/synthesiser.ts';

// ZzFX opens an audio context when it is imported, which its sample builder never uses.
vi.stubGlobal('AudioContext', class {});
const { ZZFX } = await import('zzfx');
vi.unstubAllGlobals();

export const build = ZZFX.buildSamples.bind({ volume: 1, sampleRate: SAMPLE_RATE });
