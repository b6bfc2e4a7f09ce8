// Every mode, over a network that is slow, uneven and stalls, between clocks that run at different rates.
import { replayOf, verifyReplay } from 'oraksil';
import { simulateMatch } from 'oraksil/net';
import { describe, expect, test } from 'vitest';
import { outOfStep } from '../../src/net/simulation/simulate-match.ts';
import { bot as platformerBot } from '../../templates/platformer/src/game/bot.ts';
import { MODES } from '../support/five.ts';
import { party } from '../support/party.ts';
import { pong } from '../support/pong.ts';
import { seeds } from '../support/seeds.ts';

const TICKS = 900;
const ALL = [...MODES, { id: 'platformer', mode: 'together', game: platformerBot.game, bot: platformerBot }];

describe.each(ALL)('$id $mode', ({ game, mode, bot }) => {
  const cases = seeds(1).flatMap((seed) => [0, 80, 250].map((latencyMs) => [latencyMs, seed]));
  test.each(cases)("at %i ms, seed %i, every peer is on the replay's state", (latencyMs, seed) => {
    const room = party(game, {
      mode,
      latencyMs,
      jitterMs: 10 + latencyMs / 4,
      seed: seed + latencyMs,
      rates: [1, 1.01],
      count: 1,
      bot,
    });
    // Random presses are harder to predict than a bot's.
    const second = room.join({ bot: undefined });
    // By then the bot has met something in every game, so the stalls fall among its inputs.
    room.start(420);
    second.line.stalledUntil = room.network.time + 700;
    room.wait(2500);
    room.players[0].line.stalledUntil = room.network.time + 2500;
    const matches = room.players.map(({ client }) => client.match);
    room.until(() => matches.every((match) => match.now >= TICKS || match.isOver));
    expect(room.players[0].client.room.match.end?.reason ?? 'finished').toBe('finished');
    expect(outOfStep(matches)).toEqual([]);
    for (const { run, settled } of matches.flatMap((match) => match.plays)) {
      expect(settled.ticks).toBeGreaterThan(run.over ? 0 : TICKS - 90);
      expect(run.inputLog.starts.length).toBeGreaterThan(2);
    }
    // In a race the only wrong predictions are of a player's own inputs, which a long stall makes too late.
    const rollbacks = matches.reduce((sum, { counts }) => sum + counts.rollbacks, 0);
    if (!matches[0].isRace) expect(rollbacks).toBeGreaterThan(latencyMs > 0 ? 10 : 0);
    expect(verifyReplay(game, replayOf(matches[0].playOf(0).run)).verified).toBe(true);
  });
});

test('simulateMatch plays to the end, counts the rollbacks, and gives an ordinary replay', () => {
  const result = simulateMatch(pong, { latencyMs: 120, jitterMs: 30, seed: 3 });
  expect(result).toMatchObject({ desyncs: 0, replay: { result: { outcome: 'won' } } });
  expect(result.rollbacks).toBeGreaterThan(10);
  expect(result.longestRollback).toBeLessThan(12);
  expect(verifyReplay(pong, result.replay).verified).toBe(true);
  expect(simulateMatch(pong, { latencyMs: 120, jitterMs: 30, seed: 3 })).toEqual(result);
});

test.each([0, 1, 2.5, 3])('simulateMatch refuses %d players for a mode of two, and says what it takes', (players) => {
  expect(() => simulateMatch(pong, { players })).toThrow(`cannot be played by ${players}. Give players as one of: 2.`);
});

test('a match that is stopped before its first tick has sent no negative number of bytes', () => {
  expect(simulateMatch(pong, { ticks: 0 })).toMatchObject({ ticks: 0, bytesPerSecond: 0 });
});

test('a lag that the input delay covers needs no rollback', () => {
  expect(simulateMatch(pong, { latencyMs: 4, seed: 3 })).toMatchObject({ rollbacks: 0, desyncs: 0 });
});
