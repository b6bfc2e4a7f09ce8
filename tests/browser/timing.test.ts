import { botPlayer, defineGame, pixels, Run } from 'oraksil';
import { defineView } from 'oraksil/browser';
import { expect, test } from 'vitest';
import { between } from '../../src/browser/draw/commands.ts';
import { GameLoop } from '../../src/browser/game-loop.ts';
import { bot, catcher, view } from '../support/catcher.ts';

function frames(loop, hertz, seconds, onFrame = () => {}, from = 1234.5) {
  for (let frame = 0; frame <= hertz * seconds; frame++) {
    loop.playUntil(from + (frame * 1000) / hertz);
    onFrame(loop.frame());
  }
}

function botLoop() {
  const run = new Run(catcher, { seed: 7 });
  return Object.assign(new GameLoop(view, run), { player: botPlayer(run, bot) });
}

test.each([30, 75, 144, 240])('ten seconds at %i Hz end in the same state as at 60 Hz', (hertz) => {
  const [usual, other] = [botLoop(), botLoop()];
  frames(usual, 60, 10);
  frames(other, hertz, 10);
  expect([other.run.now, other.run.state]).toEqual([600, usual.run.state]);
});

test('half speed plays half the ticks', () => {
  const loop = Object.assign(botLoop(), { speed: 0.5 });
  frames(loop, 60, 4);
  expect(loop.run.now).toBe(120);
});

test('a gap of 30 seconds between frames plays a tenth of a second, and costs no life', () => {
  const loop = Object.assign(botLoop(), { player: () => [] });
  frames(loop, 60, 1, undefined, 0);
  loop.playUntil(31_000);
  expect([loop.run.now, loop.run.state.misses]).toEqual([66, 0]);
});

/** Where each thing is shown in each frame at 144 Hz, on the screen. */
function shownPositions(
  things,
  step,
  draw = (screen, state) => state.things.map((thing) => screen.sprite('dot', thing)),
) {
  const game = defineGame({
    ...catcher,
    start: () => ({ things }),
    step,
    status: () => ({ score: 0, outcome: 'playing' }),
    observe: () => [],
  });
  const loop = Object.assign(new GameLoop(defineView(game, { art: { dot: pixels('w') }, draw }), new Run(game)), {
    player: () => [],
  });
  const places = [];
  frames(loop, 144, 1, ({ drawList, progress }) => {
    const { play } = drawList.layers;
    places.push(
      Object.fromEntries(
        play.commands.map((command) => [
          command.y,
          drawList.originOf(play, progress).x + between(command.x, command.dx, progress),
        ]),
      ),
    );
  });
  // The first tick has nothing before it to come from.
  return places.slice(3);
}

const stepSizes = (places, row) => places.slice(1).map((place, frame) => place[row] - places[frame][row]);

test('at 144 Hz a steady mover advances evenly in every frame', () => {
  const places = shownPositions([{ x: 0, y: 0 }], ({ things }) => Object.assign(things[0], { x: things[0].x + 6 }));
  for (const stride of stepSizes(places, 0)) expect(stride).toBeCloseTo(2.5, 4);
});

test('things are paired by their state object, whatever order they are drawn in', () => {
  const step = ({ things }) => things.reverse().map((thing) => Object.assign(thing, { x: thing.x + thing.y }));
  const places = shownPositions(
    [
      { x: 0, y: 6 },
      { x: 9, y: -12 },
    ],
    step,
  );
  for (const stride of stepSizes(places, 6)) expect(stride).toBeCloseTo(2.5, 4);
  for (const stride of stepSizes(places, -12)) expect(stride).toBeCloseTo(-5, 4);
});

test('a wrap is not smoothed: the thing is never shown on its way back', () => {
  const places = shownPositions([{ x: 400, y: 0 }], ({ things }) =>
    Object.assign(things[0], { x: (things[0].x + 4) % 480 }),
  );
  expect(places.filter((place) => place[0] > 170 && place[0] < 395)).toEqual([]);
  expect(places.at(-1)[0]).toBeLessThan(170);
});

test('a thing that the camera follows stands still on the screen', () => {
  const draw = (screen, { things: [thing] }) => {
    screen.camera({ x: thing.x - 100, y: 0 });
    screen.sprite('dot', thing);
  };
  const places = shownPositions(
    [{ x: 0, y: 0 }],
    ({ things }) => Object.assign(things[0], { x: things[0].x + 7 }),
    draw,
  );
  for (const place of places) expect(place[0]).toBeCloseTo(100, 6);
});
