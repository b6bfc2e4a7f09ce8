import { GameError, type Run, readReplay } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { loadRenderer } from '../../browser/renderer/load.ts';
import type { Renderer } from '../../browser/renderer/renderer.ts';
import { inSlices, type SliceOptions } from '../../browser/slices.ts';
import { readChallenge } from '../../core/replay/format.ts';
import { hasInputs } from '../../core/replay/has-inputs.ts';
import { RunMissions } from '../missions/run-missions.ts';
import { HOME } from '../routes.ts';
import { type Intent, type Shell, useShell } from '../shell.ts';
import { runsOf } from '../storage/boards.ts';
import { hasFixedSeed } from '../storage/daily.ts';
import { type GameSave, savesOf } from '../storage/game-saves.ts';
import type { SavedRun } from '../storage/saved-run.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { downloadReplay } from '../widgets/download.ts';
import { Link } from '../widgets/link.tsx';
import { Waiting } from '../widgets/waiting.tsx';
import { messageOf, TranslatedError } from '../words/phrases.ts';
import { type Course, checkUnlocked, matchesRunOptions, raceAgainst, runOptionsOf } from './course.ts';
import { freshRun, Play } from './play.tsx';
import { ContinueCard, UnfitSaveCard } from './save-cards.tsx';
import { verifiedRun } from './verified-run.ts';

type PreparedRun =
  | {
      readonly renderer: Renderer;
      readonly course: Course;
      readonly run: Run;
      readonly resumed?: SavedRun;
      readonly missions?: RunMissions;
    }
  | { readonly unresumable: SavedRun; readonly error: unknown }
  | { readonly offered: GameSave }
  | { readonly unfit: GameSave; readonly error: unknown };

/** The run that a player would expect to find here: the one asked for, or else their last of this kind, if unfinished. */
function runToResume(shell: Shell, view: View, course: Course, intent: Intent | undefined): SavedRun | undefined {
  const runs = runsOf(view.game.id, shell.saves.runs);
  if (typeof intent === 'object' && 'resume' in intent) {
    const asked = runs.find(({ id }) => id === intent.resume);
    if (!asked) throw new TranslatedError(shell.words.noSuchRun);
    return asked;
  }
  const runOptions = course.runOptions();
  const last = intent ? undefined : runs.find(({ claim }) => matchesRunOptions(view, claim.conditions, runOptions));
  return last?.open ? last : undefined;
}

/** The course that an unfinished run was started on. A rival that does not verify is left out. */
async function courseOf(
  shell: Shell,
  view: View,
  saved: SavedRun,
  asked: Course,
  slices: SliceOptions<number>,
): Promise<Course> {
  try {
    const rival = saved.rival === undefined ? undefined : readChallenge(saved.rival);
    if (rival && hasInputs(rival)) await verifiedRun(shell, view, rival, slices);
    if (rival?.game === view.game.id && matchesRunOptions(view, rival.conditions, saved.claim.conditions))
      return raceAgainst(rival);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
  }
  const { seed } = saved.claim.conditions;
  return hasFixedSeed(saved) ? { runOptions: () => ({ ...asked.runOptions(), seed }), isSeedFixed: true } : asked;
}

function Unresumable({ saved, error }: { saved: SavedRun; error: unknown }): VNode {
  const shell = useShell();
  const { words } = shell;
  return (
    <main class="backdrop">
      <Card title={words.cannotResume} isPage onBack={() => shell.go(HOME)}>
        <p role="alert">{messageOf(error, words)}</p>
        <p class="note">{words.stillSaved}</p>
        <PrimaryButton onPress={() => shell.arrive('start')}>{words.startNewRun}</PrimaryButton>
        <div class="row">
          <Button onPress={() => downloadReplay(readReplay(saved.replay))}>{words.saveFile}</Button>
          <Link class="button small" to={HOME}>
            {words.home}
          </Link>
        </div>
      </Card>
    </main>
  );
}

interface PreparedPlayProps {
  readonly view: View;
  readonly course: Course;
  readonly intent: Intent | undefined;
}

/** A new run, unless the player has a save and has not yet said whether to go on from it. */
function newRun(shell: Shell, { view, course, intent }: PreparedPlayProps, renderer: Renderer): PreparedRun {
  if (typeof intent === 'object' && 'continueFrom' in intent) {
    try {
      return { renderer, course, run: freshRun(view, course, intent.continueFrom.save) };
    } catch (error) {
      return { unfit: intent.continueFrom, error };
    }
  }
  const [offered] = savesOf(shell.saves.gameSaves, view.game.id, course.runOptions().mode);
  if (offered && !course.rival && intent !== 'newGame') return { offered };
  return { renderer, course, run: freshRun(view, course) };
}

/** Fetches the renderer and prepares the first run, so that an error in either shows as a message. */
export function PreparedPlay({ view, course, intent }: PreparedPlayProps): VNode {
  const shell = useShell();
  const prepare = async (signal: AbortSignal, onProgress: (progress: number) => void): Promise<PreparedRun> => {
    const saved = runToResume(shell, view, course, intent);
    const renderer = await loadRenderer();
    if (!saved) {
      // A friend's challenge may be on a level that is still locked here.
      if (!course.rival) checkUnlocked(shell, view, course.runOptions());
      return newRun(shell, { view, course, intent }, renderer);
    }
    try {
      const run = await verifiedRun(shell, view, readReplay(saved.replay), { signal, onProgress }, saved);
      const missions = new RunMissions(shell, view, run, saved.rival !== undefined);
      await inSlices(missions.countPast(), { signal, onProgress });
      return {
        renderer,
        run,
        missions,
        resumed: saved,
        course: await courseOf(shell, view, saved, course, { signal, onProgress }),
      };
    } catch (error) {
      return { unresumable: saved, error };
    }
  };
  return (
    <Waiting work={prepare}>
      {(prepared) => {
        if ('run' in prepared) return <Play view={view} {...prepared} startsAtOnce={intent !== undefined} />;
        if ('offered' in prepared) return <ContinueCard view={view} entry={prepared.offered} />;
        if ('unfit' in prepared) return <UnfitSaveCard entry={prepared.unfit} error={prepared.error} />;
        return <Unresumable saved={prepared.unresumable} error={prepared.error} />;
      }}
    </Waiting>
  );
}

export function PlayRoute({ view, query }: { view: View; query: URLSearchParams }): VNode {
  const shell = useShell();
  const course = { runOptions: () => runOptionsOf(shell, view, query), isSeedFixed: Boolean(query.get('seed')) };
  return <PreparedPlay view={view} course={course} intent={shell.intent} />;
}
