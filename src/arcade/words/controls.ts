import type { Language } from 'oraksil/browser';
import type { KeyProblem } from '../../browser/devices/key-choice.ts';

const en = {
  leftKey: (key: string): string => `L ${key}`,
  rightKey: (key: string): string => `R ${key}`,
  numpadKey: (key: string): string => `Num ${key}`,
  keyboard: 'Keyboard',
  keyPrompt: (action: string): string => `Press a key for ${action}. Escape cancels.`,
  keyProblems: {
    menus: (key) => `${key} controls the menus, so it cannot be used.`,
    system: (key) => `${key} belongs to the browser or the system, so it cannot be used.`,
    lock: (key) => `${key} switches on and off, so a game cannot tell when it is held.`,
    language: (key) => `${key} changes what the keyboard types, so a game cannot tell when it is held.`,
    unknown: () => 'The browser cannot tell which key that is.',
  } satisfies Record<KeyProblem, (key: string) => string>,
  clash: (modifier: string, key: string): string =>
    `${modifier} with ${key} is a shortcut of the browser or the system, which a game cannot turn off.`,
  keyRemoved: (key: string, action: string): string => `So ${key} is no longer a key for ${action}.`,
  changeFirst: (action: string): string => `Choose another key, or first change the key for ${action}.`,
  alsoChanged: (action: string, inputs: string): string => `${action} is now ${inputs}.`,
  unchanged: 'Nothing was changed.',
  unassigned: 'None',

  gamepad: 'Gamepad',
  noPad: 'To choose a gamepad’s buttons, connect it and press one.',
  unknownPad: (name: string): string =>
    `This gamepad is not standard, so its buttons may be in the wrong places: ${name}. Choose them here. In menus, button 1 chooses, 2 goes back and 3 moves on.`,
  unknownPadInPlay: 'Not a standard pad: see Settings',
  pressAButton: (seconds: number): string => `Press… ${seconds}`,
  buttonPrompt: (action: string): string => `Press a button or push a stick for ${action}. To cancel, wait.`,
  resetButtons: 'Reset buttons',
  button: (number: number): string => `Button ${number}`,
  axis: (number: number, sign: string): string => `Axis ${number}${sign}`,
  rightStick: 'R stick',
};

export type ControlWords = typeof en;

const ko: ControlWords = {
  leftKey: (key) => `왼쪽 ${key}`,
  rightKey: (key) => `오른쪽 ${key}`,
  numpadKey: (key) => `숫자 ${key}`,
  keyboard: '키보드',
  keyPrompt: (action) => `‘${action}’에 쓸 키를 누르세요. Esc를 누르면 취소합니다.`,
  keyProblems: {
    menus: (key) => `${key} 키는 메뉴에서 쓰므로 고를 수 없습니다.`,
    system: (key) => `${key} 키는 브라우저나 시스템이 쓰므로 고를 수 없습니다.`,
    lock: (key) => `${key} 키는 켜고 끄는 키라서 누르고 있는지 게임이 알 수 없습니다.`,
    language: (key) => `${key} 키는 입력 문자를 바꾸는 키라서 누르고 있는지 게임이 알 수 없습니다.`,
    unknown: () => '어떤 키인지 브라우저가 알 수 없습니다.',
  },
  clash: (modifier, key) => `${modifier} + ${key} 조합은 브라우저나 시스템의 단축키라서 게임이 막을 수 없습니다.`,
  keyRemoved: (key, action) => `그래서 ‘${action}’에서 ${key} 키를 뺐습니다.`,
  changeFirst: (action) => `다른 키를 고르거나 ‘${action}’ 키를 먼저 바꾸세요.`,
  alsoChanged: (action, inputs) => `‘${action}’도 바뀌었습니다: ${inputs}.`,
  unchanged: '바뀐 것이 없습니다.',
  unassigned: '없음',

  gamepad: '게임패드',
  noPad: '게임패드 버튼을 바꾸려면 패드를 연결하고 아무 버튼이나 누르세요.',
  unknownPad: (name) =>
    `표준 게임패드가 아니라서 버튼 위치가 다를 수 있습니다: ${name}. 여기서 직접 고르세요. 메뉴에서 버튼 1은 선택, 2는 뒤로, 3은 다음입니다.`,
  unknownPadInPlay: '비표준 패드: 설정을 확인하세요',
  pressAButton: (seconds) => `누르세요… ${seconds}`,
  buttonPrompt: (action) => `‘${action}’에 쓸 버튼을 누르거나 스틱을 미세요. 기다리면 취소합니다.`,
  resetButtons: '기본 버튼으로',
  button: (number) => `버튼 ${number}`,
  axis: (number, sign) => `축 ${number}${sign}`,
  rightStick: '오른쪽 스틱',
};

export const CONTROL_WORDS: Readonly<Record<Language, ControlWords>> = { en, ko };
