import { colours } from 'oraksil';
import { type Effect, phrase, type Sound } from 'oraksil/browser';
import type { Sprite } from '../art/index.ts';
import { effects as sharedEffects } from '../effects.ts';
import { sounds as sharedSounds } from '../sounds.ts';
import type { DuoEvent } from './state.ts';
import type { text } from './text.ts';

export const sounds: Record<DuoEvent, Sound> = {
  ...sharedSounds,
  lanternLeft: { tones: phrase([1175, 880, 1175, 880], 0.16, { wave: 'triangle', volume: 0.2, release: 0.2 }) },
  lanternWarmed: { frequency: 880, wave: 'triangle', volume: 0.22, release: 0.16, slide: 1400 },
  revived: { tones: phrase([587, 880, 1175, 1397, 1760], 0.06, { wave: 'pulse', volume: 0.2, release: 0.25 }) },
};

export const effects: Partial<Record<DuoEvent, Effect<Sprite, keyof typeof text.en>>> = {
  ...sharedEffects,
  // The other crane is still dodging, so nothing covers the screen.
  craneLost: { bursts: sharedEffects.craneLost?.bursts ?? [], ring: { radius: 160, colour: colours.white }, shake: 5 },
  lanternWarmed: { ring: { radius: 50, colour: colours.white } },
  revived: {
    bursts: [{ sprite: 'plume', count: 14, speed: [2, 6], life: [25, 45] }],
    ring: { radius: 120, colour: colours.white },
    label: (_, words) => words.revived,
    labelColour: colours.white,
  },
};
