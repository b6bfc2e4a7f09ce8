import type { Language } from 'oraksil/browser';
import { fetchJson, hasBuilt } from '../built.ts';
import type { Project } from './project.ts';

/** Something to start a project from: a Classic game, the starter or an example. */
export interface GalleryEntry extends Readonly<Record<Language, { readonly title: string; readonly summary: string }>> {
  readonly id: string;
}

export function listGallery(): Promise<GalleryEntry[]> {
  return fetchJson('gallery.json');
}

export async function projectFromGallery(id: string, language: Language): Promise<Project | undefined> {
  const name = `gallery/${id}.${language}.json`;
  return hasBuilt(name) ? fetchJson(name) : undefined;
}
