import {
  attemptGoal,
  botPlayer,
  centredAt,
  centreOf,
  distance,
  overlaps,
  playOut,
  Run,
  readReplay,
  replayOf,
  verifyReplay,
  writeReplay,
} from 'oraksil';
import { cellBox, cellsIn, findObjects, startDialogue, tileAt } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { levels } from '../assets/house.ts';
import { bot } from '../src/game/bot.ts';
import { createEnemy } from '../src/game/enemies.ts';
import { HOUSE, ROOM_NAMES, roomAt, WALLS } from '../src/game/rooms.ts';
import { game } from '../src/game/rules.ts';
import { SCRIPT } from '../src/game/script.ts';
import { text } from '../src/game/text.ts';

const UP = { move: { x: 0, y: -1 } };

function wait(run, ticks, input = {}) {
  playOut(run, () => [input], run.now + ticks);
}

function press(run, input) {
  wait(run, 1, input);
  wait(run, 1);
}

/** A run whose hero stands at a point of the world, with no enemy in the room. */
function runAt(point, bag = []) {
  const run = new Run(game);
  Object.assign(run.state, { room: roomAt(point), enemies: [] });
  Object.assign(run.state.hero, centredAt(point, run.state.hero));
  run.state.progress.bag = bag;
  return run;
}

const below = (box) => ({ x: centreOf(box).x, y: box.y + box.height + 8 });
const find = (type, fits) => findObjects(HOUSE, type).find(({ properties }) => fits(properties));

function addImp(run, point) {
  const imp = createEnemy({
    ...centredAt(point, { width: 16, height: 16 }),
    id: 'imp',
    properties: { kind: 'imp', patrol: [] },
  });
  run.state.enemies.push(imp);
  return imp;
}

test('the bot reaches the ending from the start and from its last save, and the ending erases the save', () => {
  const run = new Run(game);
  let save;
  playOut(run, botPlayer(run, bot), 30_000, () => {
    save = run.save ?? save;
    return false;
  });
  expect([run.status.outcome, run.save]).toEqual(['won', undefined]);

  const continued = attemptGoal(bot, { save });
  const { verified } = verifyReplay(game, readReplay(writeReplay(replayOf(continued.run))));
  expect([continued.reached, continued.run.now < run.now, verified]).toEqual([true, true, true]);
}, 120_000);

test('every way out of a room leads to a free cell of another', () => {
  const isFree = (room, cell) => !WALLS.walking[room].shapes[tileAt(WALLS.walking[room], cell)];
  const deadEnds = ROOM_NAMES.flatMap((room) =>
    cellsIn(WALLS.walking[room], levels[room])
      .filter((cell) => {
        const box = cellBox(WALLS.walking[room], cell);
        const beside = [
          [16, 0],
          [-16, 0],
          [0, 16],
          [0, -16],
        ].map(([x, y]) => ({ ...box, x: box.x + x, y: box.y + y }));
        return (
          isFree(room, cell) &&
          beside.some((next) => {
            const other = roomAt(centreOf(next));
            return other !== room && !(other && isFree(other, cellsIn(WALLS.walking[other], next)[0]));
          })
        );
      })
      .map(({ column, row }) => `${room}: column ${column}, row ${row}`),
  );
  expect(deadEnds).toEqual([]);
});

test('every line, speaker and answer has its words', () => {
  const keys = Object.entries(SCRIPT.lines).flatMap(([line, { speaker = line, choices = {} }]) => [
    line,
    speaker,
    ...Object.keys(choices),
  ]);
  expect(keys.filter((key) => !text.en[key] || !text.ko[key])).toEqual([]);
});

test('a door opens only to its own key, which is used up, and a save keeps it open', () => {
  const door = find('door', ({ key }) => key === 'brassKey');
  const run = runAt(below(door), ['ironKey']);
  wait(run, 30, UP);
  expect(overlaps(run.state.hero, door)).toBe(false);
  run.state.progress.bag.push('brassKey');
  wait(run, 20, UP);
  expect([overlaps(run.state.hero, door), run.state.progress.bag]).toEqual([true, ['ironKey']]);

  const lantern = findObjects(levels[run.state.room], 'lantern')[0];
  Object.assign(run.state.hero, { ...centredAt(below(lantern), run.state.hero), hearts: 1 });
  wait(run, 1);
  const { state } = new Run(game, { save: run.save });
  expect([state.changes, state.progress.bag, run.state.hero.hearts]).toEqual([run.state.changes, ['ironKey'], 5]);
  expect(distance(centreOf(state.hero), below(lantern))).toBe(0);
});

test('a save does not fit if its lantern or one of its items is no longer in the game', () => {
  const save = { lantern: findObjects(HOUSE, 'lantern')[0].id, done: ['a coin that was removed'], bag: [], score: 7 };
  expect(new Run(game, { save }).status.score).toBe(7);
  for (const change of [{ lantern: 'gone' }, { bag: ['sword'] }, { bag: undefined }]) {
    expect(() => new Run(game, { save: { ...save, ...change } })).toThrow(/does not fit/);
  }
});

test('the toad gives his key for the right answer alone, and only once', () => {
  const run = runAt(below(find('talker', ({ who }) => who === 'toad')));
  const finishTalking = () => {
    do press(run, { act: true });
    while (run.state.dialogue.line !== null);
    return [...run.state.progress.bag];
  };
  expect(finishTalking()).toEqual([]);
  startDialogue(run.state.dialogue, 'riddle');
  wait(run, 60);
  press(run, { move: { x: 0, y: 1 } });
  expect([finishTalking(), finishTalking()]).toEqual([['brassKey'], ['brassKey']]);
});

test('an enemy chases a hero that it can see, and does not see one in the reeds', () => {
  const { walls } = levels.yard.layers;
  const reeds = cellsIn(walls, levels.yard).find((cell) => tileAt(walls, cell) === walls.ids.reeds);
  const hidden = centreOf(cellBox(walls, reeds));
  const outcomeAt = (point) => {
    const run = runAt(point);
    run.state.hero.hearts = 1;
    addImp(run, { x: hidden.x, y: hidden.y + 48 });
    wait(run, 300);
    return run.status.outcome;
  };
  expect([outcomeAt(hidden), outcomeAt({ ...hidden, y: hidden.y + 16 })]).toEqual(['playing', 'lost']);
});

test('the broom hits once in a swing, and the sealed door opens when the last enemy is beaten', () => {
  const door = find('door', ({ key }) => key === null);
  const run = runAt(below(door));
  const imp = addImp(run, { ...below(door), y: below(door).y + 14 });
  wait(run, 1);
  press(run, { act: true });
  wait(run, 12);
  expect([imp.hearts, run.state.progress.done]).toEqual([1, []]);
  Object.assign(imp, { x: run.state.hero.x, y: run.state.hero.y + 14 });
  press(run, { act: true });
  expect(run.state.progress.done).toEqual(['imp', door.id]);
});

test('the house stands still while the bag is open, and a rice cake is eaten only when it would heal', () => {
  const run = new Run(game);
  const { state } = run;
  state.progress.bag.push('riceCake');
  press(run, { bag: true });
  const enemies = structuredClone(state.enemies);
  press(run, { act: true });
  wait(run, 120);
  expect([state.enemies, state.progress.bag]).toEqual([enemies, ['riceCake']]);
  state.hero.hearts = 1;
  press(run, { act: true });
  expect([state.hero.hearts, state.progress.bag, state.menu]).toEqual([3, [], null]);
});
