import * as v from 'valibot';
import { LANGUAGES } from '../../browser/view/text.ts';
import { LONGEST_NAME } from '../../core/replay/format.ts';

export const SLOWEST_SPEED = 50;
export const LONGEST_ADDRESS = 500;

const percent = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(100));
const word = v.pipe(v.string(), v.maxLength(100));
const inputs = v.pipe(v.array(word), v.readonly());

/** Each setting is stored by itself, and only once a player has changed it. */
export const settingsSchema = v.partial(
  v.object({
    language: v.picklist(LANGUAGES),
    name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
    music: percent,
    effects: percent,
    reducedMotion: v.boolean(),
    speed: v.pipe(percent, v.minValue(SLOWEST_SPEED)),
    /** Where challenge links point. Empty is this page's own address. */
    address: v.pipe(v.string(), v.maxLength(LONGEST_ADDRESS), v.regex(/^$|^https?:\/\/[^\s/]\S*$/)),
    /** Whether runs go to the shared boards. It is absent until the player has been asked. */
    sharesScores: v.boolean(),
    /** What a server knows the player by. The first is in use. Any others were, before a backup brought it. */
    secrets: v.pipe(v.array(v.pipe(word, v.regex(/^[!-~]{32,}$/))), v.readonly()),
    /** By game, then by player and action. */
    keys: v.record(word, v.record(word, inputs)),
    /** Gamepad inputs: by game, then by model of pad, then by player and action, or `pause`. */
    buttons: v.record(word, v.record(word, v.record(word, inputs))),
    /** By game, the look that was chosen. Empty is the usual one. */
    looks: v.record(word, word),
    /** What presses have shown of the keyboard's layout, in a browser that does not tell it. */
    keyNames: v.record(word, word),
  }),
);

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS = {
  name: '',
  music: 70,
  effects: 80,
  speed: 100,
  address: '',
  sharesScores: false as boolean,
  secrets: [] as readonly string[],
  keys: {},
  buttons: {},
  looks: {},
  keyNames: {},
} satisfies Settings;
