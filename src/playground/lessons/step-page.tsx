import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useLatest, useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Link } from '../../arcade/widgets/link.tsx';
import { type Files, fileName, type Sources } from '../program/sources.ts';
import { type Draft, versionIdOf } from '../projects/draft.ts';
import { hashOfProject } from '../projects/project-list.tsx';
import { newId, PROJECT_PREFIX, type StoredProject, storeOf } from '../projects/project-store.ts';
import { ShareDialog } from '../projects/share-dialog.tsx';
import { usePlaygroundWords } from '../words/index.ts';
import { CodePane } from '../workbench/code-pane.tsx';
import { GamePane } from '../workbench/game-pane.tsx';
import { Header, Notices, SaveStatus } from '../workbench/header.tsx';
import type { Outcome } from '../workbench/runner.ts';
import { useBench } from '../workbench/use-bench.ts';
import { Html } from './html.tsx';
import { type Lesson, type Step, todosIn } from './lesson.ts';
import { OtherCodeDialog } from './other-code.tsx';
import { hashOfStep, LESSON_LIST, Progress } from './progress.ts';
import { Verdict } from './verdict.tsx';

export interface StepPageProps {
  readonly lesson: Lesson;
  readonly index: number;
  /** The step in the page's language, and in the language of the comments in the learner's code. */
  readonly step: Step;
  readonly code: Step;
  readonly draft: Draft;
  readonly progress: Progress;
}

function isSame(files: Files, other: Files): boolean {
  return JSON.stringify(files) === JSON.stringify(other);
}

function StepPicker({
  lesson,
  index,
  progress,
  isDone,
}: Pick<StepPageProps, 'lesson' | 'index' | 'progress'> & { isDone: boolean }): VNode {
  const words = usePlaygroundWords();
  return (
    <nav class="step-picker" aria-label={words.steps}>
      {lesson.steps.map(({ id, title }, at) => {
        const done = at === index ? isDone : progress.isDone(lesson.id, id);
        return (
          <span key={id} title={title} data-current={at === index || undefined} data-done={done || undefined}>
            <Link to={hashOfStep(lesson.id, id)} label={`${at + 1}. ${title}${done ? ` (${words.done})` : ''}`}>
              {at + 1}
            </Link>
          </span>
        );
      })}
    </nav>
  );
}

/** One step of a lesson: its text, the learner's code and the running game. */
export function StepPage({ lesson, index, step, code, draft, progress }: StepPageProps): VNode {
  const shell = useShell();
  const words = usePlaygroundWords();
  const store = storeOf(shell);
  const todos = todosIn(draft.project.sources.files);
  const [firstTodo = { file: code.start.entry }] = todosIn(code.start.files);
  const bench = useBench(draft, { demo: step.demo, target: todos[0] ?? firstTodo });
  const { id, title = '' } = lesson.steps[index] ?? { id: '' };
  const [previous, next] = [lesson.steps[index - 1], lesson.steps[index + 1]];
  const [checked, setChecked] = useState<{ outcome: Outcome; sources: Sources } | 'checking'>();
  const [dialog, setDialog] = useState<'solution' | readonly StoredProject[]>();
  const [isSharing, setSharing] = useState(false);
  const task = useRef<HTMLElement>(null);
  const isChecking = useLatest(checked === 'checking');
  const { sources } = draft.project;
  const isDone = draft.project.isDone || progress.isDone(lesson.id, id);
  const verdict = typeof checked === 'object' ? checked : undefined;
  const hasPassed = verdict && !verdict.outcome.mismatch && !verdict.outcome.problem && verdict.sources === sources;

  // A verdict takes room from the text, and is read beside the task.
  useWhile(() => void (verdict && task.current?.scrollIntoView({ block: 'nearest' })), [verdict]);

  const check = async (): Promise<void> => {
    if (isChecking.current) return;
    setChecked('checking');
    const checkedSources = draft.project.sources;
    const outcome = await bench.runner.check(step.check);
    setChecked(outcome && { outcome, sources: checkedSources });
    if (outcome && !outcome.mismatch && !outcome.problem && !draft.project.isDone)
      draft.change({ ...draft.project, isDone: true });
  };
  const readVersions = async (): Promise<StoredProject[]> => {
    await draft.stored;
    return (await Progress.read(store)).versionsOf(lesson.id, id).filter((version) => version.id !== draft.id);
  };
  /** What the learner wrote is first kept as a version of its own. */
  const take = async (files: Files): Promise<void> => {
    setDialog(undefined);
    const kept = [
      code.start.files,
      code.solution,
      files,
      ...(await readVersions()).map((version) => version.sources.files),
    ];
    const isWorthKeeping = !kept.some((other) => isSame(other, draft.project.sources.files));
    if (isWorthKeeping) await store.put(versionIdOf(draft.id), draft.project);
    draft.change({ ...draft.project, sources: { ...sources, files } });
    bench.goTo({ ...firstTodo, takesFocus: true });
    if (isWorthKeeping) bench.tell({ text: words.codeKept });
  };
  const keepGoing = async (): Promise<void> => {
    const project = PROJECT_PREFIX + newId();
    await store.put(project, { name: lesson.title, sources, assets: {} });
    shell.go(hashOfProject(project));
  };
  const dateOf = ({ at }: StoredProject): string =>
    new Date(at).toLocaleString(shell.language, { dateStyle: 'medium', timeStyle: 'medium' });

  return (
    <main class="playground workbench lesson" onKeyDown={(event) => bench.onKeyDown(event, check)}>
      <Header>
        <Link class="button small" to={LESSON_LIST}>
          {words.allLessons}
        </Link>
        <h1>{lesson.title}</h1>
        <StepPicker lesson={lesson} index={index} progress={progress} isDone={isDone} />
        <SaveStatus draft={draft} />
      </Header>
      <Notices bench={bench} />
      <div class="panes">
        <section class="text-pane" aria-label={words.lesson}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
          <article tabIndex={0}>
            <h2>
              {index + 1}. {title}
            </h2>
            <Html html={step.text} />
            <section class="task" ref={task}>
              <h3>{words.task}</h3>
              <Html html={step.task} />
              <div class="row">
                {todos.map((todo) => (
                  <button
                    key={`${todo.file} ${todo.line}`}
                    type="button"
                    class="place"
                    onClick={() => bench.goTo({ ...todo, takesFocus: true })}
                  >
                    {words.fileAndLine(fileName(todo.file), todo.line)}
                  </button>
                ))}
              </div>
            </section>
            <details class="hint">
              <summary>{words.hint}</summary>
              <Html html={step.hint} />
            </details>
            {step.challenges && (
              <section class="challenges">
                <h3>{words.challenges}</h3>
                <Html html={step.challenges} />
              </section>
            )}
          </article>
          <footer>
            <div role="status">
              {verdict && (hasPassed || verdict.outcome.mismatch || verdict.outcome.problem) && (
                <Verdict
                  outcome={verdict.outcome}
                  isStale={verdict.sources !== sources}
                  hasWarnings={bench.runner.warnings.length > 0}
                />
              )}
            </div>
            <div class="row">
              <button
                type="button"
                class={hasPassed ? 'button small' : 'button small lit'}
                aria-busy={checked === 'checking'}
                onClick={check}
              >
                {words.check}
              </button>
              <Button onPress={() => setDialog('solution')}>{words.solution}</Button>
              <span class="gap" />
              {previous && (
                <Link class="button small" to={hashOfStep(lesson.id, previous.id)} label={words.previous}>
                  ←
                </Link>
              )}
              {next ? (
                <Link class={hasPassed ? 'button small lit' : 'button small'} to={hashOfStep(lesson.id, next.id)}>
                  {words.next} →
                </Link>
              ) : (
                <button type="button" class={hasPassed ? 'button small lit' : 'button small'} onClick={keepGoing}>
                  {words.keepGoing}
                </button>
              )}
            </div>
          </footer>
        </section>
        <CodePane bench={bench} areGameFilesFixed>
          <Button onPress={async () => setDialog(await readVersions())}>{words.earlierCode}</Button>
          <Button onPress={() => setSharing(true)}>{words.share}</Button>
        </CodePane>
        <GamePane bench={bench} isLesson />
      </div>
      {isSharing && (
        <ShareDialog
          project={{ name: `${lesson.title} ${index + 1}`, sources, assets: {} }}
          onClose={() => setSharing(false)}
        />
      )}
      {dialog && (
        <OtherCodeDialog
          title={dialog === 'solution' ? words.solution : words.earlierCode}
          own={sources.files}
          others={
            dialog === 'solution'
              ? [{ files: code.solution, action: words.useSolution }]
              : [
                  ...dialog.map((version) => ({
                    heading: words.yourCodeAt(dateOf(version)),
                    files: version.sources.files,
                    action: words.useVersion,
                  })),
                  { heading: words.startingCode, files: code.start.files, action: words.startOver },
                ]
          }
          onTake={take}
          onClose={() => setDialog(undefined)}
        />
      )}
    </main>
  );
}
