import { type SimulationResult, simulateMatch } from 'oraksil/net';
import { resolveConditions } from '../../core/play/conditions.ts';
import { PLAYERS_OPTION } from '../../core/play/seats.ts';
import { firstSharedMode, isRaceMode } from '../../net/setup.ts';
import { findGame } from '../../server/find-game.ts';
import { withProgress } from '../progress.ts';
import { printReport } from '../report.ts';
import type { CheckFlags } from './check.ts';

export interface NetworkFlags extends CheckFlags {
  readonly latency?: number;
  readonly jitter?: number;
}

/** `oraksil check --latency`: bots play each seed over a simulated network, and must all end on the replay's state. */
export async function networkCommand(name: string, flags: NetworkFlags): Promise<void> {
  const { seeds, latency = 0, jitter = 0, json } = flags;
  const { game, bot } = await findGame(name);
  const mode = flags.mode ?? firstSharedMode(game) ?? game.defaultMode;
  const { [PLAYERS_OPTION]: players, ...options } = flags.option ?? {};
  resolveConditions(game, { mode, options: flags.option });
  const results: SimulationResult[] = [];
  withProgress('Playing', seeds.length, (reached) => {
    for (const seed of seeds) {
      const network = { latencyMs: latency, jitterMs: jitter, players: players ? Number(players) : undefined };
      reached(results.push(simulateMatch(game, { bot, mode, options, seed, ...network })));
    }
  });
  const sum = (field: 'ticks' | 'rollbacks' | 'desyncs'): number =>
    results.reduce((total, result) => total + result[field], 0);
  const failed = results.flatMap(({ desyncs, desyncTick }, index) =>
    desyncs > 0 ? [{ seed: seeds[index], tick: desyncTick }] : [],
  );
  const described = failed.map(({ seed, tick }) => `seed ${seed}${tick === undefined ? '' : ` at tick ${tick}`}`);
  printReport(
    {
      game: game.id,
      mode,
      options: flags.option,
      race: isRaceMode(game, mode),
      latency,
      jitter,
      matches: seeds.length,
      ticks: sum('ticks'),
      rollbacks: sum('rollbacks'),
      longestRollback: Math.max(...results.map((result) => result.longestRollback)),
      bytesPerSecond: Math.max(...results.map((result) => result.bytesPerSecond)),
      desyncs: sum('desyncs'),
      failed: json ? failed : described,
    },
    json,
  );
  if (failed.length > 0) process.exitCode = 1;
}
