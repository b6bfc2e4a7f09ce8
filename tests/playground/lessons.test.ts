import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Run } from 'oraksil';
import { describe, expect, test } from 'vitest';
import { commentsIn } from '../../scripts/playground/comments.ts';
import { readLessonText } from '../../scripts/playground/lesson-text.ts';
import { buildStep } from '../../scripts/playground/lessons.ts';
import { checkStep, openProgram, sourcesOf, typeErrorsOf } from '../../scripts/playground/play-step.ts';
import { ROOT, readLessons } from '../../scripts/playground/read-lesson.ts';
import { Scene } from '../../src/browser/draw/scene.ts';
import { hashNumber } from '../../src/core/hash.ts';
import { findDifference } from '../../src/core/play/plain-data.ts';
import { todosIn } from '../../src/playground/lessons/lesson.ts';
import { withChanges } from '../../src/playground/lessons/trial.ts';
import { checkState, replayEdit } from '../../src/playground/program/replay-edit.ts';

const HANGUL = /[가-힣]/;
const wordsIn = (markdown) =>
  markdown.replace(/```.*?```|!\[.*?\]\(.*?\)/gs, '').match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0;
const samplesIn = ({ sections }) => sections.join('').match(/^```\w+$|\]\(.*?\)/gm);

const pixelHashes = new WeakMap();
const hashOf = ({ data }) =>
  pixelHashes.get(data) ?? pixelHashes.set(data, data.subarray(0, 4096).reduce(hashNumber, 0)).get(data);

/** What a draw list shows, in a form that can be compared with another program's. */
function summarise({ layers, cameraPosition }) {
  const commands = Object.values(layers).flatMap((layer) => layer.commands);
  const shown = commands.map(({ kind, x, y, width, height, tint, alpha, angle, flipX, text, pixels, members }) =>
    [
      kind,
      x,
      y,
      width,
      height,
      tint,
      alpha,
      angle,
      flipX,
      text,
      pixels && hashOf(pixels),
      members?.x.slice(0, members.count),
    ].join(),
  );
  return [cameraPosition.x, cameraPosition.y, ...shown].join(';');
}

/** Plays and draws a step's demo, and gives each picture that was drawn, as text. */
async function playDemo(sources, demo) {
  const { view, guard, warnings } = await openProgram(sources);
  const run = new Run(view.game);
  const scene = new Scene(view);
  const moments = [];
  for (const [ticks, input] of demo) {
    for (let tick = 0; tick < ticks && !run.over; tick++) {
      guard.reset();
      run.step(input);
      if (run.now % 10 !== 1) continue;
      moments.push(summarise(scene.draw(run)));
    }
  }
  checkState(run);
  expect(warnings).toEqual([]);
  return { moments, heard: Object.keys(view.sounds ?? {}), seen: Object.keys(view.effects ?? {}) };
}

test.skipIf(process.env.LESSON)('each of the five games has a lesson', () => {
  expect(readLessons().flatMap(({ game }) => game ?? [])).toEqual(['racer', 'jumper', 'maze', 'runner', 'shooter']);
});

describe.each(readLessons(process.env.LESSON))('the $id lesson', (lesson) => {
  describe.each(lesson.steps)('step $id', (step) => {
    const check = (answer) => checkStep(sourcesOf(lesson, step, answer), step.check);

    test('the starting code runs, and the solution changes what its demo shows', async () => {
      const start = await playDemo(sourcesOf(lesson, step, 'start'), step.demo);
      const solution = await playDemo(sourcesOf(lesson, step, 'solution'), step.demo);
      expect(findDifference(start, solution)).toBeDefined();
    });

    test('the solution passes, in either language, and so does a differently written answer', async () => {
      expect(step.answers.right).not.toEqual(step.answers.solution);
      const korean = { ...sourcesOf(lesson, step, 'solution'), files: buildStep(lesson, step, 'ko').solution };
      const failures = [await check('solution'), await check('right'), await checkStep(korean, step.check)];
      expect(failures.map((failure) => failure?.message)).toEqual([undefined, undefined, undefined]);
    });

    test('the starting code and a wrong answer fail, each for its own reason, at a moment that can be shown', async () => {
      const failures = [await check('start'), await check('wrong')];
      for (const failure of failures) {
        expect(failure).toBeDefined();
        const { mismatch, trial } = failure;
        for (const sentence of [...mismatch.en, ...mismatch.ko])
          expect(sentence).not.toMatch(/^.{0,7}$|NaN|undefined|\[object|\.\d{5}/);
        expect([mismatch.en.some((text) => HANGUL.test(text)), mismatch.ko.every((text) => HANGUL.test(text))]).toEqual(
          [false, true],
        );
        const { game } = withChanges(trial.view, trial.changes);
        const shown = replayEdit(game, (await openProgram(sourcesOf(lesson, step, 'start'))).guard, {
          run: trial.run,
          tick: trial.now,
        });
        expect(findDifference(shown.state, trial.state)).toBeUndefined();
      }
      expect(failures[1].message).not.toBe(failures[0].message);
    });

    test('its code has no type errors', () => {
      expect(typeErrorsOf(lesson, step)).toEqual([]);
    });

    test('it is short, has the same idea in Pygame, and is whole in Korean', () => {
      const [en, ko] = ['en', 'ko'].map((language) => readLessonText(step.folder, language, 3));
      expect(wordsIn(en.sections[0] + en.sections[1])).toBeLessThanOrEqual(150);
      expect(samplesIn(en)).toContain('```python');
      expect(samplesIn(ko)).toEqual(samplesIn(en));
      expect([ko.title, ...ko.sections].filter((text) => !HANGUL.test(text))).toEqual([]);
      const comments = [step.answers.start, step.answers.solution].flatMap(Object.values).flatMap(commentsIn);
      expect(comments.map(({ text }) => text).filter((text) => !HANGUL.test(lesson.comments[text] ?? ''))).toEqual([]);
      const todos = ['en', 'ko'].map((language) => todosIn(buildStep(lesson, step, language).start.files).length);
      expect([todos[0] > 0, todos[1], todosIn(step.answers.solution)]).toEqual([true, todos[0], []]);
    });
  });

  test('it ends with three challenges, and keeps no translation that it does not use', () => {
    for (const language of ['en', 'ko'])
      expect(readLessonText(lesson.folder, language, 2).sections[1].match(/^\d\. /gm)).toHaveLength(3);
    const sources = lesson.steps.flatMap(({ answers }) => [answers.start, answers.solution].flatMap(Object.values));
    const used = new Set([...new Set(sources)].flatMap(commentsIn).map(({ text }) => text));
    expect(Object.keys(lesson.comments).filter((text) => !used.has(text))).toEqual([]);
  });

  test.runIf(lesson.game)('its last step ends on the rules that the arcade runs', () => {
    const { solution } = buildStep(lesson, lesson.steps.at(-1), 'en');
    expect(solution['classic/rules.ts']).toBe(
      readFileSync(join(ROOT, 'src/games', lesson.id, 'classic/rules.ts'), 'utf8'),
    );
  });
});
