import { defineGame } from 'oraksil';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bindingsOf } from '../../src/browser/devices/bindings.ts';
import { Deck } from '../../src/browser/devices/deck.ts';
import { readGamepads } from '../../src/browser/devices/gamepad.ts';
import { attachKeyboard } from '../../src/browser/devices/keyboard.ts';
import { catcher } from '../support/catcher.ts';
import { pong } from '../support/pong.ts';

const STILL = { x: 0, y: 0 };
const shooter = defineGame({ ...catcher, channels: { move: 'stick', fire: 'button' } });
const walker = defineGame({ ...catcher, channels: { left: 'button', right: 'button', up: 'button', down: 'button' } });

afterEach(() => vi.unstubAllGlobals());

function sitAt(game, chosen = {}) {
  const pads = [];
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('navigator', { getGamepads: () => pads });
  for (const name of ['HTMLInputElement', 'HTMLTextAreaElement']) vi.stubGlobal(name, class {});
  const bindings = bindingsOf({ game }, chosen);
  const decks = Array.from({ length: game.players }, () => new Deck(game.channels));
  attachKeyboard(decks, bindings, new AbortController().signal);
  const send = (type, code, more) =>
    window.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code, ...more }));
  return {
    pads,
    decks,
    send,
    down: (code, more) => send('keydown', code, more),
    tap: (code) => [send('keydown', code), send('keyup', code)],
    take(player = 0) {
      readGamepads(decks, bindings);
      return decks[player].take();
    },
  };
}

describe('keyboard', () => {
  test('a key that is down when the window loses the focus is no longer held', () => {
    const { down, send, take } = sitAt(shooter);
    down('ArrowLeft');
    down('Space');
    expect(take()).toEqual({ move: { x: -1, y: 0 }, fire: true });
    send('blur');
    expect(take()).toEqual({ move: STILL, fire: false });
  });

  test.each(['ㅈ', 'z', 'Process'])('KeyW moves up when it types %s', (key) => {
    const { down, take } = sitAt(shooter);
    down('KeyW', { key });
    expect(take().move).toEqual({ x: 0, y: -1 });
  });

  test('down and up within one tick still acts, and two such taps act twice', () => {
    const { tap, take } = sitAt(shooter);
    tap('Space');
    tap('Space');
    expect([take(), take(), take(), take(), take()].map(({ fire }) => fire)).toEqual([true, false, true, false, false]);
  });

  test('two turns within one tick both count, in order', () => {
    const { tap, take } = sitAt(walker);
    tap('ArrowUp');
    tap('ArrowLeft');
    expect([take(), take(), take()].map((input) => Object.keys(input).filter((way) => input[way]))).toEqual([
      ['up'],
      ['left'],
      [],
    ]);
  });

  test('an action stays held until its last key is up, and of opposite keys the later wins', () => {
    const { down, send, take } = sitAt(shooter);
    for (const code of ['KeyD', 'KeyA', 'ArrowLeft']) down(code);
    send('keyup', 'KeyA');
    expect(take().move.x).toBe(-1);
    send('keyup', 'ArrowLeft');
    expect(take().move.x).toBe(1);
  });

  test("the browser's shortcuts are left alone", () => {
    const { down, take } = sitAt(shooter);
    expect([down('KeyW', { ctrlKey: true }), take().move]).toEqual([true, STILL]);
  });

  test('a chosen key replaces the default, and leaves the action that had it', () => {
    const { down, take } = sitAt(shooter, { '0:fire': ['KeyW'] });
    down('Space');
    expect(take().fire).toBe(false);
    down('KeyW');
    expect(take()).toEqual({ move: STILL, fire: true });
  });

  test('two players share it: WASD and the arrows', () => {
    const { down, take } = sitAt(pong);
    down('KeyS');
    down('ArrowUp');
    expect([take(0).move.y, take(1).move.y]).toEqual([1, -1]);
  });
});

describe('gamepad', () => {
  const pad = (axes, ...pressed) => ({
    axes,
    buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: pressed.includes(button) })),
  });

  test('an axis at 0.12 does nothing, and a full lean is full', () => {
    const { pads, take } = sitAt(shooter);
    pads[0] = pad([0.12, -0.12]);
    expect(take().move).toEqual(STILL);
    pads[0] = pad([-0.95, 0]);
    expect(take().move).toEqual({ x: -1, y: 0 });
  });

  test('unplugging releases everything', () => {
    const { pads, take } = sitAt(shooter);
    pads.push(null, pad([1, 0], 0));
    expect(take()).toEqual({ move: { x: 1, y: 0 }, fire: true });
    pads[1] = null;
    expect(take()).toEqual({ move: STILL, fire: false });
  });

  test('the stick and the pad both work buttons that steer', () => {
    const { pads, take } = sitAt(walker);
    pads[0] = pad([0.9, 0.1], 12);
    expect(take()).toEqual({ left: false, right: true, up: true, down: false });
  });
});

test('a drag moves the player as far as the finger went, never faster than full tilt', () => {
  const deck = new Deck(shooter.channels);
  deck.drag({ x: 3.5, y: 0 });
  expect(Array.from({ length: 5 }, () => deck.take().move.x)).toEqual([1, 1, 1, 0.5, 0]);
});
