import { useMemo, useState } from 'preact/hooks';
import { useLatest, useRerender, useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { loadGame } from '../built.ts';
import type { Target } from '../editor/editor.tsx';
import type { Demo } from '../lessons/lesson.ts';
import type { Files } from '../program/sources.ts';
import type { Draft } from '../projects/draft.ts';
import { storeOf } from '../projects/project-store.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { Runner } from './runner.ts';

/** An edit runs once no key has been pressed for this long. */
const RUN_DELAY_MS = 120;

export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** What the parts of a lesson's or a project's page share. */
export interface Bench {
  readonly draft: Draft;
  readonly runner: Runner;
  /** The project's code, and behind it the files of the game that it builds on. */
  readonly files: Files;
  /** The file that is open. */
  readonly target: Target;
  readonly notices: readonly Notice[];
  goTo(target: Target): void;
  tell(notice: Notice): void;
  dismiss(notice: Notice): void;
  /** Ctrl+Enter runs `onSubmit`, and with Shift plays the game. */
  onKeyDown(event: KeyboardEvent, onSubmit: () => void): void;
}

/** Keeps a draft running in a sandbox for as long as the component shows. */
export function useBench(draft: Draft, first: { readonly demo: Demo; readonly target: Target }): Bench {
  const shell = useShell();
  const words = useLatest(usePlaygroundWords());
  const rerender = useRerender();
  const [target, goTo] = useState(first.target);
  const [notices, setNotices] = useState<readonly Notice[]>([]);
  const [gameFiles, setGameFiles] = useState<Files>();
  const [runner] = useState(() => {
    const onEscape = (): void => goTo(({ file }) => ({ file, takesFocus: true }));
    return new Runner(draft, storeOf(shell), first.demo, { onChange: rerender, onEscape });
  });
  const tell = (notice: Notice): void =>
    setNotices((old) => [...old.filter(({ text, action }) => action || text !== notice.text), notice]);
  const { sources, assets } = draft.project;

  useWhile((signal) => {
    draft.onEvent = (event): void => {
      if (event !== 'change') tell({ text: words.current.otherTab[event] });
      rerender();
    };
    window.addEventListener('focus', () => draft.refresh(), { signal });
    runner.open(signal);
  }, []);
  useWhile(
    (signal) => {
      const timer = setTimeout(() => runner.update(), RUN_DELAY_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [sources, assets],
  );
  // Only the editor needs these, so the game does not wait for them.
  useWhile(
    () => void (runner.hasFinishedOnce && loadGame(sources.base ?? '').then(setGameFiles, () => undefined)),
    [sources.base, runner.hold, runner.hasFinishedOnce],
  );

  return {
    draft,
    runner,
    files: useMemo(() => ({ ...gameFiles, ...sources.files }), [gameFiles, sources.files]),
    target,
    notices,
    goTo,
    tell,
    dismiss: (notice) => setNotices((old) => old.filter((other) => other !== notice)),
    onKeyDown(event, onSubmit): void {
      // The arcade would take the arrow keys to move between buttons. Here they scroll and move the cursor.
      event.stopPropagation();
      if (!(event.ctrlKey || event.metaKey) || event.isComposing || !/^(Enter|s)$/.test(event.key)) return;
      event.preventDefault();
      if (event.key === 's') tell({ text: words.current.savesByItself });
      else if (event.shiftKey) runner.play();
      else onSubmit();
    },
  };
}
