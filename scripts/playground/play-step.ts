// Runs a program, or a step's check, without a browser. The sandbox runs them with the same pieces.
import { join } from 'node:path';
import * as core from 'oraksil';
import * as browser from 'oraksil/browser';
import * as parts from 'oraksil/parts';
import { TypeChecker } from '../../src/playground/editor/type-checker.ts';
import { CHECK_FILE, LESSON_FOLDER } from '../../src/playground/lessons/lesson.ts';
import { type Check, type CheckFailure, runCheck } from '../../src/playground/lessons/trial.ts';
import { Evaluator, type Exports, viewIn } from '../../src/playground/program/evaluate.ts';
import { Guard } from '../../src/playground/program/guard.ts';
import { Linker } from '../../src/playground/program/link.ts';
import type { Problem } from '../../src/playground/program/problem.ts';
import type { Files, Sources } from '../../src/playground/program/sources.ts';
import { type Answer, LESSONS, type LessonFiles, ROOT, readText, type StepFiles } from './read-lesson.ts';
import { compileGame, readGame, readTypes } from './sources.ts';

export interface Opened {
  readonly view: browser.View;
  readonly guard: Guard;
  readonly warnings: readonly Problem[];
  exportsOf(path: string): Exports;
}

const libraries = { oraksil: core, 'oraksil/parts': parts, 'oraksil/browser': browser };
const games = new Map<string, ReturnType<typeof compileGame>>();
const linker = new Linker(async (id) => games.get(id) ?? games.set(id, compileGame(id)).get(id));
const evaluator = new Evaluator();
const sharedGuard = new Guard();
let checker: TypeChecker | undefined;

/** A check imports its types from `../../check.ts`. They are laid out here as they are in the repository. */
function checkTypes(): Files {
  const folder = 'src/playground/lessons';
  const sources = ['trial.ts', 'picture.ts'].map((name) => [`/${folder}/${name}`, readText(join(ROOT, folder, name))]);
  return { '/check.ts': readText(join(LESSONS, 'check.ts')), ...Object.fromEntries(sources) };
}

export async function openProgram(
  sources: Sources,
  roots: string[] = [sources.entry],
  guard: Guard = sharedGuard,
): Promise<Opened> {
  const program = await linker.link(sources, [], roots);
  guard.reset();
  const exportsOf = evaluator.open(program, { guard, libraries, globals: {}, assets: new Map() });
  return { view: viewIn(exportsOf(program.entry), program.entry), guard, warnings: program.warnings, exportsOf };
}

export function sourcesOf(lesson: LessonFiles, step: StepFiles, answer: Answer): Sources {
  return { files: step.answers[answer], entry: `${LESSON_FOLDER}/view.ts`, base: lesson.game };
}

/** Returns nothing if the code passes the check. */
export async function checkStep(sources: Sources, check: string): Promise<CheckFailure | undefined> {
  const { view, exportsOf } = await openProgram({ ...sources, files: { ...sources.files, [CHECK_FILE]: check } }, [
    sources.entry,
    CHECK_FILE,
  ]);
  return runCheck(exportsOf(CHECK_FILE).check as Check, view, sharedGuard);
}

/** Each as `file:line message`. */
export function typeErrorsIn({ files, base }: Sources): string[] {
  checker ??= new TypeChecker({ ...readTypes(), ...checkTypes() });
  checker.setFiles({ ...(base && readGame(base)), ...files });
  return Object.keys(files).flatMap(
    (path) => checker?.problems(path).map(({ line, message }) => `${path}:${line} ${message}`) ?? [],
  );
}

/** In the starting code, the solution and the check. */
export function typeErrorsOf(lesson: LessonFiles, step: StepFiles): string[] {
  const solution = sourcesOf(lesson, step, 'solution');
  const withCheck = { ...solution, files: { ...solution.files, [CHECK_FILE]: step.check } };
  return [
    ...typeErrorsIn(sourcesOf(lesson, step, 'start')).map((error) => `start: ${error}`),
    ...typeErrorsIn(withCheck),
  ];
}
