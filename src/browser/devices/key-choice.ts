import { characterOn, type KeyNames } from './key-names.ts';
import { type Assignments, reassign } from './reassign.ts';

/** Why a key cannot control a game. */
export type KeyProblem = 'menus' | 'system' | 'lock' | 'language' | 'unknown';

/** Matched against a key's code and against what it types: on a Korean keyboard, the right Alt types `HangulMode`. */
const KEY_PROBLEMS: readonly (readonly [KeyProblem, RegExp])[] = [
  ['menus', /^(Tab|Escape)$/],
  ['system', /^(Meta|OS|Fn|ContextMenu|PrintScreen|F1[12]$|Browser|Launch|Media|Audio|Volume|Power|Sleep)/],
  ['lock', /^(Caps|Num|Scroll)Lock$/],
  ['language', /^(Lang\d|Hangul|Hanja|Kan[aj]|Hiragana|Katakana|Zenkaku|Hankaku|(Non)?Convert|AltGraph)/],
];

/** Shortcuts that never reach a page, or that it cannot prevent. Letters are as printed, and other keys are codes. */
const RESERVED = {
  apple: { Control: /^(Arrow|Space)/ },
  other: { Control: /^([WTNQ]|F4|PageUp|PageDown|AltLeft|AltRight)$/, Alt: /^(Space|F4)$/ },
};

export interface Keyboard {
  readonly names: KeyNames;
  readonly isApple: boolean;
}

/** Two keys that the browser or the system takes for itself when they are held together. */
export interface Clash {
  readonly modifier: string;
  readonly key: string;
}

export function keyProblemOf(code: string, key = ''): KeyProblem | undefined {
  if (code === '' || code === 'Unidentified') return 'unknown';
  return KEY_PROBLEMS.find(([, pattern]) => pattern.test(code) || pattern.test(key))?.[0];
}

export function clashesIn(keys: Assignments, { names, isApple }: Keyboard): Clash[] {
  const codes = Object.values(keys).flat();
  return Object.entries(RESERVED[isApple ? 'apple' : 'other']).flatMap(([name, pattern]) => {
    const reserved = codes.filter((code) => pattern.test(characterOn(code, names) ?? code));
    return codes
      .filter((code) => code.startsWith(name))
      .flatMap((modifier) => reserved.map((key) => ({ modifier, key })));
  });
}

/** With no `changes`, the key is refused because of `clashes`. Otherwise their keys were taken off their actions. */
export interface KeyChoice {
  readonly changes?: Assignments;
  readonly clashes: readonly Clash[];
}

/** Gives a key to the action `name`. A modifier displaces the keys that it clashes with, if their actions have others. */
export function chooseKey(current: Assignments, name: string, code: string, keyboard: Keyboard): KeyChoice {
  const changes = { ...reassign(current, name, code) };
  const next = { ...current, ...changes };
  const clashes = clashesIn(next, keyboard).filter(({ modifier, key }) => modifier === code || key === code);
  for (const [action, keys] of Object.entries(next)) {
    const remaining = keys.filter((key) => !clashes.some((clash) => clash.key === key));
    if (remaining.length === keys.length) continue;
    if (remaining.length === 0) return { clashes: clashes.filter(({ key }) => keys.includes(key)) };
    changes[action] = remaining;
  }
  return { changes, clashes };
}
