import { lookUp } from '../core/errors.ts';
import { Linker } from './program/link.ts';
import type { Files } from './program/sources.ts';

/** What `scripts/playground/` builds: the library for the sandbox, the games' sources, the lessons and the gallery. */
const ADDRESSES: Readonly<Record<string, string>> = import.meta.glob('./**/*', {
  base: '../../build/playground',
  query: '?url',
  import: 'default',
  eager: true,
});

const fetched = new Map<string, Promise<Blob>>();

export function hasBuilt(name: string): boolean {
  return Object.hasOwn(ADDRESSES, `./${name}`);
}

export function addressOf(name: string): string {
  return lookUp(ADDRESSES, `./${name}`, 'file');
}

async function fetchFile(name: string): Promise<Blob> {
  const response = await fetch(addressOf(name));
  if (!response.ok) throw new Error(`Failed to fetch ${name}.`);
  return response.blob();
}

/** Fetches a file once. After a failure it is tried again. */
export function fetchBuilt(name: string): Promise<Blob> {
  const file = fetched.get(name) ?? fetchFile(name);
  fetched.set(name, file);
  file.catch(() => fetched.delete(name));
  return file;
}

export async function fetchJson<T>(name: string): Promise<T> {
  return JSON.parse(await (await fetchBuilt(name)).text());
}

const parsed = new Map<string, unknown>();

async function parsedOnce<T>(name: string): Promise<T | undefined> {
  if (!parsed.has(name) && hasBuilt(name)) parsed.set(name, await fetchJson(name));
  return parsed.get(name) as T | undefined;
}

/** The source files of one of the five games, without its Arcade mode. */
export function loadGame(id: string): Promise<Files | undefined> {
  return parsedOnce(`games/${id}.json`);
}

/** The page's one linker. */
export const linker: Linker = new Linker((id) => parsedOnce(`games/${id}.compiled.json`));
