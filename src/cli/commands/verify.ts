import { Mistake, type Replay, readReplay, type Verdict } from 'oraksil';
import { finish } from '../../core/finish.ts';
import { LONGEST_TEXT } from '../../core/replay/envelope.ts';
import { verifyInSteps } from '../../core/replay/verify.ts';
import { readLinkOrFile } from '../files.ts';
import { builtIn, type Found, findGame } from '../find-game.ts';
import { withProgress } from '../progress.ts';
import { printable, printReport } from '../report.ts';
import { summaryOf } from '../summary.ts';

interface VerifyFlags {
  readonly game?: string;
  readonly json?: boolean;
}

async function gameOf(replay: Replay, flags: VerifyFlags): Promise<Found> {
  if (flags.game) return findGame(flags.game);
  return builtIn(replay.game).catch((error: Error) => {
    throw new Mistake(`${error.message} For a game of your own, add --game with the path of its rules.`);
  });
}

async function verifyOne(source: string, flags: VerifyFlags): Promise<Verdict> {
  const replay = readReplay(await readLinkOrFile(source, LONGEST_TEXT));
  const steps = verifyInSteps((await gameOf(replay, flags)).game, replay);
  return withProgress('Verifying', 1, (reached) => finish(steps, reached));
}

/** One unreadable source does not stop the rest. The exit code is that of the worst. */
export async function verifyCommand(sources: readonly string[], flags: VerifyFlags): Promise<void> {
  let worst = 0;
  for (const source of sources) {
    const name = source.length > 80 && !flags.json ? `${source.slice(0, 79)}…` : source;
    try {
      const { verified, divergedAtSecond, run } = await verifyOne(source, flags);
      const report = { ...summaryOf(run), verified, divergedAtSecond };
      printReport(sources.length > 1 ? { source: name, ...report } : report, flags.json);
      worst = Math.max(worst, verified ? 0 : 1);
    } catch (error) {
      if (!(error instanceof Mistake) || sources.length === 1) throw error;
      if (flags.json) printReport({ source, verified: false, error: error.message }, true);
      else console.error(printable(`${name}: ${error.message}`));
      worst = 2;
    }
    if (sources.length > 1 && !flags.json) console.log();
  }
  process.exitCode = worst;
}
