// Builds the lessons as the playground fetches them: a list for each language, and a file for each step.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Language } from 'oraksil/browser';
import { LANGUAGES } from '../../src/browser/view/text.ts';
import { LESSON_FOLDER, type Lesson, type Step } from '../../src/playground/lessons/lesson.ts';
import { compile } from '../../src/playground/program/compile.ts';
import type { Files } from '../../src/playground/program/sources.ts';
import { translateFiles } from './comments.ts';
import { readLessonText, toHtml } from './lesson-text.ts';
import { type LessonFiles, readLessons, type StepFiles } from './read-lesson.ts';

/** Files to write, by their paths. */
export type Built = Record<string, string | Uint8Array>;

export function buildStep(lesson: LessonFiles, step: StepFiles, language: Language): Step {
  const [text = '', task = '', hint = ''] = readLessonText(step.folder, language, 3).sections.map((part) =>
    toHtml(part, step.folder),
  );
  const translated = (files: Files): Files => translateFiles(files, language === 'ko' ? lesson.comments : {});
  const files = translated(step.answers.start);
  const challenges = step === lesson.steps.at(-1) ? readLessonText(lesson.folder, language, 2).sections[1] : undefined;
  return {
    language,
    text,
    task,
    hint,
    challenges: challenges && toHtml(challenges, lesson.folder),
    start: { files, entry: `${LESSON_FOLDER}/view.ts`, base: lesson.game },
    compiled: Object.fromEntries(Object.entries(files).map(([path, source]) => [path, compile(path, source)])),
    solution: translated(step.answers.solution),
    check: step.check,
    demo: step.demo,
  };
}

function describeLesson({ id, game, folder, steps }: LessonFiles, language: Language): Lesson {
  const { title, sections } = readLessonText(folder, language, 2);
  const titled = steps.map((step) => ({ id: step.id, title: readLessonText(step.folder, language, 3).title }));
  return { id, game, title, summary: toHtml(sections[0] ?? '', folder), steps: titled };
}

export function buildLessons(lessons: readonly LessonFiles[] = readLessons()): Built {
  const built: Built = {};
  for (const language of LANGUAGES) {
    built[`lessons/${language}.json`] = JSON.stringify(lessons.map((lesson) => describeLesson(lesson, language)));
    for (const lesson of lessons) {
      const cover = join(lesson.folder, 'cover.png');
      if (existsSync(cover)) built[`lessons/${lesson.id}.png`] = readFileSync(cover);
      for (const step of lesson.steps)
        built[`lessons/${lesson.id}/${step.id}.${language}.json`] = JSON.stringify(buildStep(lesson, step, language));
    }
  }
  return built;
}
