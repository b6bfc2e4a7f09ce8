// The largest and slowest replays and patterns that we could think of, each made only when it is asked for.
import { constants, deflateRawSync } from 'node:zlib';
import { base64urlnopad } from '@scure/base';
import { deflateSync, strToU8 } from 'fflate';
import { hashText } from '../../src/core/hash.ts';
import { joinBytes } from '../../src/core/replay/bytes.ts';
import { LONGEST_RUN } from '../../src/core/time.ts';

const MEGABYTE = 1024 * 1024;

function number(value) {
  return value < 128 ? [value] : [128 + (value % 128), ...number(Math.floor(value / 128))];
}

const section = (tag, bytes) => joinBytes([Uint8Array.from([tag, ...number(bytes.length)]), bytes]);

function wrapped(deflated) {
  const packed = base64urlnopad.encode(deflated);
  return `oraksil1-${packed.length}-${packed}${hashText(0, packed).toString(16).padStart(8, '0')}`;
}

const sealed = (parts, level = 1) => wrapped(deflateSync(joinBytes(parts), { level }));

function header(channels, players = 1, ticks = LONGEST_RUN) {
  const claim = {
    game: 'extreme',
    conditions: { mode: 'arcade', revision: 1, seed: 1, options: {}, tuning: {} },
    channels: Object.fromEntries(Array.from({ length: channels }, (_, index) => [`aim${index}`, 'pointer'])),
    players,
    result: { ticks, score: 0, outcome: 'playing', check: 0 },
  };
  return section(1, strToU8(JSON.stringify(claim)));
}

/** An input slot whose code rises by one, `count` times, so that no two rows are alike. */
function slot(count, first = 0, gap = 1) {
  const gaps = joinBytes([Uint8Array.from(number(first)), new Uint8Array(count - 1).fill(gap)]);
  return joinBytes([Uint8Array.from(number(count)), gaps, new Uint8Array(count).fill(2)]);
}

const AT_REST = Uint8Array.of(0);
const inputs = (count, laneAt) => section(2, joinBytes(Array.from({ length: count }, (_, index) => laneAt(index))));
const sixBusySlots = () => [header(12), inputs(12, (index) => (index < 6 ? slot(LONGEST_RUN) : AT_REST))];

/** A short replay after this many blocks, which hold empty sections. */
function inBlocks(count) {
  const block = deflateRawSync(new Uint8Array(100), { finishFlush: constants.Z_FULL_FLUSH });
  const end = deflateSync(joinBytes([header(1), inputs(1, () => slot(5))]));
  return wrapped(joinBytes([...Array(count).fill(block), end]));
}

/** For each, its number of changes or the message that refuses it. */
export const REPLAYS = {
  'twelve lanes, of which six change on every tick': [() => sealed(sixBusySlots()), LONGEST_RUN],
  'the same, not compressed': [() => sealed(sixBusySlots(), 0), LONGEST_RUN],
  '1,024 lanes that change together': [() => sealed([header(64, 16), inputs(1024, () => slot(8000))]), 8000],
  '1,024 lanes that change in turn': [
    () => sealed([header(64, 16), inputs(1024, (index) => slot(16, 16 * index))]),
    16 * 1024,
  ],
  'eight million empty sections': [() => sealed([new Uint8Array(16_000_000), header(1), inputs(1, () => slot(5))]), 5],
  'eight million empty headers': [
    () => sealed([new Uint8Array(16_000_000).map((_, at) => 1 - (at % 2)), header(1), inputs(1, () => slot(5))]),
    5,
  ],
  '16 MB after the end of the data': [
    () => wrapped(joinBytes([deflateSync(joinBytes([header(1), inputs(1, () => slot(5))])), new Uint8Array(16e6)])),
    5,
  ],
  'an invisible mark after each of ten million characters': [
    () => `${'a\u00ad'.repeat(10_000_000)}${sealed([header(1), inputs(1, () => slot(5))])}`,
    5,
  ],
  'thirteen lanes, with a change on every tick': [
    () => sealed([header(13), inputs(13, (index) => (index < 6 ? slot(LONGEST_RUN) : AT_REST))]),
    /too much input/,
  ],
  '1,024 lanes that all change at different ticks': [
    () => sealed([header(64, 16), inputs(1024, (index) => slot(8000, 150 * index, 127))]),
    /too much input/,
  ],
  'a fault in the very last change': [
    () => sealed([header(6), inputs(6, (index) => slot(LONGEST_RUN, index === 5 ? 1 : 0))]),
    /out of range/,
  ],
  'three million empty blocks of deflate': [
    () => wrapped(new Uint8Array(15_000_000).map((_, at) => (at % 5 > 2 ? 255 : 0))),
    /damaged/,
  ],
  'ten thousand tiny blocks of deflate': [() => inBlocks(10_000), /does not unpack/],
  'a thousand tiny blocks of deflate': [() => inBlocks(1000), 5],
  'more than 16 MB when unpacked': [() => sealed([new Uint8Array(40 * MEGABYTE)]), /too large/],
};

const repeat = (times, body) => `<repeat><times>${times}</times><action>${body}</action></repeat>`;
const top = (body) => `<action label="top">${body}</action>`;
const file = (body) => `<bulletml>${body}</bulletml>`;
/** 10,000 bullets that stand still, and each do this. */
const swarmThat = (body) =>
  file(top(repeat(10_000, `<fire><bullet><speed>0</speed><action>${body}</action></bullet></fire>`)));
const turn = (term) => `<changeDirection><direction>$rand</direction><term>${term}</term></changeDirection>`;
const levels = Array.from({ length: 58 }, (_, level) => level);

/** For each, the warning or the error that it gets. */
export const PATTERNS = {
  'bullets that turn all the time': [() => swarmThat(turn(9999)), /tried for only/],
  'bullets that work out long sums': [
    () => swarmThat(repeat(9999, `<wait>1${'+$rand*0'.repeat(15)}</wait>`)),
    /tried for only/,
  ],
  'a gun that fires into a full swarm': [
    () => file(top(repeat(9999, `${repeat(100_000, '<fire><bullet/></fire>')}<wait>1</wait>`))),
    /tried for only/,
  ],
  'twenty thousand top actions': [() => file(top('<wait>9999</wait>').repeat(20_000)), /tried for only/],
  'a megabyte inside 58 actions that are all referred to': [
    () =>
      file(
        top(levels.map((level) => `<actionRef label="a${level}"/>`).join('')) +
          levels.map((level) => `<action label="a${level}">`).join('') +
          '<vanish/>'.repeat(110_000) +
          '</action>'.repeat(levels.length),
      ),
    /line 1, column \d+ is referred to.*larger than 2 MB/,
  ],
};
