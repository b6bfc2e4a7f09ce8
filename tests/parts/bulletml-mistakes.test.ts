import fc from 'fast-check';
import { GameError, Run } from 'oraksil';
import { readBulletML } from 'oraksil/parts';
import { expect, test } from 'vitest';
import { inspectPattern } from '../../src/cli/inspect/pattern.ts';
import { dodging } from '../../src/workshop/benches/dodge.ts';
import { tryPattern } from './try-pattern.ts';

/** The body starts at line 3, column 1. */
const file = (body) => `<bulletml>\n<action label="top">\n${body}\n</action>\n</bulletml>`;
const nested = (depth) => '<action>'.repeat(depth) + '</action>'.repeat(depth);
const FIRE = '<fire><speed>2</speed><bullet/></fire>';

test.each([
  ['an unknown label', file('<actionRef label="tip"/>'), /<actionRef> at line 3, column 1 names "tip".*"top"/],
  ['a label of another kind', file('<fireRef label="top"/>'), /line 3.*no <fire> has that label/],
  ['a bad expression', file('<wait>2 * sin(3)</wait>'), /<wait> at line 3.*unexpected "sin"/],
  ['an unfinished expression', file('<wait>(1 + 2</wait>'), /line 3.*ends too soon/],
  ['a tenth parameter', file('<wait>$10</wait>'), /line 3.*"\$10"/],
  ['a decimal comma', file('<wait>1,5</wait>'), /line 3.*unexpected ","/],
  ['an empty number', file('<wait> </wait>'), /line 3.*is empty/],
  ['a division by zero', file('<wait>1 / 0</wait>'), /line 3.*divides by zero/],
  ['a division by zero at one rank', file('<wait>1 / $rank</wait>'), /line 3.*division by zero/],
  ['deep brackets', file(`<wait>${'('.repeat(99)}1${')'.repeat(99)}</wait>`), /line 3.*more than 64 deep/],
  ['a long expression', file(`<wait>${'1+'.repeat(9999)}1</wait>`), /line 3.*more than 1000 characters/],
  ['an unknown element', file('<teleport/>'), /<teleport> at line 3.*does not belong/],
  ['an unknown type', file('<fire><speed type="aim">1</speed><bullet/></fire>'), /<speed> at line 3, column 7.*"aim"/],
  ['a missing part', file('<repeat><action/></repeat>'), /line 3.*has no <times>/],
  ['a doubled part', file('<fire><bullet/><bullet/></fire>'), /line 3, column 16 is one too many/],
  ['endless recursion', file('<actionRef label="top"/>'), /<actionRef> at line 3.*too many commands/],
  [
    'recursion that piles up',
    file(`<wait>1</wait><actionRef label="top"/>${FIRE}`),
    /line 3, column 15.*more than 64 deep/,
  ],
  [
    'a billion repeats',
    file(`<repeat><times>1000000000</times><action>${FIRE}</action></repeat>`),
    /<repeat> at line 3.*too many/,
  ],
  ['nesting past the limit', file(nested(63)), /line 3, column 497.*more than 64 deep/],
  ["nesting past the parser's stack", file(nested(50_000)), /line 3, column 497.*more than 64 deep/],
  ['a file past the limit', file(`<!-- ${'탄'.repeat(350_000)} -->`), /larger than 1 MB/],
  ['broken XML', file('<wait>1</wiat>'), /line 3, column \d+/],
  ['another kind of XML', '<svg/>', /<svg> at line 1.*not BulletML/],
  ['no top action', '<bulletml><action label="main"/></bulletml>', /no action whose label starts with "top"/],
  [
    'an entity from a DOCTYPE',
    `<!DOCTYPE bulletml [<!ENTITY n SYSTEM "n.txt">]>${file('<wait>&n;</wait>')}`,
    /line 3.*entity/,
  ],
])('%s gets a message that says where', (_, xml, message) => {
  expect(() => inspectPattern(xml)).toThrow(GameError);
  expect(() => inspectPattern(xml)).toThrow(message);
});

test('inspecting reports what a file fires, at each rank', () => {
  const xml = file(
    `<repeat><times>2 + 4 * $rank</times><action><fire><direction type="absolute">170</direction><speed>3</speed><bullet/></fire><wait>10</wait></action></repeat>`,
  );
  const report = inspectPattern(xml);
  expect(report).toMatchObject({
    fired: 4,
    firedAtRank0: 2,
    firedAtRank1: 6,
    mostAtOnce: 4,
    fastest: 3,
    lastShotTick: 31,
  });
  expect(report.firstShots[1]).toEqual({ tick: 11, direction: 170, speed: 3 });
});

test('a byte-order mark, CRLF, a leading blank line and a DOCTYPE change nothing', () => {
  const dressed = `\uFEFF\n<?xml version="1.0"?>\n<!DOCTYPE bulletml SYSTEM "missing.dtd">\n${file(FIRE)}`;
  expect(inspectPattern(dressed.replaceAll('\n', '\r\n'))).toEqual(inspectPattern(file(FIRE)));
});

test('bullets that double in every tick stop at the capacity', () => {
  const twice = '<fire><bulletRef label="cell"/></fire>'.repeat(2);
  const xml = `<bulletml><action label="top">${twice}</action><bullet label="cell"><action>${twice}</action></bullet></bulletml>`;
  expect(tryPattern(readBulletML(xml), { capacity: 300 }).play(40).swarm.count).toBe(300);
});

const speedOf = (expression) =>
  tryPattern(readBulletML(file(`<fire><speed>${expression}</speed><bullet/></fire>`)), { capacity: 1 }).play().shots[0]
    .speed;

test('any text as an expression gives a finite number or a message that says where', () => {
  const pieces = fc.constantFrom(
    ...'0 1 2.5 . 1e308 e $ $1 $0 $rank $rand + - * / ( ) % , 한 😀 constructor'.split(' '),
    ' ',
  );
  const endings = new Set();
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 9 }), (parts) => {
      let speed = Number.NaN;
      try {
        speed = speedOf(parts.join(''));
      } catch (error) {
        expect(error).toBeInstanceOf(GameError);
        expect(error.message).toMatch(/^The <speed> at line 3, column 7/);
        endings.add('message');
        return;
      }
      expect(Number.isFinite(speed)).toBe(true);
      endings.add('number');
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(endings.size).toBe(2);
});

test('a well-formed expression comes to what arithmetic says', () => {
  const join =
    (sign, apply) =>
    ([left, right]) => [`(${left[0]} ${sign} ${right[0]})`, apply(left[1], right[1])];
  const { sum } = fc.letrec((tie) => ({
    sum: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(['3', 3], ['-1.5', -1.5], ['$rank', 0.5], ['$rand', 0.25], ['$4', 1]),
      fc.tuple(tie('sum'), tie('sum')).map(join('+', (left, right) => left + right)),
      fc.tuple(tie('sum'), tie('sum')).map(join('-', (left, right) => left - right)),
      fc.tuple(tie('sum'), tie('sum')).map(join('*', (left, right) => left * right)),
    ),
  }));
  fc.assert(
    fc.property(sum, ([text, value]) => void expect(speedOf(text)).toBeCloseTo(value, 9)),
    { seed: 2, numRuns: 300 },
  );
});

test("a run on the workshop's bench ends before a rewind would take long, and an easy one lasts", () => {
  const played = (body) => {
    const run = new Run(dodging(file(body)).game);
    while (!run.over && run.now < 36_000) run.step({});
    return [run.status.outcome, run.now];
  };
  const turning = '<changeDirection><direction type="sequence">1</direction><term>99999</term></changeDirection>';
  const swarm = `<repeat><times>4000</times><action><fire><bullet><speed>0</speed><action>${turning}</action></bullet></fire></action></repeat>`;
  expect(played(swarm)).toEqual(['drawn', 4223]);
  expect(played(FIRE)).toEqual(['playing', 36_000]);
});
