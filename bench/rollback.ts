// What a rollback costs, and what a match sends. Both are measured in Node, with no real network.
import { allBots, type Game, type Mode, playOut, Run, type RunOptions, randomPlayer, TICKS_PER_SECOND } from 'oraksil';
import { bots } from 'oraksil/games';
import { simulateMatch } from 'oraksil/net';
import { type InputLog, rowAt } from '../src/core/internal/input-log.ts';
import { Rollback } from '../src/net/match/rollback.ts';
import { SeatInputs } from '../src/net/match/seat-inputs.ts';
import { atMost, type Figure, noted, quantile } from './figure.ts';

const LATE_TICKS = 8;
const MINUTE = 60 * TICKS_PER_SECOND;
const ROUNDS = 300;
const { shooter } = bots;

/** A match of two in which the second seat's inputs come eight ticks late, and every prediction is wrong. */
class LateMatch {
  readonly rollback: Rollback;

  private readonly seats = [new SeatInputs(), new SeatInputs()] as const;
  private readonly log: InputLog;

  constructor({ game, conditions, inputLog }: Run, from: number) {
    this.log = inputLog;
    this.rollback = new Rollback(new Run(game, conditions), this.seats, () => undefined);
    for (let tick = 1; tick <= from; tick++) for (const seat of [0, 1] as const) this.confirm(seat, tick);
    this.rollback.jumpTo(from);
    for (let ahead = 1; ahead < LATE_TICKS; ahead++) this.predict();
  }

  /** Plays one more tick, and gives the milliseconds of the rollback that follows. */
  timeRollback(): number {
    const { run, counts } = this.rollback;
    const { replayedTicks } = counts;
    this.predict();
    this.confirm(1, run.now - LATE_TICKS + 1);
    const began = performance.now();
    this.rollback.correct();
    const ms = performance.now() - began;
    if (counts.replayedTicks - replayedTicks !== LATE_TICKS) throw new Error('That was no eight-tick rollback.');
    return ms;
  }

  private codesOf(seat: number, tick: number): number[] {
    const channels = Object.keys(this.rollback.run.channels).length;
    const row = rowAt(this.log, tick);
    return Array.from({ length: channels }, (_, channel) => row[seat * channels + channel] ?? 0);
  }

  private confirm(seat: 0 | 1, tick: number): void {
    this.seats[seat].confirm(tick, this.codesOf(seat, tick));
  }

  /** The prediction has the right steering, so that the crane lives, and the focus button wrong. */
  private predict(): void {
    const { run } = this.rollback;
    const focus = Object.keys(run.channels).indexOf('focus');
    const codes = this.codesOf(1, run.now + 1);
    this.confirm(0, run.now + 1);
    this.seats[1].choose(run.now + 1, codes.with(focus, Number(!codes[focus])));
    this.rollback.step();
  }
}

function bulletsIn({ state }: Run): number {
  const { bullets, scripted } = state as Record<string, { count: number }>;
  return (bullets?.count ?? 0) + (scripted?.count ?? 0);
}

function busiestFigures(): Figure[] {
  const run = new Run(shooter.game, { mode: 'duo', seed: 1, options: { difficulty: 'hard' } } as RunOptions);
  const player = allBots(run, shooter);
  const bullets: number[] = [];
  while (!run.over) {
    run.step(...player());
    bullets.push(bulletsIn(run));
  }
  const most = Math.max(...bullets);
  const match = new LateMatch(run, bullets.indexOf(most) - ROUNDS);
  const times = Array.from({ length: ROUNDS + TICKS_PER_SECOND / 2 }, () => match.timeRollback()).slice(
    -TICKS_PER_SECOND,
  );
  return [
    noted('bullets at the busiest moment of duo', most),
    atMost('an eight-tick rollback in that second, median, ms', quantile(times, 0.5), 4),
    noted('the slowest in that second, ms', Math.max(...times)),
  ];
}

/**
 * The campaign is over in ten minutes, so here its first wave is put off for ever, while both cranes fly and fire at random.
 * Two matches take turns, so that the machine's changes of speed fall on both.
 */
function hourFigures(): Figure[] {
  const duo = shooter.game.modes.duo as Mode;
  const step: Mode['step'] = (state, tick) => duo.step?.(Object.assign(state, { sectionTicks: 1 }), tick);
  const run = new Run({ ...shooter.game, modes: { duo: { ...duo, step } } } as Game, { mode: 'duo' });
  playOut(run, randomPlayer(run), 61 * MINUTE);
  const matches = [new LateMatch(run, MINUTE), new LateMatch(run, 60 * MINUTE)];
  const rounds = Array.from({ length: 4 * ROUNDS }, () => matches.map((match) => match.timeRollback())).slice(ROUNDS);
  const [first = 0, last = 0] = [0, 1].map((which) =>
    quantile(
      rounds.map((times) => times[which] ?? 0),
      0.5,
    ),
  );
  return [
    noted('a rollback after a minute, ms', first),
    atMost('the same after an hour, times that', last / first, 1.1),
  ];
}

function trafficFigures(): Figure[] {
  const matches = [
    ['duo', bots.shooter, 'duo', 2],
    ['versus for four', bots.maze, 'versus', 4],
    ['a race of eight', bots.racer, 'arcade', 8],
  ] as const;
  return matches.map(([name, bot, mode, players]) => {
    const network = { latencyMs: 80, jitterMs: 20, ticks: MINUTE };
    const { bytesPerSecond } = simulateMatch(bot.game, { bot, mode, players, ...network });
    return atMost(`${name}, sent and received by one player, kB/s`, bytesPerSecond / 1000, 3);
  });
}

export function rollbackFigures(): Figure[] {
  return [...busiestFigures(), ...hourFigures(), ...trafficFigures()];
}
