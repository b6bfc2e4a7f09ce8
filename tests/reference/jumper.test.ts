import { millisecondsAt, Run } from 'oraksil';
import { launchBody } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { animateRabbit, GROUND, game, moveBody, rabbitCorner, steering } from '../../src/games/jumper/classic/rules.ts';
import { RABBIT_MASKS } from '../../src/games/jumper/masks.ts';
import { reference } from '../support/reference.ts';

const { constants, traces, timings } = reference('jumper');
const { tuning } = new Run(game);
const newRabbit = (feet) => ({ ...new Run(game).state.rabbit, ...feet });

test('Classic has the constants of the traces', () => {
  const { rabbit } = new Run(game).state;
  expect({
    WIDTH: game.size.width,
    HEIGHT: game.size.height,
    PLAYER_ACC: tuning.acceleration,
    PLAYER_FRICTION: tuning.friction,
    PLAYER_GRAV: tuning.gravity,
    deadZone: tuning.deadZone,
    size: [2 * rabbit.halfWidth, rabbit.height],
  }).toEqual(constants);
});

/** The box round the solid pixels of the first standing picture, which is what the tutorial's rect is. */
function standingRect(feet) {
  const { width, solid } = RABBIT_MASKS.stand0;
  const corner = rabbitCorner(feet);
  const indexes = [...solid.keys()].filter((index) => solid[index]);
  return [corner.x + Math.min(...indexes.map((index) => index % width)), corner.y + Math.floor(indexes[0] / width)];
}

describe.each(traces)('$name', ({ start: [x, y], floorY, script, rows }) => {
  const platforms = floorY === null ? [] : [{ ...GROUND, y: floorY }];
  const rabbit = { ...newRabbit({ x, y }), grounded: y === floorY };
  const frames = [];
  let hasLanded = false;
  for (const { keys, frames: count, setVy } of script) {
    if (setVy !== undefined) launchBody(rabbit, -setVy);
    const steer = steering({ left: keys.includes('L'), right: keys.includes('R') });
    for (let frame = 0; frame < count; frame++) {
      animateRabbit(rabbit, millisecondsAt(frames.length + 1));
      const { landed } = moveBody(rabbit, { steer, jumpPressed: false, jumpHeld: false }, platforms, tuning);
      frames.push({ ...rabbit, hasLanded });
      hasLanded ||= landed;
    }
  }

  test('the rabbit moves as it does in Pygame', () => {
    expect(frames).toHaveLength(rows.length);
    for (const [frame, ...expected] of rows) {
      const { x, y, vx, vy } = frames[frame - 1];
      for (const [index, value] of [x, y, vx, vy].entries()) {
        expect(Math.abs(value - expected[index]), `frame ${frame}, field ${index}`).toBeLessThanOrEqual(1e-6);
      }
      expect(standingRect({ x, y }), `frame ${frame}`).toEqual(expected.slice(4, 6));
    }
  });

  test('the same pictures show, up to the first landing', () => {
    const shown = frames.filter((frame) => !frame.hasLanded).map((frame) => frame.pose);
    expect(shown).toEqual(rows.slice(0, shown.length).map((row) => row[7]));
  });
});

test.each(timings)('$name changes picture at the same milliseconds', ({ velocity: [vx, vy], advances }) => {
  const rabbit = { ...newRabbit({ x: 0, y: 0 }), vx, vy };
  const changes = [];
  for (let now = 1; now <= 1100; now++) {
    animateRabbit(rabbit, now);
    if (rabbit.frameStartMs === now) changes.push([now, rabbit.pose]);
  }
  expect(changes).toEqual(advances);
});
