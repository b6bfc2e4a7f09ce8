import { Run } from 'oraksil';
import { followMotion, motionFromColumns } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { MOTION, positionOn } from '../../src/games/shooter/classic/rules.ts';
import { shooter } from '../../src/games/shooter/rules.ts';
import { reference } from '../support/reference.ts';

const { start, turrets, traces } = reference('boss');
const KINDS = { EnemyTurret01: 'aimed', EnemyTurret02: 'fan', EnemyTurret03: 'ring' };
const original = traces.find(({ name }) => name === 'original');
const newBoss = () => new Run(shooter, { mode: 'classic' }).state.boss;

function expectRow(boss, [frame, x, y, centreX, centreY, positions]) {
  const actual = [boss, ...boss.turrets.map(({ offset }) => positionOn(boss, offset))];
  expect(actual).toHaveLength(positions.length + 1);
  for (const [index, [wantedX, wantedY]] of [[x, y], ...positions].entries()) {
    expect(Math.abs(actual[index].x - wantedX), `x of part ${index} in frame ${frame}`).toBeLessThan(1e-6);
    expect(Math.abs(actual[index].y - wantedY), `y of part ${index} in frame ${frame}`).toBeLessThan(1e-6);
  }
  expect([Math.trunc(boss.x) + 0, Math.trunc(boss.y) + 0]).toEqual([centreX + 0, centreY + 0]);
}

test.each(traces)('the boss and its turrets follow the table: $name', ({ movement, rows, segmentEnds }) => {
  const boss = Object.assign(newBoss(), { x: start[0], y: start[1] });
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
  expect(newBoss().turrets.map(({ kind, offset }) => ({ kind, ...offset }))).toEqual(
    turrets.map(({ kind, offset: [x, y] }) => ({ kind: KINDS[kind], x, y })),
  );
});

// A set of traces need not hold the tutorial's own table.
test.runIf(original)("a run of Classic flies the tutorial's table", () => {
  expect(MOTION).toEqual(motionFromColumns(original.movement));
  const run = new Run(shooter, { mode: 'classic' });
  run.state.crane.safeTicks = original.rows.at(-1)[0];
  for (const row of original.rows) {
    while (run.now < row[0]) run.step();
    expectRow(run.state.boss, row);
  }
});
