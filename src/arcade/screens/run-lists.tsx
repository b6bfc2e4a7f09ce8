import type { View } from 'oraksil/browser';
import type { ComponentChildren, VNode } from 'preact';
import { hashOf } from '../routes.ts';
import { sendRuns, shouldSend } from '../shared-boards/sending.ts';
import { useShell } from '../shell.ts';
import { runsOf, unfinishedRunsOf } from '../storage/boards.ts';
import type { SavedRun } from '../storage/saved-run.ts';
import { Button } from '../widgets/buttons.tsx';
import { Link } from '../widgets/link.tsx';
import { Panel } from '../widgets/page.tsx';
import { ResumeLink } from '../widgets/resume-link.tsx';
import { Tags } from '../widgets/tags.tsx';
import { dayText } from '../words/dates.ts';
import { scoreText, timeText } from '../words/phrases.ts';

/** A longer list shows this many, and says how many more there are. */
const MOST_LISTED = 100;

interface RunListProps {
  readonly view: View;
  readonly runs: readonly SavedRun[];
  readonly isRanked?: boolean;
  actions?(run: SavedRun): ComponentChildren;
}

export function RunList({ view, runs, isRanked = false, actions }: RunListProps): VNode {
  const { words, language } = useShell();
  if (runs.length === 0) return <p class="note">{words.noRuns}</p>;
  return (
    <ol class="runs">
      {runs.slice(0, MOST_LISTED).map((run, index) => {
        const { id, at, open, claim } = run;
        return (
          <li key={id}>
            <Link to={hashOf('run', id)}>
              {isRanked && <span class="rank">{index + 1}.</span>}
              <b class="figure">{scoreText(claim.result.score)}</b>
              {(!isRanked || claim.speed) && <Tags view={view} run={claim} playedAt={at} />}
              <span class="note">
                {open && `${words.outcomes.playing} · `}
                {timeText(claim.result.ticks)} · {dayText(at, language)}
              </span>
            </Link>
            {actions && <div class="row">{actions(run)}</div>}
          </li>
        );
      })}
      {runs.length > MOST_LISTED && <li class="note">{words.andMore(runs.length - MOST_LISTED)}</li>}
    </ol>
  );
}

export function UnfinishedRuns({ view }: { view: View }): VNode | null {
  const shell = useShell();
  const { words, saves } = shell;
  const giveUp = (run: SavedRun): void => {
    saves.giveUp({ ...run, unsent: shouldSend(shell, view.game, run.claim) });
    sendRuns(shell);
  };
  const runs = unfinishedRunsOf(view.game.id, saves.runs);
  if (runs.length === 0) return null;
  const actions = (run: SavedRun): VNode => (
    <>
      <ResumeLink run={run} />
      <Button onPress={() => giveUp(run)}>{words.giveUp}</Button>
    </>
  );
  return (
    <Panel title={words.unfinishedRuns}>
      <RunList view={view} runs={runs} actions={actions} />
    </Panel>
  );
}

/** Runs that do not play out as they claim, or that this version cannot play. They stay until they are deleted here. */
export function UnverifiedRuns({ view }: { view: View }): VNode | null {
  const { words, saves, checker } = useShell();
  const waiting = new Set(checker.uncheckedRunsOf(view.game.id));
  const runs = runsOf(view.game.id, saves.runs).filter((run) => !run.verified && !waiting.has(run));
  if (runs.length === 0) return null;
  return (
    <Panel title={words.unverifiedRuns}>
      <details>
        <summary>{words.unverifiedRunsNote(runs.length)}</summary>
        <RunList view={view} runs={runs} />
        <Button onPress={() => saves.remove(runs)}>{words.deleteRuns(runs.length)}</Button>
      </details>
    </Panel>
  );
}
