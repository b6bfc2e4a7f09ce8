import { type Command, combine, type Formula, type Pattern, type Quantity } from './commands.ts';

// Each pattern is handed a heading and a pace. A shape such as `ring` changes them and hands them on, and `shot`
// fires by them. That is what lets any pattern go inside any other.

/**
 * A number, or one that varies: see `byRank` and `randomly`. Its `formula` is for the engine.
 * As a count it is rounded down, and is never less than 1.
 */
export type Amount = number | { readonly formula: Formula };

const HEADING: Formula = { parameter: 1 };
const PACE: Formula = { parameter: 2 };
/** Longer than any run. */
const FOR_EVER = 10_000_000;
/** How often a homing bullet looks for its target, in ticks. */
const HOMING_GLANCE = 4;

const formulaOf = (amount: Amount): Formula => (typeof amount === 'number' ? amount : amount.formula);
const plus = (left: Formula, right: Formula): Formula => combine(left, '+', right);
const times = (left: Formula, right: Formula): Formula => combine(left, '*', right);

function blend(from: Amount, to: Amount, share: Formula): Formula {
  return plus(formulaOf(from), times(combine(formulaOf(to), '-', formulaOf(from)), share));
}

function hand(name: string, pattern: Pattern, heading: Formula, pace: Formula = PACE): Command {
  return { kind: 'call', place: `The pattern ${name}()`, pattern, parameters: [heading, pace] };
}

function rounds(name: string, count: Amount, ...body: Command[]): Pattern {
  return { commands: [{ kind: 'repeat', place: `The pattern ${name}()`, times: formulaOf(count), body }] };
}

function change(
  name: string,
  quantity: Quantity,
  basis: 'absolute' | 'relative' | 'sequence',
  amount: Formula,
  ticks: Amount,
): Pattern {
  const place = `The pattern ${name}()`;
  return { commands: [{ kind: 'change', place, quantity, to: { basis, amount }, term: formulaOf(ticks) }] };
}

/** From 0 in a repeat's first round to 1 in its last. A single round is a half. */
const GAPS = combine(combine('rounds', '-', 1), 'most', 1);
const SHARE = plus(0.5, combine(combine('round', '-', times(combine('rounds', '-', 1), 0.5)), '/', GAPS));

/** `easiest` at rank 0, `hardest` at rank 1, and in proportion between. */
export function byRank(easiest: Amount, hardest: Amount): Amount {
  return { formula: blend(easiest, hardest, 'rank') };
}

/** A fresh draw between two numbers each time that it is used. */
export function randomly(low: number, high: number): Amount {
  return { formula: blend(low, high, 'rand') };
}

export interface Shot {
  /** Pixels a tick. */
  readonly speed: Amount;
  /** Default 0. */
  readonly look?: number;
  /** What the bullet does once it is fired: `curve`, `homing`, `split` or any other pattern. */
  readonly does?: Pattern;
}

/** One bullet, along the heading. */
export function shot({ speed, look = 0, does }: Shot): Pattern {
  const place = 'The pattern shot()';
  return {
    commands: [
      { kind: 'shotSpeed', place, to: { basis: 'absolute', amount: times(formulaOf(speed), PACE) } },
      { kind: 'shotDirection', place, to: { basis: 'absolute', amount: HEADING } },
      { kind: 'fire', place, look, script: does },
    ],
  };
}

/** Does nothing for some ticks. */
export function pause(ticks: Amount): Pattern {
  return { commands: [{ kind: 'wait', place: 'The pattern pause()', ticks: formulaOf(ticks) }] };
}

/** One pattern after another. Without a `pause` between them, they happen in the same tick. */
export function inTurn(...patterns: Pattern[]): Pattern {
  return { commands: patterns.flatMap(({ commands }) => commands) };
}

/** A pattern `count` times, and at least once, with a pause after each. */
export function volley(count: Amount, ticks: Amount, pattern: Pattern): Pattern {
  return rounds('volley', count, ...inTurn(pattern, pause(ticks)).commands);
}

/** A pattern for ever, with a pause after each time. */
export function every(ticks: Amount, pattern: Pattern): Pattern {
  return rounds('every', FOR_EVER, ...inTurn(pattern, pause(ticks)).commands);
}

/** Points a pattern at where the target is as it begins. */
export function aimed(pattern: Pattern): Pattern {
  return { commands: [hand('aimed', pattern, 'aim')] };
}

/** Turns a pattern clockwise from the heading. */
export function angled(degrees: Amount, pattern: Pattern): Pattern {
  return { commands: [hand('angled', pattern, plus(HEADING, formulaOf(degrees)))] };
}

/** A fan of `count` copies, `spread` degrees from the first to the last, about the heading. */
export function nWay(count: Amount, spread: Amount, pattern: Pattern): Pattern {
  return rounds('nWay', count, hand('nWay', pattern, plus(HEADING, times(formulaOf(spread), plus(SHARE, -0.5)))));
}

/** `count` copies, evenly all round, the first along the heading. */
export function ring(count: Amount, pattern: Pattern): Pattern {
  return rounds('ring', count, hand('ring', pattern, plus(HEADING, combine(times('round', 360), '/', 'rounds'))));
}

/** `count` copies at once, from the pattern's own speeds up to `fastest` times them. */
export function layered(count: Amount, fastest: Amount, pattern: Pattern): Pattern {
  return rounds(
    'layered',
    count,
    hand('layered', pattern, HEADING, times(PACE, blend(1, fastest, combine('round', '/', GAPS)))),
  );
}

export interface Spiral {
  /** Ticks between copies. */
  readonly every: Amount;
  /** Degrees clockwise from each copy to the next. */
  readonly turn: Amount;
  /** Default: no end. */
  readonly count?: Amount;
}

/** A pattern again and again, turned further each time. A spiral of rings is a rotating ring. */
export function spiral({ every: ticks, turn, count = FOR_EVER }: Spiral, pattern: Pattern): Pattern {
  const heading = plus(HEADING, times('round', formulaOf(turn)));
  return rounds('spiral', count, hand('spiral', pattern, heading), ...pause(ticks).commands);
}

/** For a bullet: turns by `degrees` each tick, for some ticks. What follows does not wait for it. */
export function curve(degrees: Amount, ticks: Amount): Pattern {
  return change('curve', 'direction', 'sequence', formulaOf(degrees), ticks);
}

/** For a bullet: reaches a speed over some ticks. What follows does not wait for it. */
export function reachSpeed(speed: Amount, ticks: Amount): Pattern {
  return change('reachSpeed', 'speed', 'absolute', formulaOf(speed), ticks);
}

/** For a bullet: picks up a wind, in pixels a tick, over some ticks. What follows does not wait for it. */
export function blown(x: Amount, y: Amount, ticks: Amount): Pattern {
  return inTurn(
    change('blown', 'pushX', 'absolute', formulaOf(x), ticks),
    change('blown', 'pushY', 'absolute', formulaOf(y), ticks),
  );
}

/** For a bullet: after some ticks, fires a pattern along its own way and is gone. */
export function split(ticks: Amount, pattern: Pattern): Pattern {
  const vanish: Command = { kind: 'vanish', place: 'The pattern split()' };
  return { commands: [...pause(ticks).commands, hand('split', pattern, 'direction', 1), vanish] };
}

/** For a bullet: turns towards the target by at most `degrees` a tick, and gives up after some ticks. */
export function homing(degrees: Amount, ticks: Amount): Pattern {
  const sharpest = times(formulaOf(degrees), HOMING_GLANCE);
  const turn = combine(combine('turnToAim', 'least', sharpest), 'most', times(sharpest, -1));
  const glances = { formula: combine(formulaOf(ticks), '/', HOMING_GLANCE) };
  return volley(glances, HOMING_GLANCE, change('homing', 'direction', 'relative', turn, HOMING_GLANCE));
}

export interface Orbit {
  readonly count: Amount;
  /** Pixels from the centre. */
  readonly radius: number;
  /** Degrees a tick, clockwise. */
  readonly spin: number;
  /** How fast the centre flies along the heading, in pixels a tick. */
  readonly speed: Amount;
  readonly look?: number;
}

/** Ticks that an orbit takes to open. */
const OPENING = 30;

/** Bullets that open out, and then circle a centre which flies along the heading. */
export function orbit({ count, radius, spin, speed, look = 0 }: Orbit): Pattern {
  // Each bullet's own motion is the circle, and its push is the flight of the centre.
  const flight = times(formulaOf(speed), PACE);
  const script = inTurn(
    change('orbit', 'pushX', 'absolute', combine(flight, 'timesSine', HEADING), 0),
    change('orbit', 'pushY', 'absolute', combine(flight, 'timesSine', plus(HEADING, -90)), 0),
    pause(OPENING - 1),
    change('orbit', 'direction', 'relative', Math.sign(spin) * 90 + spin / 2, 0),
    reachSpeed((Math.abs(spin) * Math.PI * radius) / 180, 0),
    pause(1),
    curve(spin, FOR_EVER),
  );
  const place = 'The pattern orbit()';
  const outwards = plus(HEADING, combine(times('round', 360), '/', 'rounds'));
  return rounds(
    'orbit',
    count,
    { kind: 'shotSpeed', place, to: { basis: 'absolute', amount: radius / OPENING } },
    { kind: 'shotDirection', place, to: { basis: 'absolute', amount: outwards } },
    { kind: 'fire', place, look, script },
  );
}
