import { openReplay, readReplay, replayOf, verifyReplay, writeReplay } from 'oraksil';
import { desyncReplays, Match, MatchFeed, simulateMatch, standingsOf } from 'oraksil/net';
import { describe, expect, test } from 'vitest';
import { PREDICTION_WINDOW } from '../../src/net/timing.ts';
import { AGREED, party, walkers } from '../support/party.ts';

function watch(match, seat = 0) {
  const seen = { events: [], ticks: 0, corrections: 0, jumps: 0 };
  match.playOf(seat).watchers.add({
    onTick(events) {
      seen.ticks++;
      seen.events.push(...events);
    },
    onCorrection: () => seen.corrections++,
    onJump: () => seen.jumps++,
  });
  return seen;
}

function eventsIn(run) {
  const again = openReplay(run.game, replayOf(run));
  const events = [];
  while (again.advance()) events.push(...again.events);
  return events;
}

test('each event is shown once, though its tick is played many times', () => {
  const room = party(walkers({ ticks: 3000 }), { latencyMs: 200 });
  room.start(0);
  const { match } = room.players[0].client;
  const seen = watch(match);
  expect(room.finish()).toEqual(AGREED);
  const real = eventsIn(match.playOf(0).run);
  expect(real.length).toBeGreaterThan(50);
  expect(seen.corrections).toBeGreaterThan(50);
  expect(match.counts.replayedTicks).toBeGreaterThan(500);
  expect(seen.events.length).toBe(real.length);
});

test('an end that was only predicted is no result', () => {
  // It ends when the second player has walked 20 to the right, which they stop just short of.
  const game = walkers({ step: (state) => Object.assign(state, { isOver: state.walkers[1].x >= 20 }) });
  const seats = [true, false].map((isSentFromHere) => ({ name: '', isBot: false, isSentFromHere }));
  const link = { sendInputs: (entries) => match.receive(entries), sendReport() {} };
  const match = new Match({ game, runOptions: {}, isRace: false, seats, link });
  const frames = (from, to) => {
    for (let frame = from; frame < to; frame++) match.update((frame * 1000) / 60, () => [{}]);
  };
  match.receive([[1, 1, 4, 0]]);
  frames(0, 26);
  expect([match.playOf(0).run.over, match.isOver]).toEqual([true, false]);
  match.receive([
    [1, 19, 0, 0],
    [1, 40],
  ]);
  frames(26, 40);
  expect([match.playOf(0).run.over, match.isOver, match.playOf(0).run.now]).toEqual([false, false, match.now]);
});

test('beyond the window the game waits, says for whom, and goes on', () => {
  const room = party(walkers());
  room.start(100);
  const [first, second] = room.players;
  second.line.stalledUntil = room.network.time + 1200;
  room.wait(1100);
  const { match } = first.client;
  expect(match).toMatchObject({
    isWaiting: true,
    awaitedSeats: [1],
    now: match.playOf(0).confirmed + PREDICTION_WINDOW,
  });
  room.wait(500);
  expect(match.isWaiting).toBe(false);
  expect(room.finish()).toEqual(AGREED);
  expect(match.counts.longestRollback).toBeLessThanOrEqual(PREDICTION_WINDOW);
});

test.each([0.98, 1.02])('a clock that runs at %f stays in step, with no jump and no wait', (rate) => {
  const room = party(walkers({ ticks: 7200 }), { rates: [1, rate], latencyMs: 150, jitterMs: 40 });
  room.start(1);
  const matches = room.players.map(({ client }) => client.match);
  const seen = matches.map((match) => watch(match));
  let widest = 0;
  for (let second = 0; second < 115; second++) {
    const before = matches[0].now;
    room.wait(1000);
    widest = Math.max(widest, Math.abs(matches[0].now - matches[1].now));
    expect(Math.abs(matches[0].now - before - 60)).toBeLessThanOrEqual(3);
  }
  expect(widest).toBeLessThanOrEqual(5);
  expect(seen.map(({ jumps }) => jumps)).toEqual([0, 0]);
  expect(room.finish()).toEqual(AGREED);
});

test('checking hashes costs no tick and moves nothing', () => {
  const game = walkers();
  const shownWith = (sendReport) => {
    const seats = [{ name: '', isBot: false, isSentFromHere: true }];
    const link = { sendInputs: (entries) => match.receive(entries), sendReport };
    const match = new Match({ game, runOptions: {}, isRace: false, seats, link });
    const { run } = match.playOf(0);
    const shown = Array.from({ length: 300 }, (_, frame) => {
      match.update((frame * 1000) / 60, () => [{ move: { x: 1, y: 0 } }]);
      return [run.now, run.state.walkers[0].x, run.state];
    });
    return [shown, match.counts.rollbacks];
  };
  const reports = [];
  const [shown, rollbacks] = shownWith((report) => reports.push(report.tick));
  expect([reports, rollbacks]).toEqual([[60, 120, 180, 240], 0]);
  expect(shown.map(([now, x]) => [now, x])).toEqual(shown.map((_, frame) => [frame, Math.max(0, frame - 2)]));
  expect(new Set(shown.map(([, , state]) => state)).size).toBe(1);
});

describe('a mismatch', () => {
  const honest = walkers();
  const flawed = walkers({ step: (state, { now }) => now === 333 && state.walkers[0].x++ });

  test('stops the match, names the tick, and gives a replay of each side', () => {
    const room = party(honest, { count: 1 });
    room.join({ game: flawed });
    room.start();
    room.until(() => room.players.every(({ client }) => client.match.isStopped));
    for (const { client } of room.players) {
      const { end } = client.room.match;
      expect(end).toMatchObject({ reason: 'desync', tick: 333 });
      const replays = desyncReplays(client.match, end).map((replay) => readReplay(writeReplay(replay)));
      const verdicts = replays.map((replay) => [
        replay.by,
        verifyReplay(honest, replay).verified,
        verifyReplay(flawed, replay).verified,
      ]);
      expect(verdicts.sort()).toEqual([
        ['P0', true, false],
        ['P1', false, true],
      ]);
    }
  });

  test('is named to the tick in a race, even when both racers play alike', () => {
    const idle = { see: () => ({}), begin: () => ({ decide: () => ({}) }) };
    const room = party(walkers({ players: 1 }), { count: 1, bot: idle });
    room.join({ game: walkers({ players: 1, step: (state, { now }) => now === 333 && state.walkers[0].x++ }) });
    room.start();
    room.until(() => room.players[0].client.room.match.end);
    expect(room.players[0].client.room.match.end).toMatchObject({ reason: 'desync', tick: 333 });
  });

  test('is named to the tick when it happens while one side is stalled', () => {
    const room = party(walkers({ players: 1 }), { count: 1 });
    const other = room.join({
      game: walkers({ players: 1, step: (state, { now }) => now === 333 && state.walkers[0].x++ }),
    });
    room.start(250);
    other.line.stalledUntil = room.network.time + 5000;
    room.until(() => room.players[0].client.room.match.end);
    expect(room.players[0].client.room.match.end).toMatchObject({ reason: 'desync', tick: 333 });
  });

  test('is found when it ends one side early', () => {
    const room = party(honest, { count: 1 });
    room.join({ game: walkers({ step: (state, { now }) => Object.assign(state, { isOver: now >= 310 }) }) });
    room.start();
    room.until(() => room.players[0].client.room.match.end);
    expect(room.players[0].client.room.match.end).toMatchObject({ reason: 'desync', tick: 310 });
  });

  test('is counted by simulateMatch, for rules that keep something outside their state', () => {
    let presses = 0;
    const leaky = walkers({
      step: (state, tick) => tick.now > 300 && tick.pressed('drop') && Object.assign(state, { score: ++presses }),
    });
    const { desyncs, desyncTick } = simulateMatch(leaky, { latencyMs: 100 });
    expect(desyncs).toBeGreaterThan(0);
    expect(desyncTick).toBeGreaterThan(300);
  });
});

describe('a race', () => {
  const racer = walkers({
    players: 1,
    ticks: 900,
    step: (state) => Object.assign(state, { isOver: state.isOver || state.walkers[0].x < -5 }),
  });

  test('of eight stays under 3 kB a second for each, and all agree on the standings', () => {
    const room = party(walkers({ players: 1 }), { count: 8 });
    room.start(1);
    const [began, bytes] = [room.network.time, room.players.map(({ line }) => line.bytes)];
    expect(room.finish()).toEqual(AGREED);
    const rates = room.players.map(({ line }, index) => (line.bytes - bytes[index]) / (room.network.time - began));
    expect(Math.max(...rates)).toBeLessThan(3);
    const tables = room.players.map(({ client }) =>
      standingsOf(client.match).map(({ name, score, place }) => [name, score, place]),
    );
    expect(tables).toEqual(tables.map(() => tables[0]));
  });

  test('on one screen shows the leader to whoever is out', () => {
    const seats = ['A', 'B', 'C'].map((name) => ({ name, isBot: false, isSentFromHere: true }));
    const match = new Match({ game: racer, runOptions: {}, isRace: true, seats });
    const feed = new MatchFeed(match);
    const play = (from, to) => {
      for (let frame = from; frame < to; frame++)
        feed.update((frame * 1000) / 60, () => [{ move: { x: -1, y: 0 } }, {}, { drop: frame % 2 === 0 }]);
    };
    play(0, 60);
    expect([feed.seat, feed.run.over, feed.ghosts.map(({ seat }) => seat)]).toEqual([0, true, [1, 2]]);
    play(60, 200);
    expect([feed.seat, feed.ghosts.map(({ seat }) => seat)]).toEqual([2, [1]]);
    expect(standingsOf(match).map(({ name, place, isOut }) => [name, place, isOut])).toEqual([
      ['C', 1, false],
      ['A', 2, true],
      ['B', 2, false],
    ]);
  });
});
