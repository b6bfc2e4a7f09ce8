import { millisecondsAt, Run } from 'oraksil';
import { launchBody } from 'oraksil/parts';
import { describe, expect, test } from 'vitest';
import { tuningOf } from '../../src/core/play/tuning.ts';
import { newLedge } from '../../src/games/jumper/course.ts';
import { masks, poseCorner } from '../../src/games/jumper/poses.ts';
import { animateRabbit, hop, newRabbit, steering } from '../../src/games/jumper/rabbit.ts';
import { jumper } from '../../src/games/jumper/rules.ts';
import { classic } from '../../src/games/jumper/tuning.ts';
import { reference } from '../support/reference.ts';

const { constants, traces, timings } = reference('jumper');
const tuning = tuningOf(classic);

test('Classic has the constants of the traces', () => {
  const { rabbit } = new Run(jumper, { mode: 'classic' }).state;
  expect({
    WIDTH: jumper.size.width,
    HEIGHT: jumper.size.height,
    PLAYER_ACC: tuning.acceleration,
    PLAYER_FRICTION: tuning.friction,
    PLAYER_GRAV: tuning.gravity,
    deadZone: tuning.deadZone,
    size: [2 * rabbit.halfWidth, rabbit.height],
  }).toEqual(constants);
});

/** The box round the solid pixels of the first standing picture, which is what the tutorial's rect is. */
function standingRect(feet) {
  const { width, solid } = masks.stand0;
  const corner = poseCorner(feet);
  const places = [...solid.keys()].filter((index) => solid[index]);
  return [corner.x + Math.min(...places.map((index) => index % width)), corner.y + Math.floor(places[0] / width)];
}

describe.each(traces)('$name', ({ start: [x, y], floorY, script, rows }) => {
  const ledges = floorY === null ? [] : [newLedge('ground', -1000, floorY, 3000)];
  const rabbit = { ...newRabbit({ x, y }), grounded: y === floorY };
  const frames = [];
  let hasLanded = false;
  for (const { keys, frames: count, setVy } of script) {
    if (setVy !== undefined) launchBody(rabbit, -setVy);
    const steer = steering({ left: keys.includes('L'), right: keys.includes('R') });
    for (let frame = 0; frame < count; frame++) {
      animateRabbit(rabbit, millisecondsAt(frames.length + 1));
      const { landed } = hop(rabbit, { steer, jumpPressed: false, jumpHeld: false }, ledges, tuning);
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
    if (rabbit.animation.changedAt === now) changes.push([now, rabbit.pose]);
  }
  expect(changes).toEqual(advances);
});
