import { Run } from 'oraksil';
import { followMotion, motionFromColumns } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { tuningOf } from '../../src/core/play/tuning.ts';
import { patrol } from '../../src/games/shooter/attacks/patrol.ts';
import { newBoss, placeOn } from '../../src/games/shooter/boss.ts';
import { BOSSES } from '../../src/games/shooter/bosses.ts';
import { shooter } from '../../src/games/shooter/rules.ts';
import { classic } from '../../src/games/shooter/tuning.ts';
import { reference } from '../support/reference.ts';

const { start, turrets, traces } = reference('boss');
const KINDS = { EnemyTurret01: 'aimed', EnemyTurret02: 'fan', EnemyTurret03: 'ring' };
const original = traces.find(({ name }) => name === 'original');

function expectRow(boss, [frame, x, y, centreX, centreY, places]) {
  const actual = [boss, ...boss.turrets.map(({ offset }) => placeOn(boss, offset))];
  expect(actual).toHaveLength(places.length + 1);
  for (const [index, [wantedX, wantedY]] of [[x, y], ...places].entries()) {
    expect(Math.abs(actual[index].x - wantedX), `x of part ${index} in frame ${frame}`).toBeLessThan(1e-6);
    expect(Math.abs(actual[index].y - wantedY), `y of part ${index} in frame ${frame}`).toBeLessThan(1e-6);
  }
  expect([Math.trunc(boss.x) + 0, Math.trunc(boss.y) + 0]).toEqual([centreX + 0, centreY + 0]);
}

test.each(traces)('the boss and its turrets follow the table: $name', ({ movement, rows, segmentEnds }) => {
  const boss = newBoss('classicTurtle', { x: start[0], y: start[1] }, tuningOf(classic));
  const table = motionFromColumns(movement);
  const ends = [];
  let frame = 0;
  for (const row of rows) {
    while (frame < row[0]) {
      followMotion(boss, table);
      frame++;
      if (boss.elapsed === 0) ends.push(frame);
    }
    expectRow(boss, row);
  }
  expect(ends).toEqual(segmentEnds);
});

test("Classic's turrets are the tutorial's, in its drawing order", () => {
  expect(BOSSES.classicTurtle.mounts).toEqual(turrets.map(({ kind, offset: [x, y] }) => ({ kind: KINDS[kind], x, y })));
});

// A set of traces need not hold the tutorial's own table.
test.runIf(original)("a run of Classic flies the tutorial's table", () => {
  expect(patrol.motion).toEqual(motionFromColumns(original.movement));
  const run = new Run(shooter, { mode: 'classic' });
  run.state.crane.safeTicks = original.rows.at(-1)[0];
  for (const row of original.rows) {
    while (run.now < row[0]) run.step();
    expectRow(run.state.boss, row);
  }
});
