import * as v from 'valibot';
import { isCode, type Sources } from '../program/sources.ts';

export const LARGEST_PROJECT = 20_000_000;
export const LONGEST_PROJECT_NAME = 60;

/** A file that is not code. Its bytes are a document of their own, so that typing does not store them again. */
export interface Asset {
  readonly id: string;
  readonly size: number;
}

/** A playground project, or the learner's code for one step of a lesson. */
export interface Project {
  readonly name: string;
  readonly sources: Sources;
  /** By path. */
  readonly assets: Readonly<Record<string, Asset>>;
  /** For a step: the language of its comments, and whether it has ever passed its check. */
  readonly language?: string | undefined;
  readonly isDone?: boolean | undefined;
  /** In milliseconds since 1970. A deleted project can be brought back for a while. */
  readonly deletedAt?: number | undefined;
}

/** Whether a path is safe in a zip, on any system, and in an `import`. */
export function isPath(path: string): boolean {
  return (
    path.length <= 120 &&
    path.split('/').every((part) => /^[\p{L}\p{N}_][\p{L}\p{N}\p{M}_ ().-]*(?<![. ])$/u.test(part))
  );
}

const path = v.pipe(v.string(), v.check(isPath));

export const sourcesSchema = v.object({
  files: v.record(v.pipe(path, v.check(isCode)), v.string()),
  entry: path,
  base: v.optional(v.pipe(v.string(), v.regex(/^[a-z]+$/))),
});

/** A backup may hold anything. Fields that a later version has added are kept. */
export const projectSchema = v.looseObject({
  name: v.string(),
  sources: sourcesSchema,
  assets: v.record(path, v.object({ id: v.string(), size: v.number() })),
  language: v.optional(v.string()),
  isDone: v.optional(v.boolean()),
  deletedAt: v.optional(v.number()),
});

export function codeSize({ files }: Sources): number {
  return new Blob(Object.values(files)).size;
}

export function projectSize({ sources, assets }: Project): number {
  return Object.values(assets).reduce((sum, { size }) => sum + size, codeSize(sources));
}

export function withFile(project: Project, path: string, text: string): Project {
  return { ...project, sources: { ...project.sources, files: { ...project.sources.files, [path]: text } } };
}
