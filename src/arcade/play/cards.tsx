import { type Run, replayOf } from 'oraksil';
import type { VNode } from 'preact';
import type { Loading } from '../../browser/files/loading.ts';
import { describeError } from '../../core/errors.ts';
import { useCommand, useWhile } from '../hooks.ts';
import { MissionList } from '../missions/mission-list.tsx';
import { HOME, hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { unfinishedRunsOf } from '../storage/boards.ts';
import { Button, FullScreenButton, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { downloadReplay } from '../widgets/download.ts';
import { Emblem } from '../widgets/emblem.tsx';
import { Link } from '../widgets/link.tsx';
import { Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import { ControlGuide } from './control-guide.tsx';
import type { PlaySession } from './play-session.ts';
import { NewGameButton } from './save-cards.tsx';

export function ReadyCard({ session }: { session: PlaySession }): VNode {
  const shell = useShell();
  const { words } = shell;
  const { view } = session.game.loop;
  useCommand('start', () => session.play());
  useWhile(
    (signal) => {
      const onKey = (event: KeyboardEvent): void => {
        const isOnLink = event.target instanceof HTMLAnchorElement && /Enter|Space/.test(event.code);
        if (isOnLink || event.ctrlKey || event.metaKey || event.altKey || /^(Tab|Escape|Shift|F\d)/.test(event.code))
          return;
        event.preventDefault();
        // This press starts the run, and must not also be its first input.
        event.stopPropagation();
        shell.speaker.wake();
        session.play();
      };
      window.addEventListener('keydown', onKey, { signal, capture: true });
    },
    [session],
  );
  return (
    <Card title={shell.title(view.game.id)} onBack={() => shell.go(HOME)}>
      <Emblem view={view} />
      <p>{view.text?.[shell.language].tagline}</p>
      <Tags view={view} run={session.rankedRun} />
      <ControlGuide game={session.game} />
      <PrimaryButton onPress={() => session.play()}>{words.start}</PrimaryButton>
      <p class="note">{words.pressToStart[shell.device]}</p>
      <Link class="button small" to={HOME}>
        {words.home}
      </Link>
    </Card>
  );
}

export function PauseCard({ session, onRestart }: { session: PlaySession; onRestart(): void }): VNode {
  const { words, saves } = useShell();
  const { view, run } = session.game.loop;
  const others = unfinishedRunsOf(view.game.id, saves.runs).filter(({ id }) => !session.isStoredAs(id));
  return (
    <Card title={words.paused} onBack={() => session.play()}>
      <Tags view={view} run={session.rankedRun} />
      <p>
        {words.score} <b class="figure">{scoreText(run.status.score)}</b>
      </p>
      <MissionList missions={session.missions} />
      <ControlGuide game={session.game} />
      <PrimaryButton onPress={() => session.play()}>{words.resume}</PrimaryButton>
      <div class="row">
        <Button onPress={onRestart}>{session.gameSave ? words.backToSave : words.restart}</Button>
        {session.gameSave && <NewGameButton />}
        <FullScreenButton />
        <Link class="button small" to={hashOf('settings')}>
          {words.settings}
        </Link>
        <Link class="button small" to={HOME}>
          {words.quit}
        </Link>
      </div>
      {others.length > 0 && (
        <Link class="button small" to={hashOf('game', view.game.id)}>
          {words.otherUnfinished(others.length)}
        </Link>
      )}
    </Card>
  );
}

/** The state may be too broken to give a status that can be written, and the inputs are what matter. */
function downloadCrash(run: Run): void {
  try {
    downloadReplay(replayOf(run));
  } catch {
    const { game, conditions, channels, players, inputLog } = run;
    const result = { ticks: inputLog.length, score: 0, outcome: 'playing', check: 0 } as const;
    downloadReplay({ game: game.id, conditions, channels, players, result, tape: inputLog, checks: [] });
  }
}

/** The progress of a game's files, or which did not load and what the player can do. */
export function LoadingCard({ loading }: { loading: Loading }): VNode {
  const shell = useShell();
  const { words } = shell;
  const failure = loading.failure?.(shell.language);
  return (
    <Card title={failure ? words.cannotOpen : words.loading} onBack={() => shell.go(HOME)}>
      {failure ? (
        <div role="alert">
          {failure.messages.map((message) => (
            <p key={message}>{message}</p>
          ))}
        </div>
      ) : (
        <progress value={loading.progress} aria-label={words.loading} />
      )}
      {failure?.choices.map(({ label, choose }, index) => {
        const Choice = index === 0 ? PrimaryButton : Button;
        return (
          <Choice key={label} onPress={choose}>
            {label}
          </Choice>
        );
      })}
      <Link class="button small" to={HOME}>
        {words.home}
      </Link>
    </Card>
  );
}

interface CrashCardProps {
  readonly run: Run;
  readonly error: unknown;
  readonly isAtStart?: boolean;
  /** A save from an older build may be the cause, so there must be a way to play without it. */
  readonly hasSave?: boolean;
}

/** Shows a maker what their rules or view threw, with the replay that leads to it. */
export function CrashCard({ run, error, isAtStart = false, hasSave }: CrashCardProps): VNode {
  const shell = useShell();
  const { words } = shell;
  const stackLines =
    error instanceof Error
      ? (error.stack?.split('\n').filter((line) => /:\d+:\d+/.test(line) && !line.includes('node_modules')) ?? [])
      : [];
  return (
    <Card title={words.crashed} onBack={() => shell.go(HOME)}>
      <pre role="alert">{[describeError(error), ...stackLines.slice(0, 2)].join('\n')}</pre>
      {!isAtStart && <p>{words.crashedAt(run.now)}</p>}
      {!isAtStart && <PrimaryButton onPress={() => downloadCrash(run)}>{words.saveFile}</PrimaryButton>}
      {hasSave && <NewGameButton />}
      <Link class="button small" to={HOME}>
        {words.home}
      </Link>
    </Card>
  );
}
