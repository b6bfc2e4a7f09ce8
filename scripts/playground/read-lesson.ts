// Reads a lesson's folder. docs/writing-lessons.md describes its files.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Tokens } from 'marked';
import { type Demo, LESSON_FOLDER } from '../../src/playground/lessons/lesson.ts';
import type { Files } from '../../src/playground/program/sources.ts';

export const ROOT: string = join(import.meta.dirname, '../..');
export const LESSONS: string = join(ROOT, 'lessons');

/** The code that a learner starts with, the solution, another right answer, and a plausible wrong one. */
export const ANSWERS = ['start', 'solution', 'right', 'wrong'] as const;
export type Answer = (typeof ANSWERS)[number];

export interface StepFiles {
  readonly id: string;
  readonly folder: string;
  readonly answers: Readonly<Record<Answer, Files>>;
  readonly check: string;
  readonly demo: Demo;
}

export interface LessonFiles {
  readonly id: string;
  readonly folder: string;
  readonly game: string | undefined;
  readonly steps: readonly StepFiles[];
  /** The Korean for each comment in the code. */
  readonly comments: Readonly<Record<string, string>>;
}

/** One place in a file that the learner fills in. */
type Gap = { readonly path: string } & Partial<Record<Answer, string>>;

const IDLE_DEMO: Demo = [[600, {}]];

/** Without a byte-order mark, and with the line endings that the editor uses. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path)).replaceAll('\r\n', '\n');
}

/** The folders whose names start with a number, in that order. Each one's id is the rest of its name. */
export function numberedFolders(parent: string): { readonly id: string; readonly folder: string }[] {
  return readdirSync(parent)
    .filter((name) => /^\d+-[a-z0-9-]+$/.test(name))
    .sort((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10))
    .map((name) => ({ id: name.replace(/^\d+-/, ''), folder: join(parent, name) }));
}

function readDemo(text: string): Demo {
  const lines = text.split('\n').filter((line) => line.trim());
  return lines.map((line) => {
    const [, ticks, input] = /^\s*(\d+)\s*(.*)$/.exec(line) ?? [];
    if (!ticks) throw new Error(`Write each line of the demo like 40 {"left": true}, and not "${line}".`);
    return [Number(ticks), JSON.parse(input || '{}')];
  });
}

function readTask(text: string): { readonly gaps: readonly Gap[]; readonly demo: Demo } {
  const gaps: Gap[] = [];
  let demo = IDLE_DEMO;
  for (const block of marked.lexer(text).filter((token): token is Tokens.Code => token.type === 'code')) {
    const [kind, role, file = 'rules.ts'] = (block.lang ?? '').split(/\s+/);
    const answer = ANSWERS.find((name) => name === role);
    if (answer === 'start') gaps.push({ path: `${LESSON_FOLDER}/${file}` });
    const gap = gaps.at(-1);
    if (kind === 'demo') demo = readDemo(block.text);
    else if (answer && gap?.[answer] !== undefined)
      throw new Error(`One place has two blocks that are marked "${block.lang}".`);
    else if (answer && gap) gap[answer] = block.text;
    else
      throw new Error(
        `A block is marked "${block.lang}". Begin with "ts start", then "ts solution", "ts right" and "ts wrong".`,
      );
  }
  if (gaps.length === 0) throw new Error('It has no block that is marked "ts start".');
  return { gaps, demo };
}

function fillGaps(solution: Files, gaps: readonly Gap[], answer: Answer): Files {
  const files = { ...solution };
  for (const { path, ...texts } of gaps) {
    const parts = (files[path] ?? '').split(texts.solution ?? '\0');
    if (parts.length !== 2)
      throw new Error(
        `This solution must stand in ${path} exactly once, and stands there ${parts.length - 1} times:\n${texts.solution}`,
      );
    files[path] = parts.join(texts[answer] ?? texts.solution);
  }
  return files;
}

function readStep(id: string, folder: string, solution: Files): StepFiles {
  const task = join(folder, 'task.md');
  const check = readText(join(folder, 'check.ts'));
  try {
    const { gaps, demo } = readTask(readText(task));
    const answers = Object.fromEntries(ANSWERS.map((answer) => [answer, fillGaps(solution, gaps, answer)]));
    return { id, folder, answers: answers as StepFiles['answers'], check, demo };
  } catch (error) {
    throw new Error(`${task}: ${(error as Error).message}`);
  }
}

/** A lesson that is named after one of the five games builds that game, and its last step has Classic's own rules. */
function readLesson(id: string, folder: string): LessonFiles {
  const classicRules = join(ROOT, 'src/games', id, 'classic/rules.ts');
  const game = existsSync(classicRules) ? id : undefined;
  let solution: Files = {};
  const steps = numberedFolders(folder).map((step, index, all) => {
    const own = readdirSync(step.folder).filter((name) => name.endsWith('.ts') && name !== 'check.ts');
    const files = own.map((name) => [`${LESSON_FOLDER}/${name}`, readText(join(step.folder, name))]);
    if (game && index === all.length - 1) files.push([`${LESSON_FOLDER}/rules.ts`, readText(classicRules)]);
    solution = { ...solution, ...Object.fromEntries(files) };
    return readStep(step.id, step.folder, solution);
  });
  const comments = join(folder, 'comments.ko.json');
  return { id, folder, game, steps, comments: existsSync(comments) ? JSON.parse(readText(comments)) : {} };
}

/** Every lesson, or only the one with this id. */
export function readLessons(only?: string, parent: string = LESSONS): LessonFiles[] {
  const folders = numberedFolders(parent).filter(({ id }) => (only ?? id) === id);
  return folders.map(({ id, folder }) => readLesson(id, folder));
}
