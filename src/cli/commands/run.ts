import {
  allBots,
  idlePlayer,
  modelPlayer,
  type Player,
  type PlayerModelName,
  playOut,
  Run,
  randomPlayer,
  replayOf,
  TICKS_PER_SECOND,
  writeReplay,
} from 'oraksil';
import { botOf, type Found, findGame } from '../../server/find-game.ts';
import { writeOut } from '../files.ts';
import { withProgress } from '../progress.ts';
import { printReport } from '../report.ts';
import { readSaveFile } from '../save-file.ts';
import { summaryOf } from '../summary.ts';

export interface RunFlags {
  readonly mode?: string;
  readonly seed: number;
  readonly option?: Record<string, string>;
  readonly player?: 'bot' | 'idle' | 'random' | PlayerModelName;
  readonly ticks: number;
  readonly record?: string;
  readonly save?: string;
  readonly writeSave?: string;
  readonly json?: boolean;
}

function makePlayer(run: Run, found: Found, player: RunFlags['player'] = found.bot ? 'bot' : 'random'): Player {
  if (player === 'idle') return idlePlayer();
  if (player === 'random') return randomPlayer(run);
  const bot = botOf(found, ', or use --player random');
  return player === 'bot' ? allBots(run, bot) : modelPlayer(run, bot, player);
}

export async function runCommand(name: string, flags: RunFlags): Promise<void> {
  const found = await findGame(name);
  const run = new Run(found.game, {
    mode: flags.mode,
    seed: flags.seed,
    options: flags.option,
    save: await readSaveFile(flags.save),
  });
  const player = makePlayer(run, found, flags.player);
  withProgress('Playing', flags.ticks, (reached) => {
    while (!run.over && run.now < flags.ticks) {
      playOut(run, player, Math.min(flags.ticks, run.now + TICKS_PER_SECOND));
      reached(run.now);
    }
  });
  if (flags.record) await writeOut(flags.record, `${writeReplay(replayOf(run))}\n`);
  if (flags.writeSave) await writeOut(flags.writeSave, `${JSON.stringify(run.save ?? null, null, 2)}\n`);
  printReport(summaryOf(run), flags.json);
}
