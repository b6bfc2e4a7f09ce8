import { serialize } from 'node:v8';
import { allBots, playOut, Run } from 'oraksil';
import { measureText } from 'oraksil/browser';
import { addBullet, clearSwarm } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { bindingsOf } from '../../../src/browser/devices/bindings.ts';
import { Scene } from '../../../src/browser/draw/scene.ts';
import { bot } from '../../../src/games/shooter/bot.ts';
import { view } from '../../../src/games/shooter/duo/view.ts';
import { shooter } from '../../../src/games/shooter/rules.ts';
import { play } from '../../support/runs.ts';
import { fight, PHASES, putBullet, shielded } from './scenes.ts';

/** After the first wave, which is cleared away, the sea is empty for ten seconds. */
function emptySea() {
  const run = new Run(shooter, { mode: 'duo', tuning: { flightSpacing: 600 } });
  play(run, 130);
  run.state.enemies = [];
  return run;
}

function shootDown(run, ...players) {
  for (const player of players) putBullet(run, 0, player);
  const events = play(run, 9);
  clearSwarm(run.state.bullets);
  return events;
}

function textsOn(run, presentation) {
  const { layers } = new Scene(view).draw(run, presentation);
  return Object.values(layers).flatMap(({ commands }) => commands.flatMap(({ text }) => text ?? []));
}

test('each player flies, fires and bombs with their own crane', () => {
  const run = emptySea();
  run.step({ move: { x: -1, y: 0 }, fire: true }, { move: { x: 0, y: -1 }, bomb: true });
  expect(run.state.cranes).toMatchObject([
    { x: 255, y: 720, bombs: 3, shots: { count: 2 } },
    { x: 440, y: 715, bombs: 2, shots: { count: 0 } },
  ]);
});

test.each([0, 1])('crane %i leaves a lantern, and the other revives it in two seconds, for no life', (player) => {
  const run = emptySea();
  const [fallen, rescuer] = [run.state.cranes[player], run.state.cranes[1 - player]];
  expect(shootDown(run, player)).toContain('lanternLeft');
  expect(play(run, 200)).not.toContain('revived');
  rescuer.x = fallen.x + 80;
  expect(play(run, 119)).not.toContain('revived');
  expect(play(run, 1)).toContain('revived');
  expect(run.state).toMatchObject({ lantern: null, lives: 3 });
  expect(fallen).toMatchObject({ isDown: false, safeTicks: 150 });
});

test('the time spent by a lantern runs back down while the other crane is away', () => {
  const run = emptySea();
  shootDown(run, 1);
  run.state.cranes[0].x = 440;
  play(run, 100);
  run.state.cranes[0].x = 100;
  play(run, 70);
  expect(run.state.lantern.nearTicks).toBe(30);
});

test('a fallen crane cannot move, fire or bomb, and its lantern drifts to where it can be reached', () => {
  const run = emptySea();
  Object.assign(run.state.cranes[0], { x: 16, y: 200 });
  shootDown(run, 0);
  const events = play(run, 300, { move: { x: 1, y: -1 }, fire: true, bomb: true });
  expect(events).toEqual([]);
  expect(run.state.cranes[0]).toMatchObject({ x: 60, y: 600 });
});

test.each([
  ['at once', [[0, 1]]],
  ['one after the other', [[1], [0]]],
])('when both fall %s, one life is lost and both come back', (_, falls) => {
  const run = emptySea();
  for (const players of falls) shootDown(run, ...players);
  expect(run.state).toMatchObject({ lives: 2, lantern: null });
  play(run, 50);
  expect(run.state.cranes).toMatchObject([
    { x: 260, isDown: false },
    { x: 440, isDown: false },
  ]);
});

test('aimed shots take turns between the cranes, and pass over one that is down', () => {
  const targets = (fallen) => {
    const run = new Run(shooter, { mode: 'duo', tuning: { flightSpacing: 600 }, options: { difficulty: 'hard' } });
    if (fallen !== undefined) shootDown(run, fallen);
    play(shielded(run), 131 - run.now);
    const { state } = run;
    state.enemies.length = 1;
    const players = [];
    while (players.length < 4 && run.now < 720) {
      // It hangs over the middle, so a shot to the right is for the second crane.
      Object.assign(state.enemies[0], { x: 350, y: 200 });
      clearSwarm(state.bullets);
      run.step();
      if (state.bullets.count > 0) players.push(Number(state.bullets.vx[0] > 0));
    }
    return players;
  };
  expect([targets(), targets(0), targets(1)]).toEqual([
    [0, 1, 0, 1],
    [1, 1, 1, 1],
    [0, 0, 0, 0],
  ]);
});

test('bosses and their turrets are tougher', () => {
  const [alone, together] = ['arcade', 'duo'].map((mode) => fight('crab', 0, 'normal', 1, mode).state.boss);
  expect(together.health).toBeCloseTo(alone.health * 1.8);
  expect(together.turrets[0].health).toBeCloseTo(alone.turrets[0].health * 1.8);
});

test('a hit or a graze counts for the crane that made it, and a broken phase for both', () => {
  const run = fight('kite', 0, 'normal', 1, 'duo');
  const { boss, cranes } = run.state;
  addBullet(cranes[1].shots, boss, { x: 0, y: 0 });
  putBullet(run, 15, 0);
  run.step();
  expect(run.status).toMatchObject({ score: 60, scores: [50, 10] });
  clearSwarm(run.state.bullets);
  boss.health = 0;
  run.step();
  expect(run.status.scores).toEqual([50 + 13_750, 10 + 13_750]);
});

test('a power-up serves both cranes', () => {
  const run = emptySea();
  run.state.pickups.push({ kind: 'power', x: 440, y: 720, age: 0 });
  run.step();
  expect(run.state.cranes).toMatchObject([
    { power: 1, share: 0 },
    { power: 1, share: 500 },
  ]);
});

test("a replay's checks notice a change to either crane", () => {
  const run = emptySea();
  const checks = [run.check()];
  for (const crane of run.state.cranes) {
    crane.x++;
    checks.push(run.check());
  }
  expect(new Set(checks).size).toBe(3);
});

test.each([0, 1])('the bot revives crane %i, and the shares add up to the score', (player) => {
  const run = emptySea();
  shootDown(run, player);
  playOut(run, allBots(run, bot), run.now + 240);
  expect(run.state).toMatchObject({ lantern: null, lives: 3 });
  playOut(run, allBots(run, bot), 2000);
  const { score, scores } = run.status;
  expect([Math.min(...scores) > 0, scores[0] + scores[1]]).toEqual([true, score]);
});

test('the state is under 150 kB, and yet no phase on Hard fills it', () => {
  for (const { boss, phase, attack } of PHASES) {
    const run = shielded(fight(boss, phase, 'hard', 1, 'duo'));
    const { bullets, coins } = run.state;
    let fullest = 0;
    while (run.state.boss.activity === 'fighting') {
      run.step();
      const { scripts } = bullets;
      fullest = Math.max(
        fullest,
        bullets.count / bullets.x.length,
        scripts.count / scripts.blocks.length,
        coins.count / coins.x.length,
      );
    }
    expect(fullest, attack).toBeLessThan(1);
    expect(serialize(run.state).length).toBeLessThan(150_000);
  }
});

test('both players have keys of their own for every action', () => {
  const bindings = bindingsOf(view);
  const keys = bindings.flatMap((binding) => binding.keys);
  expect(bindings.filter((binding) => binding.keys.length > 0)).toHaveLength(2 * 7);
  expect(new Set(keys).size).toBe(keys.length);
});

test('names are cut to fit one line, and only a player who is alone at their screen is marked as YOU', () => {
  const run = emptySea();
  const seats = (...locals) => ['Mi\nna', '가'.repeat(20)].map((name, seat) => ({ name, isLocal: locals[seat] }));
  const online = textsOn(run, { seats: seats(false, true) });
  const cut = online.find((text) => text.startsWith('가'));
  expect([cut.endsWith('…'), measureText(cut).width <= 118]).toEqual([true, true]);
  expect(online).toEqual(expect.arrayContaining(['Mi na', 'YOU']));
  expect(textsOn(run, { seats: seats(true, true) })).not.toContain('YOU');
  expect(textsOn(run, {})).toEqual(expect.arrayContaining(['1P', '2P']));
});
