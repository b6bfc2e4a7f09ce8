import { containsPoint, Run } from 'oraksil';
import { defineView, drawTransition } from 'oraksil/browser';
import {
  afterTicks,
  animatorFrame,
  createAnimator,
  createTransition,
  ease,
  everyTicks,
  isAnimationDone,
  isTweenDone,
  startTransition,
  startTween,
  stepAnimator,
  stepTimer,
  stepTransition,
  tweenValue,
} from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { Scene } from '../../src/browser/draw/scene.ts';
import { catcher } from '../support/catcher.ts';

const times = (count, action) => Array.from({ length: count }, (_, index) => action(index));

describe('a tween', () => {
  test.each([
    ['linear', 0.25],
    ['easeIn', 0.0625],
    ['easeOut', 0.4375],
    ['easeInOut', 0.15625],
    ['back', 0.8174],
    ['bounce', 0.4727],
  ])('with %s is at %s after a quarter, and goes from 0 to 1 with no jump', (easing, quarter) => {
    const values = times(1001, (step) => ease(easing, step / 1000));
    expect([values[0], values[250], values[1000]]).toEqual([0, expect.closeTo(quarter, 3), 1]);
    expect(Math.max(...values.slice(1).map((value, step) => Math.abs(value - values[step])))).toBeLessThan(0.006);
  });

  test('waits at its start, ends exactly on its goal, and can be turned round on the way', () => {
    const tween = startTween(10, 0.1, 0.3, 4, 'linear');
    expect([0, 12, 14, 99].map((now) => [tweenValue(tween, now), isTweenDone(tween, now)])).toEqual([
      [0.1, false],
      [0.2, false],
      [0.3, true],
      [0.3, true],
    ]);
    expect([tweenValue(startTween(12, tween, 0, 10), 12), tweenValue(startTween(5, 0, 7, 0), 5)]).toEqual([0.2, 7]);
  });
});

test.each([
  [afterTicks(3), '..*.......'],
  [afterTicks(0), '..........'],
  [everyTicks(3), '..*..*..*.'],
  [everyTicks(2.5), '..*.*..*.*'],
  [everyTicks(0.5), '**********'],
])('the timer %j rings as %s', (timer, rings) => {
  expect(times(10, () => (stepTimer(timer) ? '*' : '.')).join('')).toBe(rings);
});

test('an animator loops a tag, starts another again, and holds the last frame of one that has a repeat', () => {
  const tags = {
    walk: { order: [0, 1], durations: [50, 100] },
    hit: { order: [7, 8], durations: [50, 50], repeat: 1 },
  };
  const animator = createAnimator(tags, 'walk');
  const play = (tag, ticks) =>
    times(ticks, () => {
      stepAnimator(animator, tag);
      return animatorFrame(animator, tags);
    }).join('');
  expect([play('walk', 10), play('hit', 6), isAnimationDone(animator, tags)]).toEqual(['0011111100', '777888', false]);
  expect([play('hit', 5), isAnimationDone(animator, tags)]).toEqual(['88888', true]);
  expect(() => createAnimator(tags, 'run')).toThrow('There is no tag called "run"');
});

describe('a transition', () => {
  test('gives its scene once, while the screen is fully covered, however often it is started', () => {
    const transition = createTransition(2);
    const log = times(5, (tick) => {
      if (tick < 2) startTransition(transition, tick);
      return [stepTransition(transition), transition.covered];
    });
    expect(log).toEqual([
      [undefined, 1],
      [0, 2],
      [undefined, 1],
      [undefined, 0],
      [undefined, 0],
    ]);
  });

  const drawn = (transition, options, reducedMotion = false) => {
    const view = defineView(catcher, {
      art: {},
      draw: (screen) => drawTransition(screen, transition, { ...options, layer: 'hud' }),
    });
    return new Scene(view).draw(new Run(catcher), { reducedMotion }).layers.hud.commands;
  };
  const coverAt = (quads, x, y) => quads.find((quad) => containsPoint(quad, { x, y }))?.alpha ?? 0;

  test.each([
    ['fade', 'next', [0.5, 0.5, 0.5]],
    ['wipe', 'next', [1, 1, 0]],
    ['wipe', null, [0, 0, 1]],
    ['iris', 'next', [1, 0, 1]],
  ])('half way, a %s towards %s covers a corner, the middle and the far corner by %j', (style, to, covers) => {
    const quads = drawn({ to, covered: 5, ticks: 10 }, { style });
    expect([coverAt(quads, 0, 0), coverAt(quads, 239, 300), coverAt(quads, 479, 599)]).toEqual(covers);
  });

  test('is only a fade under reduced motion, and draws nothing at rest', () => {
    expect([
      drawn({ to: 1, covered: 5, ticks: 10 }, { style: 'iris' }, true).length,
      drawn(createTransition()),
    ]).toEqual([1, []]);
  });
});
