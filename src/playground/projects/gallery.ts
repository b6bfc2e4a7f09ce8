import type { Language } from 'oraksil/browser';
import { fetchJson, hasBuilt } from '../built.ts';
import type { Sources } from '../program/sources.ts';
import type { Project } from './project.ts';

/** Something to start a project from: a Classic game, the starter or an example. */
export interface GalleryEntry {
  readonly id: string;
  readonly words: Readonly<Record<Language, { readonly title: string; readonly summary: string }>>;
  readonly sources: Sources;
}

export function listGallery(): Promise<Omit<GalleryEntry, 'sources'>[]> {
  return fetchJson('gallery.json');
}

export async function projectFromGallery(id: string, language: Language): Promise<Project | undefined> {
  if (!hasBuilt(`gallery/${id}.json`)) return undefined;
  const { words, sources } = await fetchJson<GalleryEntry>(`gallery/${id}.json`);
  return { name: words[language].title, sources, assets: {} };
}
