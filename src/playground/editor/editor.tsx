import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLatest, useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { habitOf } from '../program/diagnose.ts';
import type { Problem } from '../program/problem.ts';
import { type Files, isCode } from '../program/sources.ts';
import { explain } from '../words/explain.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { CodeEditor, type OpenFile } from './code-editor.ts';
import { SpritePainter } from './sprite-painter.tsx';
import { type GridInCode, spritePictures } from './sprite-pictures.ts';
import { type CheckerFor, typeHelp } from './type-help.ts';
import { typeCheckerFor } from './types.ts';

/** Types are checked once typing has paused for this long. */
const CHECK_DELAY_MS = 400;

/** A place for the cursor. Each new object moves it there again. */
export interface Target {
  readonly file: string;
  readonly line?: number | undefined;
  readonly takesFocus?: boolean;
}

export interface EditorProps {
  readonly file: OpenFile;
  /** Every file that the code can import, and the paths of those whose types are checked. */
  readonly files: Files;
  readonly ownPaths: readonly string[];
  readonly target: Target;
  readonly problemLine: number | undefined;
  onEdit(path: string, text: string): void;
  hasRoomFor(characters: number): boolean;
  onTypeProblems(problems: readonly Problem[]): void;
}

export function Editor(props: EditorProps): VNode {
  const { file, files, ownPaths, target, problemLine } = props;
  const { language } = useShell();
  const words = usePlaygroundWords();
  const latest = useLatest({ ...props, language, words });
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const [painted, setPainted] = useState<GridInCode>();

  useWhile((signal) => {
    const checkerFor =
      (path: string): CheckerFor =>
      (text) =>
        typeCheckerFor({ ...latest.current.files, [path]: text }, latest.current.language).catch(() => undefined);
    const made = new CodeEditor(parent.current as HTMLElement, {
      onEdit: (path, text) => latest.current.onEdit(path, text),
      hasRoomFor: (characters) => latest.current.hasRoomFor(characters),
      extensionsFor: (path) =>
        isCode(path)
          ? [
              typeHelp(path, checkerFor(path)),
              spritePictures({ label: () => latest.current.words.painter.open, onPaint: setPainted }),
            ]
          : [],
    });
    editor.current = made;
    signal.addEventListener('abort', () => made.view.destroy());
  }, []);
  useWhile(() => editor.current?.show(file), [file.path, file.text]);
  useWhile(() => editor.current?.setWords(words.editorLabel, words.editorPhrases), [words]);
  useWhile(() => editor.current?.markProblem(problemLine), [file.path, problemLine]);
  useWhile(() => {
    if (target.line) editor.current?.goTo(target.line);
    if (target.takesFocus) editor.current?.view.focus();
  }, [target]);

  useWhile(
    (signal) => {
      const checkTypes = async (): Promise<void> => {
        const checker = await typeCheckerFor(files, language);
        const problems: Problem[] = [];
        for (const path of ownPaths.filter(isCode)) {
          const found = signal.aborted ? [] : await checker.problems(path);
          const text = files[path] ?? '';
          const explained = found.map(({ from, to, line, message }) => {
            const habit = habitOf(text.slice(from, to), text.slice(Math.max(from - 1, 0), to + 20));
            return { from, to, problem: { mistake: 'other', message, file: path, line, ...habit } satisfies Problem };
          });
          problems.push(...explained.map(({ problem }) => problem));
          if (path !== file.path || signal.aborted) continue;
          editor.current?.underline(
            explained.map(({ from, to, problem }) => ({
              from,
              to,
              severity: 'error',
              message: explain(problem, language),
            })),
          );
        }
        if (!signal.aborted) latest.current.onTypeProblems(problems);
      };
      // Without the checker, as when offline, the game still runs.
      const timer = setTimeout(() => checkTypes().catch(() => undefined), CHECK_DELAY_MS);
      signal.addEventListener('abort', () => clearTimeout(timer));
    },
    [files, file.path, language],
  );

  return (
    <>
      <div class="editor" ref={parent} />
      {painted && editor.current && (
        <SpritePainter editor={editor.current.view} grid={painted} onClose={() => setPainted(undefined)} />
      )}
    </>
  );
}
