import type { VNode } from 'preact';
import { Link } from '../../arcade/widgets/link.tsx';
import { addressOf, hasBuilt } from '../built.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { ListPage } from '../workbench/header.tsx';
import { Html } from './html.tsx';
import type { Lesson } from './lesson.ts';
import { hashOfStep, type Progress } from './progress.ts';

function LessonCard({ lesson, number, progress }: { lesson: Lesson; number: number; progress: Progress }): VNode {
  const words = usePlaygroundWords();
  const { id, title, summary, steps } = lesson;
  const done = steps.filter((step) => progress.isDone(id, step.id)).length;
  const isBegun = steps.some((step) => progress.versionsOf(id, step.id).length > 0);
  const cover = [`lessons/${id}.png`, `gallery/${id}.png`].find(hasBuilt);
  return (
    <li>
      {cover && <img src={addressOf(cover)} alt="" />}
      <div>
        <h2>
          {number}. {title}
        </h2>
        <Html html={summary} />
        <div class="row">
          <Link
            class="button small lit"
            to={hashOfStep(id, progress.nextStep(id, steps) ?? '')}
            label={`${isBegun ? words.carryOn : words.begin}: ${title}`}
          >
            {isBegun ? words.carryOn : words.begin}
          </Link>
          <span class="note">{words.stepsDone(done, steps.length)}</span>
        </div>
        <ol class="step-links">
          {steps.map((step) => (
            <li key={step.id}>
              <Link to={hashOfStep(id, step.id)}>{step.title}</Link>
              {progress.isDone(id, step.id) && (
                <span class="good" role="img" aria-label={words.done}>
                  {' '}
                  ✓
                </span>
              )}
            </li>
          ))}
        </ol>
      </div>
    </li>
  );
}

export function LessonList({ lessons, progress }: { lessons: readonly Lesson[]; progress: Progress }): VNode {
  const words = usePlaygroundWords();
  return (
    <ListPage title={words.learn}>
      <p class="lead">{words.learnIntro}</p>
      <ol class="lessons">
        {lessons.map((lesson, index) => (
          <LessonCard key={lesson.id} lesson={lesson} number={index + 1} progress={progress} />
        ))}
      </ol>
    </ListPage>
  );
}
