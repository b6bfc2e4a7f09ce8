import { boardOf, type Game, GameError, medalCount, type Replay, readReplay, whyUnranked } from 'oraksil';
import { finish } from '../../core/finish.ts';
import { MEDALS } from '../../core/ranking.ts';
import { LONGEST_TEXT } from '../../core/replay/envelope.ts';
import { verifyInSteps } from '../../core/replay/verify.ts';
import { builtIn, type Found, findGame } from '../../server/find-game.ts';
import { readLinkOrFile } from '../files.ts';
import { withProgress } from '../progress.ts';
import { printable, printReport, type Report } from '../report.ts';
import { summaryOf } from '../summary.ts';

interface VerifyFlags {
  readonly game?: string;
  readonly json?: boolean;
}

async function gameOf(replay: Replay, flags: VerifyFlags): Promise<Found> {
  if (flags.game) return findGame(flags.game);
  return builtIn(replay.game).catch((error: Error) => {
    throw new GameError(`${error.message} For a game of your own, add --game with the path of its rules.`);
  });
}

function rankingOf(game: Game, replay: Replay, isVerified: boolean): Report {
  const notRankedBecause = isVerified ? whyUnranked(game, replay) : 'notVerified';
  if (notRankedBecause) return { ranked: false, notRankedBecause };
  return { ranked: true, board: boardOf(game, replay) ?? '', medal: MEDALS[medalCount(game, replay) - 1] ?? 'none' };
}

async function verifyOne(source: string, flags: VerifyFlags): Promise<Report> {
  const replay = readReplay(await readLinkOrFile(source, LONGEST_TEXT));
  const { game } = await gameOf(replay, flags);
  const steps = verifyInSteps(game, replay);
  const { verified, divergedAtSecond, run } = withProgress('Verifying', 1, (reached) => finish(steps, reached));
  const verdict = { verified, ...(divergedAtSecond && { divergedAtSecond }) };
  const { revision, options, tuning } = run.conditions;
  const conditions = { revision, options, tuning, speed: replay.speed ?? 100 };
  return { ...summaryOf(run), ...conditions, ...verdict, ...rankingOf(game, replay, verified) };
}

/** One unreadable source does not stop the rest. The exit code is that of the worst. */
export async function verifyCommand(sources: readonly string[], flags: VerifyFlags): Promise<void> {
  let worst = 0;
  for (const source of sources) {
    const name = source.length > 80 && !flags.json ? `${source.slice(0, 79)}…` : source;
    try {
      const report = await verifyOne(source, flags);
      printReport(sources.length > 1 ? { source: name, ...report } : report, flags.json);
      worst = Math.max(worst, report.verified ? 0 : 1);
    } catch (error) {
      if (!(error instanceof GameError) || sources.length === 1) throw error;
      if (flags.json) printReport({ source, verified: false, error: error.message }, true);
      else console.error(printable(`${name}: ${error.message}`));
      worst = 2;
    }
    if (sources.length > 1 && !flags.json) console.log();
  }
  process.exitCode = worst;
}
