import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { hashOf } from '../../arcade/routes.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Link } from '../../arcade/widgets/link.tsx';
import { addressOf, hasBuilt } from '../built.ts';
import { usePlaygroundWords } from '../words/index.ts';
import { ListPage } from '../workbench/header.tsx';
import type { GalleryEntry } from './gallery.ts';
import { DAYS_IN_THE_BIN, newId, PROJECT_PREFIX, type StoredProject, storeOf } from './project-store.ts';

export const PROJECT_LIST: string = hashOf('code', '', { show: 'projects' });

export function hashOfProject(id: string): string {
  return hashOf('code', '', { project: id.slice(PROJECT_PREFIX.length) });
}

function MyProjects({ first }: { first: readonly StoredProject[] }): VNode {
  const shell = useShell();
  const words = usePlaygroundWords();
  const store = storeOf(shell);
  const [projects, setProjects] = useState(first);
  /** These stay in the list, with Undo where their Delete was. */
  const [justDeleted, setJustDeleted] = useState<readonly string[]>([]);
  const refresh = async (): Promise<void> => {
    const latest = await store.list(PROJECT_PREFIX);
    const placeOf = ({ id }: StoredProject): number => projects.findIndex((other) => other.id === id);
    setProjects(latest.sort((a, b) => placeOf(a) - placeOf(b)));
  };
  const setDeleted = async (id: string, deletedAt: number | undefined): Promise<void> => {
    const latest = await store.get(id);
    if (latest) await store.put(id, { ...latest, deletedAt }, latest.revision);
    setJustDeleted([...justDeleted, id]);
    await refresh();
  };
  const copy = async (project: StoredProject): Promise<void> => {
    await store.put(PROJECT_PREFIX + newId(), { ...project, name: words.copyName(project.name) });
    await refresh();
  };
  useWhile((signal) => window.addEventListener('focus', refresh, { signal }), [projects]);

  const row = (project: StoredProject): VNode => {
    const { id, at, deletedAt, copyOf } = project;
    const name = project.name.trim() || words.unnamed;
    return (
      <li key={id} aria-label={name}>
        {deletedAt ? <s>{name}</s> : <Link to={hashOfProject(id)}>{name}</Link>}
        <span class="note">
          {deletedAt
            ? words.deleted
            : new Date(at).toLocaleString(shell.language, { dateStyle: 'medium', timeStyle: 'short' })}
          {copyOf && ` · ${words.fromBackup}`}
        </span>
        {!deletedAt && <Button onPress={() => copy(project)}>{words.copy}</Button>}
        <Button onPress={() => setDeleted(id, deletedAt ? undefined : Date.now())}>
          {deletedAt ? words.undoDelete : words.delete}
        </Button>
      </li>
    );
  };
  const inBin = projects.filter(({ id, deletedAt }) => deletedAt && !justDeleted.includes(id));
  const shown = projects.filter((project) => !inBin.includes(project));
  return (
    <section>
      <h2>{words.myProjects}</h2>
      <p class="note">{shown.length > 0 ? words.keptHere : words.noProjects}</p>
      <ul class="projects">{shown.map(row)}</ul>
      {inBin.length > 0 && (
        <details>
          <summary>{words.bin(DAYS_IN_THE_BIN)}</summary>
          <ul class="projects">{inBin.map(row)}</ul>
        </details>
      )}
    </section>
  );
}

export function ProjectList({
  projects,
  gallery,
}: {
  projects: readonly StoredProject[];
  gallery: readonly GalleryEntry[];
}): VNode {
  const { language } = useShell();
  const words = usePlaygroundWords();
  return (
    <ListPage title={words.playground}>
      <MyProjects first={projects} />
      <section>
        <h2>{words.gallery}</h2>
        <ul class="gallery">
          {gallery.map(({ id, ...about }) => (
            <li key={id}>
              <Link to={hashOf('code', '', { from: id })}>
                {hasBuilt(`gallery/${id}.png`) && <img src={addressOf(`gallery/${id}.png`)} alt="" loading="lazy" />}
                <h3>{about[language].title}</h3>
                <p class="note">{about[language].summary}</p>
              </Link>
            </li>
          ))}
        </ul>
      </section>
    </ListPage>
  );
}
