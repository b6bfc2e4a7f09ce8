import { Mistake, type Run, readReplay } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { loadPainter } from '../../browser/painter/load.ts';
import type { Painter } from '../../browser/painter/painter.ts';
import type { SliceOptions } from '../../browser/slices.ts';
import { readChallenge } from '../../core/replay/format.ts';
import { hasInputs } from '../../core/replay/replay.ts';
import { runsOf } from '../keeping/boards.ts';
import type { KeptRun } from '../keeping/kept-run.ts';
import { HOME } from '../routes.ts';
import { type Intent, type Shell, useShell } from '../shell.ts';
import { Button, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { downloadReplay } from '../widgets/download.ts';
import { Link } from '../widgets/link.tsx';
import { Waiting } from '../widgets/waiting.tsx';
import { Complaint, messageOf } from '../words/phrases.ts';
import { type Course, hasFixedSeed, isAsWished, raceAgainst, refuseLocked, wishesOf } from './course.ts';
import { freshRun, Play } from './play.tsx';
import { verifiedRun } from './verified-run.ts';

type Opening =
  | { readonly painter: Painter; readonly course: Course; readonly run: Run; readonly resumed?: KeptRun }
  | { readonly unresumable: KeptRun; readonly error: unknown };

/** The run that a player would expect to find here: the one asked for, or else their last of this kind, if unfinished. */
function runToResume(shell: Shell, view: View, course: Course, intent: Intent | undefined): KeptRun | undefined {
  const runs = runsOf(view.game.id, shell.vault.runs);
  if (typeof intent === 'object') {
    const asked = runs.find(({ id }) => id === intent.resume);
    if (!asked) throw new Complaint(shell.words.noSuchRun);
    return asked;
  }
  const wishes = course.wishes();
  const last = intent ? undefined : runs.find(({ claim }) => isAsWished(view, claim.conditions, wishes));
  return last?.open ? last : undefined;
}

/** The course that an unfinished run was started on. A rival that does not verify is left out. */
async function courseOf(
  shell: Shell,
  view: View,
  kept: KeptRun,
  asked: Course,
  slices: SliceOptions<number>,
): Promise<Course> {
  try {
    const rival = kept.rival === undefined ? undefined : readChallenge(kept.rival);
    if (rival && hasInputs(rival)) await verifiedRun(shell, view, rival, slices);
    if (rival?.game === view.game.id && isAsWished(view, rival.conditions, kept.claim.conditions))
      return raceAgainst(rival);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
  }
  const { seed } = kept.claim.conditions;
  return hasFixedSeed(kept) ? { wishes: () => ({ ...asked.wishes(), seed }), isSeedFixed: true } : asked;
}

function Unresumable({ kept, error }: { kept: KeptRun; error: unknown }): VNode {
  const shell = useShell();
  const { words } = shell;
  return (
    <main class="hall">
      <Card title={words.cannotResume} isPage onBack={() => shell.go(HOME)}>
        <p role="alert">{messageOf(error, words)}</p>
        <p class="note">{words.stillKept}</p>
        <PrimaryButton onPress={() => shell.arrive('start')}>{words.startNewRun}</PrimaryButton>
        <div class="row">
          <Button onPress={() => downloadReplay(readReplay(kept.replay))}>{words.saveFile}</Button>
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

/** Fetches the painter and readies the first run, so that a mistake in either shows as a message. */
export function PreparedPlay({ view, course, intent }: PreparedPlayProps): VNode {
  const shell = useShell();
  const prepare = async (signal: AbortSignal, onProgress: (share: number) => void): Promise<Opening> => {
    const kept = runToResume(shell, view, course, intent);
    const painter = await loadPainter();
    if (!kept) {
      // A friend's challenge may be on a level that is still locked here.
      if (!course.rival) refuseLocked(shell, view, course.wishes());
      return { painter, course, run: freshRun(view, course) };
    }
    try {
      const run = await verifiedRun(shell, view, readReplay(kept.replay), { signal, onProgress }, kept);
      return { painter, run, resumed: kept, course: await courseOf(shell, view, kept, course, { signal, onProgress }) };
    } catch (error) {
      return { unresumable: kept, error };
    }
  };
  return (
    <Waiting work={prepare}>
      {(opening) =>
        'run' in opening ? (
          <Play view={view} {...opening} startsAtOnce={intent !== undefined} />
        ) : (
          <Unresumable kept={opening.unresumable} error={opening.error} />
        )
      }
    </Waiting>
  );
}

export function PlayRoute({ view, query }: { view: View; query: URLSearchParams }): VNode {
  const shell = useShell();
  const course = { wishes: () => wishesOf(shell, view, query), isSeedFixed: Boolean(query.get('seed')) };
  return <PreparedPlay view={view} course={course} intent={shell.intent} />;
}
