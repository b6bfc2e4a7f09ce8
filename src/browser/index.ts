export type * from '../deprecated/browser.ts';
export { type Font, type FontOptions, fontFile } from './files/font-file.ts';
export { type PictureOptions, pictureFile } from './files/picture-file.ts';
export { keepSave } from './mount/keep-save.ts';
export { mountGame } from './mount/mount-game.ts';
export type { MountedGame } from './mount/mounted-game.ts';
export type { DisplayOptions, InputSource, MountEvents, MountOptions } from './mount/options.ts';
export {
  type Chord,
  type Playback,
  phrase,
  type Recording,
  type Sound,
  type SoundLoop,
  type Tone,
} from './sound/sound.ts';
export type { Volumes } from './sound/speaker.ts';
export { accompany, type Tune, type Voice } from './sound/tune.ts';
export { type BarOptions, drawBar } from './view/bar.ts';
export { combineViews } from './view/combine.ts';
export type { Controls } from './view/controls.ts';
export { type DialogueOptions, drawDialogue } from './view/dialogue.ts';
export { type Burst, type Effect, pointsLabel } from './view/effect.ts';
export { drawGrid, type GridSprite } from './view/grid.ts';
export { drawMap, type MapOptions } from './view/map.ts';
export { measureText, wrapText } from './view/measure-text.ts';
export { drawMenu, type MenuOptions } from './view/menu.ts';
export { drawPanel, type PanelOptions } from './view/panel.ts';
export type {
  ChooseTiles,
  LayerOption,
  Screen,
  Seat,
  SpriteOptions,
  SwarmView,
  TextOptions,
  TilesOptions,
} from './view/screen.ts';
export { defineText, type Language, type Text } from './view/text.ts';
export { drawTransition, type TransitionOptions } from './view/transition.ts';
export { type Art, defineView, type Parallax, type View } from './view/view.ts';
export type { Hitbox } from './view/workshop-data.ts';
export { connectToRoom } from './web-socket.ts';
