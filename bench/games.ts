import { getHeapStatistics } from 'node:v8';
import {
  type Bot,
  botPlayer,
  openReplay,
  playOut,
  type Replay,
  Run,
  readReplay,
  replayOf,
  TICKS_PER_SECOND,
  verifyReplay,
  writeReplay,
} from 'oraksil';
import type { View } from 'oraksil/browser';
import { bots } from 'oraksil/games';
import { GameLoop } from '../dist/browser/game-loop.js';
import { atLeast, atMost, type Figure, noted, quantile } from './figure.ts';

const MINUTE = 60 * TICKS_PER_SECOND;
const KILOBYTE = 1000;

function timed(work: () => unknown): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The bot's longest run of the first three seeds, up to ten minutes. */
function longRun(bot: Bot, mode: string): Replay {
  let longest = new Run(bot.game, { mode });
  for (let seed = 1; seed <= 3 && longest.now < 10 * MINUTE; seed++) {
    const run = new Run(bot.game, { mode, seed });
    playOut(run, botPlayer(run, bot), 10 * MINUTE);
    if (run.now > longest.now) longest = run;
  }
  return replayOf(longest);
}

function replayFigures(bot: Bot, mode: string): Figure[] {
  const { game } = bot;
  const replay = longRun(bot, mode);
  const text = writeReplay(replay);
  const { ticks } = replay.result;
  const verify = (): void => {
    if (!verifyReplay(game, readReplay(text)).verified) throw new Error(`${game.id} ${mode} did not verify.`);
  };
  const verifyMs = quantile(
    [1, 2, 3].map(() => timed(verify)),
    0.5,
  );
  const played = openReplay(game, replay);
  const tickMs = Float64Array.from({ length: ticks }, () => timed(() => played.advance()));
  const { run } = verifyReplay(game, replay);
  // Strides of the golden ratio land all over the run, backwards and forwards.
  const seekMs = Array.from({ length: 100 }, (_, seek) => timed(() => run.seek(((seek * 0.618) % 1) * ticks)));
  const title = `${game.id} ${mode}`;
  return [
    noted(`${title}: the run measured, minutes`, ticks / MINUTE),
    atLeast(`${title}: verify, times real time`, ((ticks / TICKS_PER_SECOND) * 1000) / verifyMs, 500),
    atMost(`${title}: 99.9th percentile tick, ms`, quantile(tickMs, 0.999), 2),
    atMost(`${title}: slowest of 100 seeks, ms`, Math.max(...seekMs), 100),
  ];
}

function heapAfterCollecting(): number {
  for (let pass = 0; pass < 3; pass++) (gc as () => void)();
  return getHeapStatistics().used_heap_size;
}

/** Plays and draws for half an hour, and then restarts 200 times. */
async function heapFigure(bot: Bot): Promise<Figure> {
  const { view } = (await import(`../dist/games/${bot.game.id}/view.js`)) as { view: View };
  const loop = new GameLoop(view, new Run(bot.game));
  let seed = 0;
  const restart = (): void => {
    loop.load(new Run(bot.game, { seed: ++seed }));
    loop.player = botPlayer(loop.run, bot);
  };
  const play = (minutes: number, restarts: number): number => {
    restart();
    for (let tick = 0; tick < minutes * MINUTE + restarts * 30; tick++) {
      if (loop.run.over || (tick >= minutes * MINUTE && tick % 30 === 0)) restart();
      loop.tick();
      if (tick % 10 === 0) loop.frame();
    }
    return heapAfterCollecting();
  };
  const warm = play(10, 20);
  return atMost(
    `${bot.game.id}: heap growth over 30 minutes and 200 restarts, kB`,
    (play(30, 200) - warm) / KILOBYTE,
    500,
  );
}

/** What a tick allocates for each extra bullet: the difference between a large swarm and a small one. */
async function allocationFigure(event: 'step' | 'bulletml'): Promise<Figure> {
  const entries = await import('./contenders/oraksil-rules.ts');
  const bytesATick = async (count: number): Promise<number> => {
    const { reset, tick } = await entries[event](count);
    const samples = Array.from({ length: 41 }, () => {
      reset();
      const before = heapAfterCollecting();
      for (let ticks = 0; ticks < 30; ticks++) tick();
      return (getHeapStatistics().used_heap_size - before) / 30;
    });
    return quantile(samples.slice(20), 0.5);
  };
  // The smallest object takes twelve bytes, so less than one means that no bullet allocates.
  return atMost(
    `${event}: bytes allocated for each bullet in a tick`,
    ((await bytesATick(10_000)) - (await bytesATick(1000))) / 9000,
    1,
  );
}

export async function gameFigures(): Promise<Figure[]> {
  const figures = Object.values(bots).flatMap((bot) =>
    Object.keys(bot.game.modes).flatMap((mode) => replayFigures(bot, mode)),
  );
  for (const bot of Object.values(bots)) figures.push(await heapFigure(bot));
  return [...figures, await allocationFigure('step'), await allocationFigure('bulletml')];
}
