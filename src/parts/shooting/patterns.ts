import { type Command, combine, type Formula, type Pattern, type Quantity } from './commands.ts';
import type { AmountInternals } from './internal.ts';

// Each pattern is passed a heading and a speed scale. A shape such as `ring` changes them and passes them on, and
// `shot` fires with them. That is what lets any pattern go inside any other.

/** A number, or one that varies: see `byRank` and `randomly`. As a count it is rounded down, and is never less than 1. */
export type Amount = number | AmountInternals;

const HEADING: Formula = { parameter: 1 };
const SPEED_SCALE: Formula = { parameter: 2 };
/** Longer than any run. */
const FOR_EVER = 10_000_000;
/** How often a homing bullet looks for its target, in ticks. */
const HOMING_INTERVAL = 4;

const formulaOf = (amount: Amount): Formula => (typeof amount === 'number' ? amount : amount.formula);
const plus = (left: Formula, right: Formula): Formula => combine(left, '+', right);
const times = (left: Formula, right: Formula): Formula => combine(left, '*', right);

function interpolate(from: Amount, to: Amount, ratio: Formula): Formula {
  return plus(formulaOf(from), times(combine(formulaOf(to), '-', formulaOf(from)), ratio));
}

function call(name: string, pattern: Pattern, heading: Formula, speedScale: Formula = SPEED_SCALE): Command {
  return { kind: 'call', location: `The pattern ${name}()`, pattern, parameters: [heading, speedScale] };
}

function repeat(name: string, count: Amount, ...body: Command[]): Pattern {
  return { commands: [{ kind: 'repeat', location: `The pattern ${name}()`, times: formulaOf(count), body }] };
}

function change(
  name: string,
  quantity: Quantity,
  basis: 'absolute' | 'relative' | 'sequence',
  amount: Formula,
  ticks: Amount,
): Pattern {
  const location = `The pattern ${name}()`;
  return { commands: [{ kind: 'change', location, quantity, to: { basis, amount }, term: formulaOf(ticks) }] };
}

/** From 0 in a repeat's first iteration to 1 in its last. A single iteration is a half. */
const GAPS = combine(combine('iterations', '-', 1), 'max', 1);
const PROGRESS = plus(0.5, combine(combine('iteration', '-', times(combine('iterations', '-', 1), 0.5)), '/', GAPS));

/** `easiest` at rank 0, `hardest` at rank 1, and in proportion between. */
export function byRank(easiest: Amount, hardest: Amount): Amount {
  return { formula: interpolate(easiest, hardest, 'rank') };
}

/** A new random number from `low` to `high`, each time that it is used. */
export function randomly(low: number, high: number): Amount {
  return { formula: interpolate(low, high, 'rand') };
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
  const location = 'The pattern shot()';
  return {
    commands: [
      { kind: 'shotSpeed', location, to: { basis: 'absolute', amount: times(formulaOf(speed), SPEED_SCALE) } },
      { kind: 'shotDirection', location, to: { basis: 'absolute', amount: HEADING } },
      { kind: 'fire', location, look, script: does },
    ],
  };
}

/** Does nothing for some ticks. */
export function pause(ticks: Amount): Pattern {
  return { commands: [{ kind: 'wait', location: 'The pattern pause()', ticks: formulaOf(ticks) }] };
}

/** One pattern after another. Without a `pause` between them, they happen in the same tick. */
export function sequence(...patterns: Pattern[]): Pattern {
  return { commands: patterns.flatMap(({ commands }) => commands) };
}

/** A pattern `count` times, and at least once, with a pause after each. */
export function volley(count: Amount, ticks: Amount, pattern: Pattern): Pattern {
  return repeat('volley', count, ...sequence(pattern, pause(ticks)).commands);
}

/** A pattern for ever, with a pause after each time. */
export function every(ticks: Amount, pattern: Pattern): Pattern {
  return repeat('every', FOR_EVER, ...sequence(pattern, pause(ticks)).commands);
}

/** Points a pattern at where the target is as it begins. */
export function aimed(pattern: Pattern): Pattern {
  return { commands: [call('aimed', pattern, 'aim')] };
}

/** Turns a pattern clockwise from the heading. */
export function angled(degrees: Amount, pattern: Pattern): Pattern {
  return { commands: [call('angled', pattern, plus(HEADING, formulaOf(degrees)))] };
}

/** A fan of `count` copies, `spread` degrees from the first to the last, about the heading. */
export function nWay(count: Amount, spread: Amount, pattern: Pattern): Pattern {
  return repeat('nWay', count, call('nWay', pattern, plus(HEADING, times(formulaOf(spread), plus(PROGRESS, -0.5)))));
}

/** `count` copies, evenly all round, the first along the heading. */
export function ring(count: Amount, pattern: Pattern): Pattern {
  return repeat(
    'ring',
    count,
    call('ring', pattern, plus(HEADING, combine(times('iteration', 360), '/', 'iterations'))),
  );
}

/** `count` copies at once, from the pattern's own speeds up to `fastest` times them. */
export function layered(count: Amount, fastest: Amount, pattern: Pattern): Pattern {
  return repeat(
    'layered',
    count,
    call('layered', pattern, HEADING, times(SPEED_SCALE, interpolate(1, fastest, combine('iteration', '/', GAPS)))),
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
  const heading = plus(HEADING, times('iteration', formulaOf(turn)));
  return repeat('spiral', count, call('spiral', pattern, heading), ...pause(ticks).commands);
}

/** For a bullet: turns by `degrees` each tick, for some ticks. What follows does not wait for it. */
export function curve(degrees: Amount, ticks: Amount): Pattern {
  return change('curve', 'direction', 'sequence', formulaOf(degrees), ticks);
}

/** For a bullet: reaches a speed over some ticks. What follows does not wait for it. */
export function reachSpeed(speed: Amount, ticks: Amount): Pattern {
  return change('reachSpeed', 'speed', 'absolute', formulaOf(speed), ticks);
}

/**
 * For a bullet: adds a wind, in pixels a tick, which reaches full strength over some ticks. What follows does not wait
 * for it.
 */
export function wind(x: Amount, y: Amount, ticks: Amount): Pattern {
  return sequence(
    change('wind', 'pushX', 'absolute', formulaOf(x), ticks),
    change('wind', 'pushY', 'absolute', formulaOf(y), ticks),
  );
}

/** For a bullet: after some ticks, fires a pattern in its own direction and is gone. */
export function split(ticks: Amount, pattern: Pattern): Pattern {
  const vanish: Command = { kind: 'vanish', location: 'The pattern split()' };
  return { commands: [...pause(ticks).commands, call('split', pattern, 'direction', 1), vanish] };
}

/** For a bullet: turns towards the target by at most `degrees` a tick, and gives up after some ticks. */
export function homing(degrees: Amount, ticks: Amount): Pattern {
  const sharpest = times(formulaOf(degrees), HOMING_INTERVAL);
  const turn = combine(combine('turnToAim', 'min', sharpest), 'max', times(sharpest, -1));
  const turns = { formula: combine(formulaOf(ticks), '/', HOMING_INTERVAL) };
  return volley(turns, HOMING_INTERVAL, change('homing', 'direction', 'relative', turn, HOMING_INTERVAL));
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
const OPENING_TICKS = 30;

/** Bullets that open out, and then circle a centre which flies along the heading. */
export function orbit({ count, radius, spin, speed, look = 0 }: Orbit): Pattern {
  // Each bullet's own motion is the circle, and its push is the motion of the centre.
  const centreSpeed = times(formulaOf(speed), SPEED_SCALE);
  const script = sequence(
    change('orbit', 'pushX', 'absolute', combine(centreSpeed, 'timesSine', HEADING), 0),
    change('orbit', 'pushY', 'absolute', combine(centreSpeed, 'timesSine', plus(HEADING, -90)), 0),
    pause(OPENING_TICKS - 1),
    change('orbit', 'direction', 'relative', Math.sign(spin) * 90 + spin / 2, 0),
    reachSpeed((Math.abs(spin) * Math.PI * radius) / 180, 0),
    pause(1),
    curve(spin, FOR_EVER),
  );
  const location = 'The pattern orbit()';
  const outwards = plus(HEADING, combine(times('iteration', 360), '/', 'iterations'));
  return repeat(
    'orbit',
    count,
    { kind: 'shotSpeed', location, to: { basis: 'absolute', amount: radius / OPENING_TICKS } },
    { kind: 'shotDirection', location, to: { basis: 'absolute', amount: outwards } },
    { kind: 'fire', location, look, script },
  );
}
