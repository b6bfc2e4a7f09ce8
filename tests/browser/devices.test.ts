import { defineGame } from 'oraksil';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bindingsOf } from '../../src/browser/devices/bindings.ts';
import { readGamepads } from '../../src/browser/devices/gamepad.ts';
import { InputState } from '../../src/browser/devices/input-state.ts';
import { attachKeyboard } from '../../src/browser/devices/keyboard.ts';
import { catcher } from '../support/catcher.ts';
import { pong } from '../support/pong.ts';

const STILL = { x: 0, y: 0 };
const shooter = defineGame({ ...catcher, channels: { move: 'stick', fire: 'button' } });
const walker = defineGame({ ...catcher, channels: { left: 'button', right: 'button', up: 'button', down: 'button' } });

afterEach(() => vi.unstubAllGlobals());

function connectKeyboard(game, chosen = {}, buttons = {}) {
  const pads = [];
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  for (const name of ['HTMLInputElement', 'HTMLTextAreaElement']) vi.stubGlobal(name, class {});
  const bindings = bindingsOf({ game }, chosen, undefined, buttons);
  const inputStates = Array.from({ length: game.players }, () => new InputState(game.channels));
  attachKeyboard(inputStates, bindings, window, new AbortController().signal);
  const send = (type, code, more) =>
    window.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code, ...more }));
  return {
    pads,
    inputStates,
    send,
    down: (code, more) => send('keydown', code, more),
    tap: (code) => [send('keydown', code), send('keyup', code)],
    take(player = 0) {
      readGamepads(inputStates, bindings);
      return inputStates[player].take();
    },
  };
}

describe('keyboard', () => {
  test('a key that is down when the window loses the focus is no longer held', () => {
    const { down, send, take } = connectKeyboard(shooter);
    down('ArrowLeft');
    down('Space');
    expect(take()).toEqual({ move: { x: -1, y: 0 }, fire: true });
    send('blur');
    expect(take()).toEqual({ move: STILL, fire: false });
  });

  test.each(['ㅈ', 'z', 'Process'])('KeyW moves up when it types %s', (key) => {
    const { down, take } = connectKeyboard(shooter);
    down('KeyW', { key });
    expect(take().move).toEqual({ x: 0, y: -1 });
  });

  test('down and up within one tick still acts, and two such taps act twice', () => {
    const { tap, take } = connectKeyboard(shooter);
    tap('Space');
    tap('Space');
    expect([take(), take(), take(), take(), take()].map(({ fire }) => fire)).toEqual([true, false, true, false, false]);
  });

  test('two turns within one tick both count, in order', () => {
    const { tap, take } = connectKeyboard(walker);
    tap('ArrowUp');
    tap('ArrowLeft');
    expect([take(), take(), take()].map((input) => Object.keys(input).filter((way) => input[way]))).toEqual([
      ['up'],
      ['left'],
      [],
    ]);
  });

  test('an action stays held until its last key is up, and of opposite keys the later wins', () => {
    const { down, send, take } = connectKeyboard(shooter);
    for (const code of ['KeyD', 'KeyA', 'ArrowLeft']) down(code);
    send('keyup', 'KeyA');
    expect(take().move.x).toBe(-1);
    send('keyup', 'ArrowLeft');
    expect(take().move.x).toBe(1);
  });

  test("the browser's shortcuts are left alone", () => {
    const { down, take } = connectKeyboard(shooter);
    expect([down('KeyW', { ctrlKey: true }), take().move]).toEqual([true, STILL]);
  });

  test.each([
    ['ControlLeft', 'ctrlKey', 'altKey'],
    ['AltLeft', 'altKey', 'ctrlKey'],
  ])('while %s fires, the arrows steer and are kept from the browser', (code, flag, otherFlag) => {
    const { down, take } = connectKeyboard(shooter, { '0:fire': [code] });
    down(code, { [flag]: true });
    const reachesBrowser = [down('ArrowLeft', { [flag]: true }), down('KeyR', { [flag]: true })];
    expect([...reachesBrowser, down('ArrowUp', { [otherFlag]: true })]).toEqual([false, true, true]);
    expect(take()).toEqual({ move: { x: -1, y: 0 }, fire: true });
  });

  test('a chosen key replaces the default, and leaves the action that had it', () => {
    const { down, take } = connectKeyboard(shooter, { '0:fire': ['KeyW'] });
    down('Space');
    expect(take().fire).toBe(false);
    down('KeyW');
    expect(take()).toEqual({ move: STILL, fire: true });
  });

  test('two players share it: WASD and the arrows', () => {
    const { down, take } = connectKeyboard(pong);
    down('KeyS');
    down('ArrowUp');
    expect([take(0).move.y, take(1).move.y]).toEqual([1, -1]);
  });
});

describe('gamepad', () => {
  const pad = (axes, ...pressed) => ({
    mapping: 'standard',
    axes,
    buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: pressed.includes(button) })),
  });

  test('an axis at 0.12 does nothing, and a full tilt gives 1', () => {
    const { pads, take } = connectKeyboard(shooter);
    pads[0] = pad([0.12, -0.12]);
    expect(take().move).toEqual(STILL);
    pads[0] = pad([-0.95, 0]);
    expect(take().move).toEqual({ x: -1, y: 0 });
  });

  test('unplugging releases everything', () => {
    const { pads, take } = connectKeyboard(shooter);
    pads.push(null, pad([1, 0], 0));
    expect(take()).toEqual({ move: { x: 1, y: 0 }, fire: true });
    pads[1] = null;
    expect(take()).toEqual({ move: STILL, fire: false });
  });

  test('the stick and the pad both press buttons that steer', () => {
    const { pads, take } = connectKeyboard(walker);
    pads[0] = pad([0.9, 0.1], 12);
    expect(take()).toEqual({ left: false, right: true, up: true, down: false });
  });

  test('a chosen button replaces the default, and leaves the action that had it', () => {
    const { pads, take } = connectKeyboard(shooter, {}, { standard: { '0:fire': ['button:12'] } });
    pads[0] = pad([0, 0], 0);
    expect(take().fire).toBe(false);
    pads[0] = pad([0, 0], 12);
    expect(take()).toEqual({ move: STILL, fire: true });
  });

  test("one player's choice takes nothing from the other's pad", () => {
    const { pads, take } = connectKeyboard(pong, {}, { standard: { '0:move.down': ['button:12'] } });
    pads.push(pad([0, 0], 12), pad([0, 0], 12));
    expect([take(0).move.y, take(1).move.y]).toEqual([1, -1]);
  });

  describe('that is not standard', () => {
    const HAT_AT_REST = 9 / 7;
    /** Plugs one in. What it returns moves the pad, and takes an input. */
    function plugIn(game, resting, buttons = {}) {
      const { pads, take } = connectKeyboard(game, {}, buttons);
      // A reading with no pad forgets the last test's.
      take();
      const move = (axes, ...pressed) => {
        pads[0] = { ...pad(axes, ...pressed), index: 0, id: 'Odd', mapping: '' };
        return take();
      };
      move(resting);
      return move;
    }

    test.each([[[0, -1, -1]], [[1, 1]], [[HAT_AT_REST, 23 / 7]]])('never steers with axes that rest at %j', (axes) => {
      const move = plugIn(shooter, axes);
      expect(Array.from({ length: 100 }, () => move(axes).move)).toEqual(Array(100).fill(STILL));
    });

    test('does not take buttons 12 to 15 for a direction pad', () => {
      expect(plugIn(shooter, [0, 0])([0, 0], 12, 14).move).toEqual(STILL);
    });

    test('steers eight ways with a hat', () => {
      const move = plugIn(walker, [0, 0, HAT_AT_REST]);
      const ways = (value) => Object.entries(move([0, 0, value])).flatMap(([way, isOn]) => (isOn ? [way] : []));
      expect([-7, -5, -3, -1, 1, 3, 5, 7, 9, 0].map((sevenths) => ways(sevenths / 7).join(' '))).toEqual([
        ...['up', 'right up', 'right', 'right down', 'down', 'left down', 'left', 'left up'],
        ...['', ''],
      ]);
    });

    test('tells a trigger that was pulled from a stick that was tilted when it was plugged in', () => {
      const move = plugIn(shooter, [-1, -1]);
      for (const trigger of [0, 1, 0, ...Array(60).fill(-1)]) move([0, trigger]);
      expect(move([-1, -1]).move).toEqual({ x: -1, y: 0 });
    });

    test('steers by analogue amounts with a chosen axis and fires with a trigger, by choices made for its model only', () => {
      const chosen = { '0:move.right': ['axis:2:-'], '0:fire': ['axis:3:+'] };
      const move = plugIn(shooter, [0, 0, 0, -1], { Odd: chosen, standard: { '0:move.up': ['button:5'] } });
      expect(move([0, 0, -0.575, 1], 5)).toEqual({ move: { x: expect.closeTo(0.5), y: 0 }, fire: true });
      expect(move([0, 0, 0, -1], 0)).toEqual({ move: STILL, fire: false });
    });
  });
});

test('a drag moves the player as far as the finger went, never faster than full tilt', () => {
  const inputState = new InputState(shooter.channels);
  inputState.drag({ x: 3.5, y: 0 });
  expect(Array.from({ length: 5 }, () => inputState.take().move.x)).toEqual([1, 1, 1, 0.5, 0]);
});
