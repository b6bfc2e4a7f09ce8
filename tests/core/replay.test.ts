import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { defineGame, openReplay, Run, readReplay, replayOf, seededRandom, verifyReplay, writeReplay } from 'oraksil';
import { describe, expect, test, vi } from 'vitest';
import { DataError } from '../../src/core/errors.ts';
import { joinBytes } from '../../src/core/replay/bytes.ts';
import { unpackEnvelope } from '../../src/core/replay/envelope.ts';
import { readChallenge } from '../../src/core/replay/format.ts';
import { linkTo } from '../../src/core/replay/link.ts';
import { packEnvelope } from '../../src/core/replay/write.ts';
import { breakout } from '../support/breakout.ts';
import { catcher } from '../support/catcher.ts';
import { pong } from '../support/pong.ts';
import { anyDamage, anyScript, perform, randomRun, recorded, SEEDED, thrownBy } from '../support/runs.ts';

const run = randomRun(catcher, { seed: 3 }, 330);
const text = recorded(run);
const replay = readReplay(text);

describe('games unlike the five', () => {
  test.each([pong, breakout])('any inputs to $id replay to the same state through a file', (game) => {
    fc.assert(
      fc.property(fc.nat(), anyScript(game), (seed, script) => {
        const played = perform(new Run(game, { seed }), script);
        const verdict = verifyReplay(game, readReplay(recorded(played)));
        expect([verdict.verified, verdict.run.state]).toEqual([true, played.state]);
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  test('Pong names its winner, or is drawn, and the replay keeps which', () => {
    const results = [
      [false, true],
      [true, true],
    ].map((tries) => {
      const match = new Run(pong, { seed: 5 });
      const chase = (paddle, player) => ({
        move: { x: 0, y: tries[player] ? Math.sign(match.state.ball.y - paddle.y - 26) : -1 },
      });
      while (!match.over) match.step(...match.state.paddles.map(chase));
      const back = readReplay(recorded(match));
      expect(verifyReplay(pong, back).verified).toBe(true);
      return back.result;
    });
    expect(results).toMatchObject([{ outcome: 'won', winner: 1 }, { outcome: 'drawn' }]);
  });

  test('Breakout is won with a pointer, and takes its unlocks in and out', () => {
    const played = new Run(breakout, { seed: 1, options: { level: 'two', cleared: 1 } });
    while (!played.over) played.step({ aim: { x: played.state.ball.x, y: 200, pressed: true } });
    const again = verifyReplay(breakout, readReplay(recorded(played))).run;
    expect(again.conditions.options).toEqual({ level: 'two', cleared: 1 });
    expect(again.status).toEqual({ score: played.now, outcome: 'won', progress: { cleared: 2 } });
  });
});

describe('verifying', () => {
  test('names the second in which changed rules diverge', () => {
    const changed = {
      ...catcher,
      step: (state, tick) =>
        catcher.step(
          state,
          tick.now === 130
            ? { ...tick, input: { left: true, right: false }, tuning: { ...tick.tuning, speed: 1 } }
            : tick,
        ),
    };
    expect(verifyReplay(changed, replay)).toMatchObject({ verified: false, divergedAtSecond: 3 });
  });

  test.each([{ score: 999 }, { outcome: 'won' }, { check: 1 }, { winner: 0 }])(
    'refuses a result whose %j was made up',
    (lie) => {
      expect(
        verifyReplay(catcher, readReplay(writeReplay({ ...replay, result: { ...replay.result, ...lie } }))).verified,
      ).toBe(false);
    },
  );

  test('reshaping the state or adding a channel breaks no replay', () => {
    const refactored = defineGame({
      ...catcher,
      channels: { dash: 'button', right: 'button', left: 'button' },
      start: () => ({ world: catcher.start(), extra: 1 }),
      step: (state, tick) => catcher.step(state.world, tick),
      status: (state) => catcher.status(state.world),
      observe: (state) => catcher.observe(state.world),
    });
    expect(verifyReplay(refactored, replay).verified).toBe(true);
  });

  test('a replay of another game, or of a channel that is gone, says so', () => {
    expect(() => openReplay(pong, replay)).toThrow(/replay of catcher, not of pong/);
    expect(() => openReplay({ ...catcher, channels: { left: 'button' } }, replay)).toThrow(
      /needs a button called "right"/,
    );
  });
});

describe('reading', () => {
  test.each([
    ['a byte-order mark and CRLF', `\ufeff${text}\r\n`],
    ['a full stop and more chat', `Beat this: https://example.org/#/replay/${text}. Good luck!`],
    ['line breaks and spaces', text.replace(/.{7}/g, '$& \r\n')],
    ['spaces that a browser encoded', text.replace(/.{31}/g, '$&%20%0A')],
    ['invisible marks', text.replace(/.{19}/g, '$&\u200b\u00ad')],
  ])('survives %s', (_, mangled) => {
    expect(readReplay(mangled)).toEqual(replay);
  });

  test.each(['%20', '\u{e0001}'])('survives %j wherever it falls in a long message', (padding) => {
    for (let length = 65_520; length < 65_540; length++) {
      expect(readReplay(`${'.'.repeat(length)}${text.slice(0, 8)}${padding}${text.slice(8)}`)).toEqual(replay);
    }
  });

  const header = (fields) => {
    const json = strToU8(JSON.stringify({ ...replay, tape: undefined, checks: undefined, ...fields }));
    return joinBytes([Uint8Array.of(1, 128 + (json.length % 128), json.length >> 7), json]);
  };
  const middle = text.length >> 1;

  test.each([
    ['notReplay', ''],
    ['notReplay', '{"score": 5}'],
    ['cutOff', text.slice(0, -1)],
    ['cutOff', text.slice(0, middle)],
    ['edited', `${text.slice(0, middle)}${text[middle] === 'A' ? 'B' : 'A'}${text.slice(middle + 1)}`],
    ['newerFormat', text.replace('oraksil1', 'oraksil3')],
    ['tooLarge', 'x'.repeat(25 * 1024 * 1024)],
    ['tooLarge', packEnvelope(new Uint8Array(17 * 1024 * 1024))],
    ['tooLarge', packEnvelope(header({ result: { ...replay.result, ticks: 6 * 3600 * 60 + 1 } }))],
    ['malformed', packEnvelope(header({ players: 1e9 }))],
    ['malformed', packEnvelope(joinBytes([header({}), Uint8Array.of(2, 4, 1, 0, 4, 0)]))],
    ['noInputs', packEnvelope(header({}))],
  ])('names the cause: %s (%#)', (reason, bad) => {
    expect(thrownBy(() => readReplay(bad))).toMatchObject({ reason });
  });

  test('skips sections that it does not know', () => {
    const extra = Uint8Array.of(200, 1, 3, 7, 7, 7);
    expect(readReplay(packEnvelope(joinBytes([extra, unpackEnvelope(text).body, extra])))).toEqual(replay);
  });

  test('a name stays as it was typed', () => {
    expect(readReplay(recorded(run, { by: '<b>호랑이</b> & "co"' })).by).toBe('<b>호랑이</b> & "co"');
  });

  const expectResultOrRefusal = (candidate) => {
    const error = thrownBy(() => verifyReplay(catcher, readReplay(candidate)));
    expect(error?.name ?? 'Mistake', String(error)).toBe('Mistake');
  };

  test('damaged text gives the same replay or an error message', () => {
    fc.assert(
      fc.property(anyDamage(text), (damaged) => {
        const error = thrownBy(() => expect(readReplay(damaged)).toEqual(replay));
        expect(error === undefined || error instanceof DataError, String(error)).toBe(true);
      }),
      { ...SEEDED, numRuns: 500 },
    );
  });

  test('damaged contents under a good checksum give a verdict or a message', () => {
    const body = unpackEnvelope(text).body;
    const edits = fc.array(fc.tuple(fc.nat(body.length - 1), fc.nat(255)), { minLength: 1, maxLength: 3 });
    fc.assert(
      fc.property(edits, (changes) =>
        expectResultOrRefusal(packEnvelope(changes.reduce((bytes, [at, byte]) => bytes.with(at, byte), body))),
      ),
      { ...SEEDED, numRuns: 1500 },
    );
  });
});

describe('the input log of a replay that was read', () => {
  test('has the same length, starts and rows as the run, and is copied like plain data', () => {
    const plain = { length: 330, starts: run.inputLog.starts, rows: run.inputLog.rows };
    const copiers = [(tape) => ({ ...tape }), structuredClone, (tape) => JSON.parse(JSON.stringify(tape))];
    for (const copy of copiers) {
      expect(copy(readReplay(text).tape)).toStrictEqual(plain);
      expect(copy(openReplay(catcher, readReplay(text)).inputLog)).toStrictEqual(plain);
    }
  });

  test('is played, cut and written again without building its rows', () => {
    const again = replayOf(verifyReplay(catcher, readReplay(text)).run);
    const rows = vi.spyOn(again.tape, 'rows', 'get');
    expect([writeReplay(again), verifyReplay(catcher, again).verified]).toEqual([text, true]);
    expect(rows).not.toHaveBeenCalled();
  });

  test('plays what a program writes into its rows', () => {
    const edited = readReplay(text);
    edited.tape.rows.fill([1, 0]);
    expect(readReplay(writeReplay(edited)).tape.rows).toEqual([[1, 0]]);
  });

  test('can be taken over at any tick, which leaves the replay as it was', () => {
    fc.assert(
      fc.property(fc.nat(330), anyScript(catcher), (tick, script) => {
        const read = readReplay(text);
        const [lazy, plain] = [read, replayOf(run)].map((from) => {
          const taken = openReplay(catcher, from);
          taken.seek(tick);
          return recorded(perform(taken, script));
        });
        expect([lazy, writeReplay(read)]).toEqual([plain, text]);
      }),
      { ...SEEDED, numRuns: 30 },
    );
  });
});

describe('links', () => {
  const endless = (channels) => defineGame({ ...catcher, channels, step: () => {} });
  const ADDRESS = 'https://someone.github.io/oraksil/';

  /** Three minutes in which the input changes three times a second. */
  function threeMinutes(channels, anyInput) {
    const played = new Run(endless(channels));
    const random = seededRandom(1);
    while (played.now < 3 * 3600) {
      const input = anyInput(random);
      for (let held = random.int(5, 35); held > 0; held--) played.step(input);
    }
    return replayOf(played);
  }

  test.each([
    [
      'keys',
      { left: 'button', right: 'button', jump: 'button' },
      (random) => ({ [random.pick(['left', 'right'])]: true, jump: random.chance(0.4) }),
    ],
    ['an eight-way stick', { move: 'stick' }, (random) => ({ move: { x: random.int(-1, 1), y: random.int(-1, 1) } })],
  ])('three minutes of %s fit, with only the final check', (_, channels, anyInput) => {
    const long = threeMinutes(channels, anyInput);
    const { url, holdsInputs } = linkTo(long, `${ADDRESS}#/settings`);
    expect([holdsInputs, url.length <= 1900, url.startsWith(`${ADDRESS}#/replay/`)]).toEqual([true, true, true]);
    expect(readReplay(url)).toEqual({ ...long, checks: [] });
  });

  test('a run that does not fit still gets a link, with its course and score', () => {
    const long = threeMinutes({ aim: 'pointer' }, (random) => ({
      aim: { x: random.int(0, 480), y: random.int(0, 600), pressed: false },
    }));
    const { url, holdsInputs } = linkTo(long, ADDRESS);
    expect([holdsInputs, url.length <= 1900]).toEqual([false, true]);
    expect(readChallenge(url)).toEqual({ ...long, tape: undefined, checks: undefined });
  });
});

test.each(['https://example.org/oraksil2026-12-25/', 'oraksil 2026-12-25 best: https://example.org/'])(
  'a link is read whatever comes before its route: %s',
  (before) => {
    const text = writeReplay(replayOf(new Run(catcher, { seed: 9 })));
    expect(readReplay(`${before}#/replay/${text}`).conditions.seed).toBe(9);
  },
);
