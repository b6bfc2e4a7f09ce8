import fc from 'fast-check';
import { defineTeamBot } from 'oraksil';
import { readRoomCode, setupOf } from 'oraksil/net';
import { describe, expect, test } from 'vitest';
import { PROTOCOL_VERSION } from '../../src/net/protocol.ts';
import { SIMULATED_ROOM } from '../../src/net/simulation/simulated-player.ts';
import { AGREED, party, walkers } from '../support/party.ts';
import { SEEDED } from '../support/runs.ts';

const game = walkers({ ticks: 900 });
const forThree = walkers({ ticks: 900, players: 4, options: { players: { choices: ['2', '3', '4'], default: '2' } } });
const bot = defineTeamBot(forThree, {
  see: () => undefined,
  begin: () => ({ decide: (_, { held }) => ({ drop: !held.drop }) }),
  goals: {},
});

/** A client that says whatever a test gives it, straight to the relay. */
function raw({ network }, hello = {}, code = SIMULATED_ROOM) {
  const client = { heard: [], bufferedAmount: 0, closedWith: undefined };
  client.send = (text) => client.heard.push(JSON.parse(text));
  client.close = (reason = 'cut') => Object.assign(client, { closedWith: reason });
  const connection = network.relay.connect(code, client);
  client.say = (message) => connection.receive(typeof message === 'string' ? message : JSON.stringify(message));
  if (hello)
    client.say({
      type: 'hello',
      version: PROTOCOL_VERSION,
      secret: `raw-${network.time}`.padEnd(16, '-'),
      name: 'raw',
      ...hello,
    });
  return client;
}

/** The tick of each seat's last change of input. */
function lastChanges(match) {
  const { rows, starts } = match.playOf(0).run.inputLog;
  const width = rows[0].length / match.playOf(0).run.players;
  const codesOf = (change, seat) => String(rows[change]?.slice(seat * width, (seat + 1) * width));
  return match.seats.map((_, seat) =>
    starts.findLast((_, change) => codesOf(change, seat) !== codesOf(change - 1, seat)),
  );
}

test('five rematches in one room agree, each on a new course, and each with wrong predictions', () => {
  const room = party(walkers({ ticks: 300 }), { latencyMs: 120 });
  const seeds = new Set();
  for (let round = 0; round < 6; round++) {
    room.start();
    expect(room.finish()).toEqual(AGREED);
    const { match } = room.players[1].client;
    seeds.add(match.playOf(0).run.conditions.seed);
    expect(match.playOf(0).settled).toMatchObject({ ticks: 300, outcome: 'won' });
    expect(Math.min(match.counts.rollbacks, match.playOf(0).settled.score)).toBeGreaterThan(0);
  }
  expect(seeds.size).toBe(6);
});

test('only inputs and hashes are sent, however large the state', () => {
  const heavy = walkers({ step: (state) => Object.assign(state, { ballast: Array(500).fill('ballast') }) });
  const room = party(heavy);
  const listener = raw(room);
  room.start();
  const before = room.players[0].line.bytes;
  expect(room.finish()).toEqual(AGREED);
  expect(room.players[0].client.match.counts.rollbacks).toBeGreaterThan(10);
  expect(JSON.stringify(listener.heard)).not.toMatch(/ballast|"x"/);
  expect((room.players[0].line.bytes - before) / 10).toBeLessThan(1500);
});

describe.each([
  ['a shared game', game],
  ['a race', walkers({ ticks: 900, players: 1 })],
])('in %s', (_, played) => {
  const interruptions = {
    'a reload': (player) => player.reload(),
    'a dropped connection': (player) => player.line.cut(),
    'a connection that goes silent': (player, room) =>
      Object.assign(player.line, { stalledUntil: room.network.time + 4000 }),
    'a hidden tab': (player, room) => {
      player.isFrozen = true;
      room.network.at(room.network.time + 4000, () => Object.assign(player, { isFrozen: false }));
    },
  };

  test.each(Object.keys(interruptions))('after %s the host catches up, and plays on in the same seat', (name) => {
    const room = party(played);
    room.start(300);
    const [host, other] = room.players;
    interruptions[name](host, room);
    room.wait(3900);
    expect(other.client.match.now).toBeGreaterThan(300 + 120);
    expect(room.finish()).toEqual(AGREED);
    expect(host.client.match.localSeats).toEqual([0]);
    expect(other.client.match.playOf(0).run.inputLog.starts.at(-1)).toBeGreaterThan(800);
    if (!other.client.match.isRace) expect(lastChanges(other.client.match)[0]).toBeGreaterThan(800);
  });

  test('a tab that says that it is hidden holds nobody up at all', () => {
    const room = party(played);
    room.start(100);
    room.players[0].client.stepAway();
    room.players[0].isFrozen = true;
    room.wait(5000);
    expect(room.players[1].client.match.now).toBeGreaterThan(100 + 295);
  });

  test('both reload at once, and go on from where they were', () => {
    const room = party(played);
    room.start(600);
    for (const player of room.players) player.reload();
    room.wait(1000);
    expect(room.players[0].client.match.now).toBeGreaterThan(600);
    expect(room.finish()).toEqual(AGREED);
  });

  test('when the host leaves, the other plays on and becomes the host', () => {
    const room = party(played);
    room.start(100);
    const [host, other] = room.players;
    host.client.leave();
    expect(room.finish([other])).toEqual(AGREED);
    expect([other.client.isHost, other.client.room.members.length]).toEqual([true, 1]);
  });

  test('a spectator who comes late ends on the same state, and never predicts', () => {
    const room = party(played);
    room.start(500);
    const spectator = room.join();
    expect(room.finish()).toEqual(AGREED);
    expect([spectator.client.match.localSeats, spectator.client.match.counts.rollbacks]).toEqual([[], 0]);
  });
});

test('bots take empty seats, and another player runs them when the host goes', () => {
  const room = party(forThree, { bot });
  const [host, other] = room.players;
  other.client.addBot();
  host.client.addBot();
  room.wait(500);
  expect(other.client.room.seats).toEqual([1, 2, 'bot', null]);
  room.start(200);
  host.client.leave();
  expect(room.finish([other])).toEqual(AGREED);
  expect(other.client.match.playOf(0).run.conditions.options.players).toBe('3');
  const [hostsLast, , botsLast] = lastChanges(other.client.match);
  expect([hostsLast < 230, botsLast > 880]).toEqual([true, true]);
});

test("a newcomer takes a bot's seat, and then there is room only to watch", () => {
  const room = party(game, { count: 1 });
  room.players[0].client.addBot();
  room.join();
  expect(room.join().client.room.seats).toEqual([1, 2]);
  const watchers = Array.from({ length: 32 }, (_, index) => raw(room, { secret: `watcher-${index}`.padEnd(16, '-') }));
  expect(watchers.map(({ closedWith }) => closedWith)).toEqual([...Array(31).fill(undefined), 'full']);
});

test.each([
  ['another revision', walkers({ ticks: 900, revision: 2 })],
  ['other tuning', walkers({ ticks: 901 })],
  ['another step', walkers({ ticks: 900, step: (state) => state.score++ })],
])('someone with %s is told so before the start, and cannot be ready', (_, theirs) => {
  const room = party(game, { count: 1 });
  const odd = room.join({ game: theirs });
  room.wait(500);
  expect(room.players[0].client.room.members.map(({ hasOtherRules }) => hasOtherRules)).toEqual([false, true]);
  for (const { client } of room.players) client.setReady(true);
  room.wait(5000);
  expect([odd.client.me.isReady, odd.client.room.match]).toEqual([false, undefined]);
});

describe('a client', () => {
  function matchWithRaw() {
    const room = party(game, { count: 1 });
    const client = raw(room);
    client.say({ type: 'ready', isReady: true, rules: setupOf(game).rules });
    room.start(10, room.players);
    return { room, client, match: room.players[0].client.match };
  }

  test('cannot send for another seat', () => {
    const { room, client } = matchWithRaw();
    client.say([1, [0, 20, 40, 1]]);
    expect(client.closedWith).toBe('badMessage');
    expect(room.finish()).toEqual(AGREED);
  });

  test('cannot change an input that it has sent', () => {
    const { room, client, match } = matchWithRaw();
    for (const entry of [
      [1, 5, 4, 0],
      [1, 10, 0, 0],
      [1, 5, 5, 0],
      [1, 10, 5, 0],
    ])
      client.say([1, entry]);
    expect(room.finish()).toEqual(AGREED);
    expect(match.playOf(0).run.state.walkers[1].x).toBe(5);
  });

  test('cannot run ahead of the others', () => {
    const { client } = matchWithRaw();
    client.say([1, [1, 70, 0, 0]]);
    expect(client.closedWith).toBe('badMessage');
  });

  test('who only watches can neither play nor stop the match', () => {
    const room = party(game);
    room.start(100);
    const client = raw(room);
    client.say({
      type: 'report',
      match: 1,
      report: { tick: 120, trail: '', results: [{ ticks: 1, score: 0, outcome: 'won', check: 0 }] },
    });
    client.say({ type: 'setup', setup: setupOf(forThree) });
    client.say([1, [1, 110, 0, 0]]);
    expect([client.closedWith, room.finish(), room.players[0].client.room.seats]).toEqual([
      'badMessage',
      AGREED,
      [1, 2],
    ]);
  });

  test('that floods the room is first ignored, and then dropped', () => {
    const room = party(game);
    const [listener, , client] = [raw(room), room.wait(1), raw(room)];
    for (let n = 0; n < 1000; n++) client.say({ type: 'name', name: `${n}` });
    expect([listener.heard.at(-1).room.members[3].name, client.closedWith]).toEqual(['59', undefined]);
    for (let n = 0; n < 300; n++) client.say({ type: 'pong', token: 0 });
    expect(client.closedWith).toBe('flood');
    room.start();
    expect(room.finish()).toEqual(AGREED);
  });

  test('that reads too slowly is dropped', () => {
    const room = party(game);
    const [silent, , clogged] = [raw(room), room.wait(1), raw(room)];
    const mute = raw(room, null);
    clogged.bufferedAmount = 9e6;
    room.wait(200);
    expect([silent.closedWith, clogged.closedWith, mute.closedWith]).toEqual([undefined, 'cut', undefined]);
    room.wait(15_000);
    expect([silent.closedWith, mute.closedWith, room.players[0].client.isConnected]).toEqual(['cut', 'cut', true]);
  });

  test('is told why it cannot come in', () => {
    const room = party(game, { limits: { mostRooms: 1 } });
    const create = setupOf(game);
    const tries = [
      raw(room, {}, 'ZZZZZZ'),
      raw(room, { create }),
      raw(room, { create }, 'ZZZZZZ'),
      raw(room, { version: 99, name: 7 }),
    ];
    expect(tries.map(({ closedWith }) => closedWith)).toEqual(['noRoom', 'taken', 'busy', 'otherVersion']);
  });

  test('in a second tab with the same secret takes over from the first', () => {
    const room = party(game);
    raw(room, { secret: 'P1'.padEnd(16, '-') });
    room.wait(5000);
    expect([room.players[1].client.refusal, room.players[0].client.room.seats]).toEqual(['replaced', [1, 2]]);
  });

  test('that sends nonsense never disturbs the match', () => {
    const types = [
      'hello',
      'name',
      'ready',
      'sit',
      'watch',
      'addBot',
      'away',
      'leave',
      'removeBot',
      'setup',
      'report',
      'pong',
    ];
    const small = fc.oneof(fc.integer({ min: -1, max: 9 }), fc.jsonValue({ maxDepth: 2 }));
    const anyMessage = fc.oneof(
      fc.string(),
      fc.array(fc.oneof(small, fc.array(small))),
      fc.record({
        type: fc.constantFrom(...types),
        seat: small,
        name: small,
        token: small,
        setup: small,
        isReady: small,
        rules: small,
      }),
    );
    const room = party(walkers({ ticks: 1800 }));
    room.start();
    for (const messages of fc.sample(fc.array(anyMessage), { seed: SEEDED.seed, numRuns: 400 })) {
      const client = raw(room, { secret: 'the same stranger' });
      for (const message of messages) client.say(message);
      room.wait(20);
    }
    expect(room.finish()).toEqual(AGREED);
  });
});

test('a room is freed when everyone has left, or a minute after they have dropped out', () => {
  const left = party(game);
  for (const { client } of left.players) client.leave();
  left.wait(500);
  const dropped = party(game);
  dropped.start(100);
  for (const { client } of dropped.players) client.close();
  dropped.wait(50_000);
  expect([left.network.relay.roomCount, dropped.network.relay.roomCount]).toEqual([0, 1]);
  dropped.wait(11_000);
  expect(dropped.network.relay.roomCount).toBe(0);
});

test("each player's ping is their round trip to the server", () => {
  const room = party(game, { latencyMs: 80, jitterMs: 0 });
  room.players[1].line.delayMs = 10;
  room.wait(10_000);
  expect(room.players[0].client.pings).toEqual({ 1: 80, 2: 20 });
});

test.each([
  'bcd fgh',
  ' BCD-FGH\r\n',
  'ＢＣＤＦＧＨ',
  'https://example.org/a/?lang=ko#/room/BCDFGH',
  '#/room/bcdfgh/?x=1',
])('%j is a code', (typed) => {
  expect([readRoomCode(typed), readRoomCode(`O${typed.slice(-3)}`)]).toEqual(['BCDFGH', undefined]);
});
