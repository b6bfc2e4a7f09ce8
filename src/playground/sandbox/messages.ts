import type { Language } from 'oraksil/browser';
import * as v from 'valibot';
import type { Demo } from '../lessons/lesson.ts';
import type { Program } from '../program/link.ts';
import { MISTAKES } from '../program/problem.ts';
import { MOST_LOG_LINES } from './log.ts';

/** The page's first message to the sandbox. The port for all the others comes with it. */
export interface Boot {
  /** The source of `loader.ts`. */
  readonly loader: string;
  /** The chunks that each chunk of the library imports. */
  readonly imports: Readonly<Record<string, readonly string[]>>;
  readonly fonts: readonly { readonly family: string; readonly url: string; readonly unicodeRange?: string }[];
}

export interface Load {
  /** Comes back with the answer. */
  readonly id: number;
  readonly program: Program;
  /** Pictures and sounds, by path. `id` changes whenever the file does. */
  readonly assets: Readonly<Record<string, { readonly id: string; readonly blob: Blob }>>;
  readonly demo: Demo;
  /** Also runs the lesson's check. */
  readonly isCheck: boolean;
}

export interface Display {
  readonly language: Language;
  readonly reducedMotion: boolean;
  readonly showsHitboxes: boolean;
  /** Whether each status should carry the state. */
  readonly showsState: boolean;
  /** From 0 to 1. */
  readonly volumes: { readonly music: number; readonly effects: number };
}

export type Command =
  | ({ readonly type: 'load' } & Load)
  | ({ readonly type: 'display' } & Display)
  | { readonly type: 'file'; readonly name: string; readonly blob: Blob }
  | { readonly type: 'seek'; readonly tick: number }
  | { readonly type: 'restart'; readonly mode?: string }
  | { readonly type: 'play' | 'pause' | 'step' | 'ping' };

const LONGEST_TEXT = 2000;

const text = v.pipe(
  v.string(),
  v.transform((whole) => whole.slice(0, LONGEST_TEXT)),
);
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const texts = v.pipe(v.array(text), v.maxLength(64));
const problem = v.object({
  mistake: v.picklist(MISTAKES),
  message: text,
  subject: v.optional(text),
  file: v.optional(text),
  line: v.optional(count),
});
const sentences = v.tuple([text, text]);
const status = v.object({
  type: v.literal('status'),
  now: count,
  length: count,
  /** In `demo`, scripted inputs are playing. */
  phase: v.picklist(['demo', 'playing', 'paused', 'over']),
  score: v.optional(v.number()),
  /** The game's width over its height. */
  aspect: v.number(),
  mode: text,
  modes: texts,
  /** The directions that do anything. */
  directions: texts,
  /** Each other action, by the view's word for it, and the codes of its keys. */
  keys: v.pipe(v.array(v.tuple([text, texts])), v.maxLength(64)),
  state: v.optional(v.unknown()),
});
const logLine = v.object({ tick: count, text });

/** A shared program is a stranger's code, and may send anything. So the page reads each report through this. */
const reportSchema = v.variant('type', [
  v.object({ type: v.literal('need'), name: text }),
  v.object({
    type: v.literal('loaded'),
    id: count,
    problem: v.optional(problem),
    mismatch: v.optional(v.object({ en: sentences, ko: sentences })),
  }),
  v.object({ type: v.literal('problem'), problem }),
  v.object({ type: v.literal('log'), lines: v.pipe(v.array(logLine), v.maxLength(MOST_LOG_LINES)) }),
  v.object({ type: v.picklist(['pong', 'escape']) }),
  status,
]);

export type Report = Readonly<v.InferOutput<typeof reportSchema>>;
export type GameStatus = v.InferOutput<typeof status>;

export function readReport(data: unknown): Report | undefined {
  const result = v.safeParse(reportSchema, data);
  return result.success ? result.output : undefined;
}
