import { characterOn } from '../../browser/devices/key-names.ts';
import { type PadInput, STANDARD } from '../../browser/devices/pad-state.ts';
import { keyboardOf } from '../keyboard-layout.ts';
import type { Shell } from '../shell.ts';
import { CONTROL_WORDS } from './controls.ts';

const ARROWS: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓' };
/** Keys whose code is not what is printed on them. Those of the number pad are here without their `Numpad`. */
const PRINTED: Readonly<Record<string, string>> = {
  Control: 'Ctrl',
  Meta: 'Win',
  Escape: 'Esc',
  ContextMenu: 'Menu',
  Lang1: '한/영',
  Lang2: '한자',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  Comma: ',',
  Equal: '=',
};
const PRINTED_BY_APPLE: Readonly<Record<string, string>> = { Alt: 'Option', Meta: 'Command' };

/** A key's name, as it is printed on the player's keyboard. */
export function keyText(shell: Shell, code: string): string {
  const words = CONTROL_WORDS[shell.language];
  const { names, isApple } = keyboardOf(shell);
  const printed = (name: string): string =>
    (isApple && PRINTED_BY_APPLE[name]) || PRINTED[name] || name.replace(/([a-z])([A-Z])/g, '$1 $2');
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (modifier) return words[side === 'Left' ? 'leftKey' : 'rightKey'](printed(modifier));
  if (code.startsWith('Numpad')) return words.numpadKey(printed(code.replace('Numpad', '')));
  if (code === 'Space') return shell.words.space;
  return ARROWS[code.replace('Arrow', '').toLowerCase()] ?? characterOn(code, names) ?? printed(code);
}

const STANDARD_BUTTONS = ['Ⓐ', 'Ⓑ', 'Ⓧ', 'Ⓨ', 'LB', 'RB', 'LT', 'RT', 'Select', 'Start', 'L3', 'R3'];
/** The buttons that come after those. */
const STANDARD_DIRECTIONS = ['up', 'down', 'left', 'right'];

/**
 * The name of a gamepad's button, or of one direction of an axis. Numbers start at 1, as they do on the pads that print
 * them.
 */
export function padInputText(shell: Shell, model: string, input: PadInput): string {
  const words = CONTROL_WORDS[shell.language];
  const { pad, stick } = shell.words.steering;
  const [kind, which = '', sign = ''] = input.split(':');
  const index = Number(which);
  if (kind === 'hat') return `${pad} ${ARROWS[which]}`;
  if (kind === 'axis') {
    const name = model === STANDARD && [stick, words.rightStick][Math.floor(index / 2)];
    const arrows = index % 2 === 0 ? '←→' : '↑↓';
    return name ? `${name} ${arrows[sign === '-' ? 0 : 1]}` : words.axis(index + 1, sign);
  }
  if (model !== STANDARD) return words.button(index + 1);
  const direction = STANDARD_DIRECTIONS[index - STANDARD_BUTTONS.length];
  return direction ? `${pad} ${ARROWS[direction]}` : (STANDARD_BUTTONS[index] ?? words.button(index + 1));
}
