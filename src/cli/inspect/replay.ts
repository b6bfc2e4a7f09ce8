import { formatOf, readChallenge } from '../../core/replay/format.ts';
import { hasInputs } from '../../core/replay/has-inputs.ts';
import type { Report } from '../report.ts';

/** Describes a replay from its header. It is not played, so this works without its game. */
export function inspectReplay(text: string, asJson = false): Report {
  const replay = readChallenge(text);
  const { mode, revision, seed, options, tuning, save } = replay.conditions;
  const { ticks, score, outcome } = replay.result;
  return {
    kind: hasInputs(replay) ? 'replay' : 'challenge without inputs',
    format: formatOf(replay),
    game: replay.game,
    mode,
    revision,
    seed,
    ticks,
    score,
    outcome,
    ...(replay.by ? { by: replay.by } : {}),
    speed: replay.speed ?? 100,
    options,
    tuning,
    ...(save && { save: asJson ? save : JSON.stringify(save) }),
    players: replay.players,
    channels: replay.channels,
    ...(hasInputs(replay) ? { changes: replay.tape.starts.length, checks: replay.checks.length } : {}),
  };
}
