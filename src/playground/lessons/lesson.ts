import type { Input } from 'oraksil';
import type { Language } from 'oraksil/browser';
import type { Compiled } from '../program/compile.ts';
import type { Files, Sources } from '../program/sources.ts';

/** A lesson's files are laid over its game's `classic` folder, so they import the game's art as Classic does. */
export const LESSON_FOLDER = 'classic';
export const CHECK_FILE = `${LESSON_FOLDER}/check.ts`;

/** Inputs to hold, each for some ticks. They play over and over until the learner clicks on the game. */
export type Demo = readonly (readonly [ticks: number, input: Partial<Input>])[];

/** A lesson in one language, as the list of lessons has it. */
export interface Lesson {
  readonly id: string;
  /** The game whose files it imports. */
  readonly game?: string | undefined;
  readonly title: string;
  /** HTML. */
  readonly summary: string;
  readonly steps: readonly { readonly id: string; readonly title: string }[];
}

/** A step in one language. Its texts are HTML. */
export interface Step {
  readonly language: Language;
  readonly text: string;
  readonly task: string;
  readonly hint: string;
  /** Only the last step has them. */
  readonly challenges?: string | undefined;
  readonly start: Sources;
  /** Its files, so that the game runs before the compiler has been fetched. */
  readonly compiled: Readonly<Record<string, Compiled>>;
  readonly solution: Files;
  /** The source of its `check.ts`. */
  readonly check: string;
  readonly demo: Demo;
}

/** The lines that say `// TODO`, which is where the learner is asked to type. */
export function todosIn(files: Files): { readonly file: string; readonly line: number }[] {
  return Object.entries(files).flatMap(([file, source]) =>
    source.split('\n').flatMap((text, index) => (text.includes('// TODO') ? [{ file, line: index + 1 }] : [])),
  );
}
