// For whoever writes a lesson: shows what each step's check says to each answer, and what is left to translate.
//   npm run lesson racer
//   npm run lesson racer steering
import { describeError } from '../src/core/errors.ts';
import { problemOf } from '../src/playground/program/problem.ts';
import { commentsIn } from './playground/comments.ts';
import { checkStep, sourcesOf, typeErrorsOf } from './playground/play-step.ts';
import { ANSWERS, readLessons } from './playground/read-lesson.ts';

const [lessonId, stepId] = process.argv.slice(2);
const lessons = readLessons(lessonId);
if (lessons.length === 0) throw new Error(`There is no folder such as lessons/6-${lessonId}.`);

for (const lesson of lessons) {
  const untranslated = new Set<string>();
  for (const step of lesson.steps.filter(({ id }) => id === (stepId ?? id))) {
    console.log(`\n${lesson.id}/${step.id}`);
    for (const answer of ANSWERS) {
      const said = await checkStep(sourcesOf(lesson, step, answer), step.check).then(
        (failure) =>
          failure
            ? `fails at tick ${failure.trial.now}: ${Object.values(failure.mismatch).flat().join(' | ')}`
            : 'passes',
        (error: unknown) =>
          `throws at ${problemOf(error).file}:${problemOf(error).line}: ${describeError(error)} ${problemOf(error).subject ?? ''}`,
      );
      console.log(`  ${answer.padEnd(8)} ${said}`);
    }
    for (const error of typeErrorsOf(lesson, step)) console.log(`  type     ${error}`);
    for (const source of [...Object.values(step.answers.start), ...Object.values(step.answers.solution)])
      for (const { text } of commentsIn(source)) if (!Object.hasOwn(lesson.comments, text)) untranslated.add(text);
  }
  const entries = [...untranslated].map((text) => `  ${JSON.stringify(text)}: "",`);
  if (entries.length > 0) console.log(`\nAdd to comments.ko.json:\n${entries.join('\n')}`);
}
