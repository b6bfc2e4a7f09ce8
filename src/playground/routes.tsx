// Works out what an address shows, and fetches what that needs.
import type { Language } from 'oraksil/browser';
import type { VNode } from 'preact';
import type { Route } from '../arcade/routes.ts';
import type { Shell } from '../arcade/shell.ts';
import { TranslatedError } from '../arcade/words/phrases.ts';
import { LANGUAGES } from '../browser/view/text.ts';
import { fetchJson, linker } from './built.ts';
import type { Lesson, Step } from './lessons/lesson.ts';
import { LessonList } from './lessons/lesson-list.tsx';
import { hashOfStep, idOfStep, Progress } from './lessons/progress.ts';
import { StepPage } from './lessons/step-page.tsx';
import { keepForOffline } from './offline.ts';
import { Draft } from './projects/draft.ts';
import { listGallery, projectFromGallery } from './projects/gallery.ts';
import type { Project } from './projects/project.ts';
import { hashOfProject, ProjectList } from './projects/project-list.tsx';
import { ProjectPage } from './projects/project-page.tsx';
import { newId, PROJECT_PREFIX, storeOf } from './projects/project-store.ts';
import { readShareLink } from './projects/share-link.ts';
import { PLAYGROUND_WORDS } from './words/index.ts';

/** A page, ready to be shown in either language, so that changing the language keeps the editor and the game as they are. */
export type Page = (language: Language) => VNode;

async function inEachLanguage<T>(name: (language: Language) => string): Promise<Record<Language, T>> {
  const fetching = LANGUAGES.map(async (language) => [language, await fetchJson<T>(name(language))]);
  return Object.fromEntries(await Promise.all(fetching));
}

async function openLearn(shell: Shell, { subject }: Route): Promise<Page> {
  const store = storeOf(shell);
  const [lessons, progress] = await Promise.all([
    inEachLanguage<Lesson[]>((language) => `lessons/${language}.json`),
    Progress.read(store),
  ]);
  if (!subject) {
    keepForOffline();
    return (language) => <LessonList lessons={lessons[language]} progress={progress} />;
  }
  const [lessonId = '', named] = subject.split('/');
  const number = lessons.en.findIndex(({ id }) => id === lessonId);
  const all = lessons.en[number]?.steps ?? [];
  const wanted = named ?? progress.nextStep(lessonId, all);
  const index = all.findIndex(({ id }, at) => id === wanted || String(at + 1) === wanted);
  const stepId = all[index]?.id;
  if (!stepId) throw new TranslatedError(PLAYGROUND_WORDS[shell.language].noSuchStep);
  history.replaceState(null, '', hashOfStep(lessonId, stepId));

  const steps = await inEachLanguage<Step>((language) => `lessons/${lessonId}/${stepId}.${language}.json`);
  linker.remember(steps[shell.language].start.files, steps[shell.language].compiled);
  const fresh = {
    id: idOfStep(lessonId, stepId),
    name: '',
    sources: steps[shell.language].start,
    assets: {},
    language: shell.language,
  };
  const draft = new Draft(store, progress.versionsOf(lessonId, stepId)[0] ?? fresh);
  return (language) => {
    // Until the learner has typed, the code's comments follow the page's language.
    if (draft.saveState === 'new' && draft.project.language !== language)
      draft.project = { ...fresh, sources: steps[language].start, language };
    const code = draft.project.language === 'ko' ? steps.ko : steps.en;
    return (
      <StepPage
        lesson={lessons[language][number] as Lesson}
        index={index}
        step={steps[language]}
        code={code}
        draft={draft}
        progress={progress}
      />
    );
  };
}

async function findProject(shell: Shell, { subject, query }: Route): Promise<Project & { readonly id?: string }> {
  const words = PLAYGROUND_WORDS[shell.language];
  const store = storeOf(shell);
  const [id, from] = [query.get('project'), query.get('from')];
  if (subject) {
    const shared = readShareLink(subject);
    if (typeof shared === 'string') throw new TranslatedError(words.linkProblems[shared]);
    return shared;
  }
  const stored =
    id === null ? (from === null ? await store.list(PROJECT_PREFIX) : []) : [await store.get(PROJECT_PREFIX + id)];
  const project =
    stored.find((other) => !other?.deletedAt) ??
    (id === null ? await projectFromGallery(from ?? 'starter', shell.language) : undefined);
  if (!project) throw new TranslatedError(stored[0]?.deletedAt ? words.projectDeleted : words.noSuchProject);
  return project;
}

async function openCode(shell: Shell, route: Route): Promise<Page> {
  const store = storeOf(shell);
  if (route.query.get('show') === 'projects') {
    await store.emptyBin();
    const [projects, gallery] = await Promise.all([store.list(PROJECT_PREFIX), listGallery()]);
    keepForOffline();
    return () => <ProjectList projects={projects} gallery={gallery} />;
  }
  const project = await findProject(shell, route);
  if (project.id) history.replaceState(null, '', hashOfProject(project.id));
  const draft = new Draft(store, { id: PROJECT_PREFIX + newId(), ...project });
  return () => <ProjectPage draft={draft} isShared={route.subject !== ''} />;
}

export function openPage(shell: Shell, route: Route): Promise<Page> {
  return route.page === 'learn' ? openLearn(shell, route) : openCode(shell, route);
}
