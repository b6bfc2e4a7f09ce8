import { hashOf } from '../../arcade/routes.ts';
import { firstIdOf } from '../projects/draft.ts';
import { type ProjectStore, STEP_PREFIX, type StoredProject } from '../projects/project-store.ts';

export const LESSON_LIST: string = hashOf('learn');

export function hashOfStep(lesson: string, step: string): string {
  return hashOf('learn', `${lesson}/${step}`);
}

export function idOfStep(lesson: string, step: string): string {
  return `${STEP_PREFIX}${lesson}/${step}`;
}

/** All that a learner has written in the lessons. A step may have several versions of its code, and the newest is shown. */
export class Progress {
  private readonly stored: readonly StoredProject[];

  private constructor(stored: readonly StoredProject[]) {
    this.stored = stored;
  }

  static async read(store: ProjectStore): Promise<Progress> {
    return new Progress(await store.list(STEP_PREFIX));
  }

  /** Newest first. */
  versionsOf(lesson: string, step: string): StoredProject[] {
    return this.stored.filter(({ id }) => firstIdOf(id) === idOfStep(lesson, step));
  }

  isDone(lesson: string, step: string): boolean {
    return this.versionsOf(lesson, step).some(({ isDone }) => isDone);
  }

  /** The first step that is not done, from the one that was last worked on. */
  nextStep(lesson: string, steps: readonly { readonly id: string }[]): string | undefined {
    const lastId = this.stored.find(({ id }) => id.startsWith(idOfStep(lesson, '')))?.id ?? '';
    const from = Math.max(
      steps.findIndex(({ id }) => idOfStep(lesson, id) === firstIdOf(lastId)),
      0,
    );
    return ([...steps.slice(from), ...steps].find(({ id }) => !this.isDone(lesson, id)) ?? steps[0])?.id;
  }
}
