import { afterEach, describe, expect, test, vi } from 'vitest';
import { keyText, padInputText } from '../../src/arcade/words/input-names.ts';
import { WORDS } from '../../src/arcade/words/phrases.ts';
import { chooseKey, keyProblemOf } from '../../src/browser/devices/key-choice.ts';
import { characterOn, learnKeyNames, readKeyNames } from '../../src/browser/devices/key-names.ts';

afterEach(() => vi.unstubAllGlobals());

const wasdBy = (names) =>
  ['KeyW', 'KeyA', 'KeyS', 'KeyD', 'KeyZ', 'Slash'].map((code) => characterOn(code, names)).join('');

describe('the names of keys', () => {
  test.each([
    ['French', { KeyW: 'z', KeyA: 'q', KeyZ: 'w', Slash: '!' }, 'ZQSDW!'],
    ['Russian', { KeyW: 'ц', KeyA: 'ф', Slash: '.' }, 'WASDZ/'],
    ['Hebrew', { KeyW: "'", KeyA: 'ש' }, 'WASDZ/'],
    ['German', { KeyZ: 'y', Slash: 'ß' }, 'WASDYß'],
  ])('come from the browser for a %s layout', async (_, map, expected) => {
    vi.stubGlobal('navigator', { keyboard: { getLayoutMap: async () => new Map(Object.entries(map)) } });
    expect(wasdBy(await readKeyNames())).toBe(expected);
  });

  test.each([
    ['has no map', {}],
    ['refuses it', { keyboard: { getLayoutMap: () => Promise.reject(new Error('SecurityError')) } }],
    ['gives an empty one', { keyboard: { getLayoutMap: async () => new Map() } }],
  ])('are left to be learned where the browser %s', async (_, navigator) => {
    vi.stubGlobal('navigator', navigator);
    expect(await readKeyNames()).toBeUndefined();
  });

  test.each([
    ['one French letter gives away the others', [['KeyW', 'z']], 'ZQSDW/'],
    ['one German letter does too', [['KeyY', 'Z', { shiftKey: true }]], 'WASDY/'],
    [
      'going back to QWERTY is noticed',
      [
        ['KeyW', 'z'],
        ['KeyA', 'a'],
      ],
      'WASDZ/',
    ],
    [
      'Dvorak is learned key by key',
      [
        ['KeyW', ','],
        ['KeyS', 'o'],
        ['Slash', 'z'],
      ],
      ',AODZZ',
    ],
    [
      'Korean and Russian keep their Latin letters',
      [
        ['KeyW', 'ㅈ'],
        ['KeyA', 'Process'],
        ['KeyS', 'ы'],
        ['Slash', '.'],
      ],
      'WASDZ/',
    ],
    [
      'what a modifier types is no name',
      [
        ['Slash', '?', { shiftKey: true }],
        ['KeyA', 'å', { altKey: true }],
        ['KeyD', 'Dead'],
      ],
      'WASDZ/',
    ],
  ])('are learned from presses: %s', (_, presses, expected) => {
    vi.stubGlobal('window', new EventTarget());
    let names = {};
    learnKeyNames(
      () => names,
      (learned) => {
        names = learned;
      },
      new AbortController().signal,
    );
    for (const [code, key, more] of presses)
      window.dispatchEvent(Object.assign(new Event('keydown'), { code, key, getModifierState: () => false, ...more }));
    expect(wasdBy(names)).toBe(expected);
  });

  const shellIn = (language) => ({ language, words: WORDS[language], settings: { keyNames: { Semicolon: 'Ö' } } });

  test.each([
    ['en', 'Win32', 'Ö|[|1|Num 4|Num +|Num Enter|L Ctrl|R Alt|Page Up|←|Space'],
    ['ko', 'MacIntel', 'Ö|[|1|숫자 4|숫자 +|숫자 Enter|왼쪽 Ctrl|오른쪽 Option|Page Up|←|스페이스'],
  ])('are what is printed on them, not their codes (%s, %s)', (language, platform, expected) => {
    vi.stubGlobal('navigator', { platform });
    const codes =
      'Semicolon BracketLeft Digit1 Numpad4 NumpadAdd NumpadEnter ControlLeft AltRight PageUp ArrowLeft Space';
    expect(
      codes
        .split(' ')
        .map((code) => keyText(shellIn(language), code))
        .join('|'),
    ).toBe(expected);
  });

  test("a gamepad's inputs have letters only where the pad is standard", () => {
    const inputs = ['button:1', 'button:13', 'axis:3:-'];
    expect(
      ['standard', 'Odd'].map((model) => inputs.map((input) => padInputText(shellIn('en'), model, input))),
    ).toEqual([
      ['Ⓑ', 'Pad ↓', 'R stick ↑'],
      ['Button 2', 'Button 14', 'Axis 4-'],
    ]);
  });
});

describe('choosing a key', () => {
  const KEYS = { up: ['ArrowUp', 'KeyW'], fire: ['Space', 'KeyZ'], bomb: ['KeyX'] };
  const US = { names: {}, isApple: false };
  const changes = (...given) => chooseKey(...given).changes;

  test.each([
    ['MetaLeft', 'Meta', 'system'],
    ['CapsLock', 'CapsLock', 'lock'],
    ['Lang1', 'Process', 'language'],
    ['AltRight', 'HangulMode', 'language'],
    ['ControlRight', 'HanjaMode', 'language'],
    ['Tab', 'Tab', 'menus'],
    ['', 'a', 'unknown'],
    ['KeyW', 'Process', undefined],
    ['F1', 'F1', undefined],
    ['AltRight', 'Alt', undefined],
  ])('%s that types %s has the problem %s', (code, key, fault) => {
    expect(keyProblemOf(code, key)).toBe(fault);
  });

  test('an action that loses its only key gets those that were given up', () => {
    expect(changes(KEYS, 'fire', 'KeyX', US)).toEqual({ fire: ['KeyX'], bomb: ['Space', 'KeyZ'] });
  });

  test('Ctrl displaces the key that types W, wherever it is, and Alt displaces Space', () => {
    const french = { ...US, names: { KeyW: 'Z', KeyZ: 'W' } };
    expect([US, french].map((keyboard) => changes(KEYS, 'bomb', 'ControlLeft', keyboard))).toEqual([
      { bomb: ['ControlLeft'], up: ['ArrowUp'] },
      { bomb: ['ControlLeft'], fire: ['Space'] },
    ]);
    expect(changes(KEYS, 'bomb', 'AltLeft', US)).toEqual({ bomb: ['AltLeft'], fire: ['KeyZ'] });
  });

  test.each([
    ['Ctrl, while W is the only key of an action', { up: ['KeyW'] }, 'ControlLeft', US],
    ['W, while Ctrl is in use', { fire: ['ControlLeft'] }, 'KeyW', US],
    [
      'Ctrl with the arrows on a Mac, where they switch desktops',
      { up: ['ArrowUp'] },
      'ControlLeft',
      { ...US, isApple: true },
    ],
  ])('%s is refused', (_, keys, code, keyboard) => {
    expect(chooseKey({ ...keys, bomb: ['KeyX'] }, 'bomb', code, keyboard)).toEqual({
      clashes: [{ modifier: 'ControlLeft', key: keys.up?.[0] ?? code }],
    });
  });
});
