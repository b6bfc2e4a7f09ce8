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
  const [editor, setEditor] = useState<CodeEditor>();
  const [painted, setPainted] = useState<GridInCode>();

  useWhile((signal) => {
    const checkerFor =
      (path: string): CheckerFor =>
      (text) =>
        typeCheckerFor({ ...latest.current.files, [path]: text }, latest.current.language).catch(() => undefined);
    const opening = CodeEditor.open(file, {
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
    void opening.then((opened) => (signal.aborted ? opened.view.destroy() : setEditor(opened)));
  }, []);
  useWhile(() => editor?.show(file), [editor, file.path, file.text]);
  useWhile(() => editor?.setWords(words.editorLabel, words.editorPhrases), [editor, words]);
  useWhile(() => editor?.markProblem(problemLine), [editor, file.path, problemLine]);
  useWhile(
    (signal) => {
      if (!editor) return;
      parent.current?.append(editor.view.dom);
      signal.addEventListener('abort', () => editor.view.destroy());
    },
    [editor],
  );
  useWhile(() => {
    if (target.line) editor?.goTo(target.line);
    if (target.takesFocus) editor?.view.focus();
  }, [editor, target]);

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
          editor?.underline(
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
    [editor, files, file.path, language],
  );

  return (
    <>
      <div class="editor" ref={parent} />
      {painted && editor && <SpritePainter editor={editor.view} grid={painted} onClose={() => setPainted(undefined)} />}
    </>
  );
}
