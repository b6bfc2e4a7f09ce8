export { type Chord, phrase, type Recording, type Sound, type Tone } from './sound/sound.ts';
export { accompany, type Tune, type Voice } from './sound/tune.ts';
export { type BarOptions, drawBar } from './view/bar.ts';
export type { Controls } from './view/controls.ts';
export { type Burst, type Effect, pointsLabel } from './view/effect.ts';
export type { Hitbox } from './view/insight.ts';
export type { Crowd, Screen, SpriteOptions, TextOptions } from './view/screen.ts';
export { defineText, type Language, type Text } from './view/text.ts';
export { type Art, defineView, type Parallax, type View } from './view/view.ts';
