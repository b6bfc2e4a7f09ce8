import type { Project } from './project.ts';
import { newId, type ProjectStore } from './project-store.ts';

export type SaveState = 'new' | 'saving' | 'saved' | 'failed';

/** `forked`: another tab had changed the project, so this tab's changes became a copy. `followed`: its changes were taken. */
export type DraftEvent = 'change' | 'forked' | 'followed';

/** A project that is open in this tab. Each change is stored at once, and never over another tab's. */
export class Draft {
  id: string;
  project: Project;
  saveState: SaveState;
  onEvent: (event: DraftEvent) => void = () => undefined;
  /** Gives the name of a copy. */
  nameCopy: (name: string) => string = (name) => name;

  private readonly store: ProjectStore;
  private revision: string | undefined;
  private written: Project | undefined;
  private writing = Promise.resolve();

  /** A project with no `revision` is stored only once it is changed. */
  constructor(store: ProjectStore, { id, revision, ...project }: Project & { id: string; revision?: string }) {
    this.store = store;
    this.id = id;
    this.project = this.written = project;
    this.revision = revision;
    this.saveState = revision ? 'saved' : 'new';
  }

  /** Resolves once every change so far has been stored, or has failed to be. */
  get stored(): Promise<void> {
    return this.writing;
  }

  change(project: Project): void {
    this.project = project;
    this.saveState = 'saving';
    this.writing = this.writing.then(() => this.write());
    this.onEvent('change');
  }

  /** Takes up what another tab has stored, unless there is something here that has not been. */
  async refresh(): Promise<void> {
    const { project } = this;
    const stored = this.saveState === 'saved' || this.saveState === 'new' ? await this.store.get(this.id) : undefined;
    if (!stored || stored.deletedAt || stored.revision === this.revision || project !== this.project) return;
    this.project = this.written = stored;
    this.revision = stored.revision;
    this.saveState = 'saved';
    this.onEvent(JSON.stringify(stored.sources) === JSON.stringify(project.sources) ? 'change' : 'followed');
  }

  private async write(): Promise<void> {
    const { project } = this;
    if (project === this.written) return;
    const { outcome, revision } = await this.store.put(this.id, project, this.revision);
    if (outcome === 'conflict') {
      this.id = versionIdOf(this.id);
      this.revision = undefined;
      this.project = { ...this.project, name: this.nameCopy(this.project.name) };
      await this.write();
      this.onEvent('forked');
      return;
    }
    this.revision = revision;
    if (outcome === 'saved') this.written = project;
    if (project === this.project) this.saveState = outcome;
    this.onEvent('change');
  }
}

/** A new id beside this one. An import from a backup names its copies the same way. */
export function versionIdOf(id: string): string {
  return `${firstIdOf(id)}~${newId()}`;
}

export function firstIdOf(id: string): string {
  return id.replace(/~.*/, '');
}
