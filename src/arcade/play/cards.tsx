import { type Run, replayOf } from 'oraksil';
import type { VNode } from 'preact';
import { useCommand, useWhile } from '../hooks.ts';
import { unfinishedRunsOf } from '../keeping/boards.ts';
import { HOME, hashOf } from '../routes.ts';
import { useShell } from '../shell.ts';
import { Button, FullScreenButton, PrimaryButton } from '../widgets/buttons.tsx';
import { Card } from '../widgets/card.tsx';
import { downloadReplay } from '../widgets/download.ts';
import { Link } from '../widgets/link.tsx';
import { Emblem } from '../widgets/sprite.tsx';
import { Tags } from '../widgets/tags.tsx';
import { scoreText } from '../words/phrases.ts';
import { ControlGuide } from './control-guide.tsx';
import type { Credit } from './credit.ts';

export function ReadyCard({ credit }: { credit: Credit }): VNode {
  const shell = useShell();
  const { words } = shell;
  const { view } = credit.game.loop;
  useCommand('start', () => credit.play());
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
        credit.play();
      };
      window.addEventListener('keydown', onKey, { signal, capture: true });
    },
    [credit],
  );
  return (
    <Card title={shell.title(view.game.id)} onBack={() => shell.go(HOME)}>
      <Emblem view={view} />
      <p>{view.text?.[shell.language].tagline}</p>
      <Tags view={view} run={credit.rankedRun} />
      <ControlGuide game={credit.game} />
      <PrimaryButton onPress={() => credit.play()}>{words.start}</PrimaryButton>
      <p class="note">{words.pressToStart[shell.device]}</p>
      <Link class="button small" to={HOME}>
        {words.home}
      </Link>
    </Card>
  );
}

export function PauseCard({ credit, onRestart }: { credit: Credit; onRestart(): void }): VNode {
  const { words, vault } = useShell();
  const { view, run } = credit.game.loop;
  const others = unfinishedRunsOf(view.game.id, vault.runs).filter(({ id }) => !credit.isStoredAs(id));
  return (
    <Card title={words.paused} onBack={() => credit.play()}>
      <Tags view={view} run={credit.rankedRun} />
      <p>
        {words.score} <b class="figure">{scoreText(run.status.score)}</b>
      </p>
      <ControlGuide game={credit.game} />
      <PrimaryButton onPress={() => credit.play()}>{words.resume}</PrimaryButton>
      <div class="row">
        <Button onPress={onRestart}>{words.restart}</Button>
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
    const { game, conditions, channels, players, tape } = run;
    const result = { ticks: tape.length, score: 0, outcome: 'playing', check: 0 } as const;
    downloadReplay({ game: game.id, conditions, channels, players, result, tape, checks: [] });
  }
}

/** Shows a maker what their rules or view threw, with the replay that leads to it. */
export function CrashCard({ run, error, isAtStart = false }: { run: Run; error: unknown; isAtStart?: boolean }): VNode {
  const shell = useShell();
  const { words } = shell;
  const places =
    error instanceof Error
      ? (error.stack?.split('\n').filter((line) => /:\d+:\d+/.test(line) && !line.includes('node_modules')) ?? [])
      : [];
  return (
    <Card title={words.crashed} onBack={() => shell.go(HOME)}>
      <pre role="alert">{[String(error), ...places.slice(0, 2)].join('\n')}</pre>
      {!isAtStart && <p>{words.crashedAt(run.now)}</p>}
      {!isAtStart && <PrimaryButton onPress={() => downloadCrash(run)}>{words.saveFile}</PrimaryButton>}
      <Link class="button small" to={HOME}>
        {words.home}
      </Link>
    </Card>
  );
}
