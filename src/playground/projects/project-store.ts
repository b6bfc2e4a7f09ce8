import { base64, hex } from '@scure/base';
import * as v from 'valibot';
import type { Shell } from '../../arcade/shell.ts';
import { Documents, type StoredDocument } from '../../arcade/storage/documents.ts';
import { DAY_MS } from '../../core/time.ts';
import { type Asset, type Project, projectSchema } from './project.ts';

export const PROJECT_PREFIX = 'project:';
export const STEP_PREFIX = 'step:';
const ASSET_PREFIX = 'file:';
export const DAYS_IN_THE_BIN = 30;

export type StoredProject = StoredDocument & Project;

export function newId(): string {
  return hex.encode(crypto.getRandomValues(new Uint8Array(6)));
}

function isProject(document: StoredDocument | undefined): document is StoredProject {
  return v.is(projectSchema, document);
}

/** Projects, lesson steps and their files, in the browser's database. What cannot be stored is kept while the page is open. */
export class ProjectStore {
  private readonly documents: Documents;
  private readonly unsaved = new Map<string, StoredProject>();
  private readonly blobs = new Map<string, Blob>();

  constructor(documents: Documents) {
    this.documents = documents;
    window.addEventListener('beforeunload', (event) => this.unsaved.size > 0 && event.preventDefault());
  }

  async get(id: string): Promise<StoredProject | undefined> {
    const document = this.unsaved.get(id) ?? (await this.documents.get(id));
    return isProject(document) ? document : undefined;
  }

  /** Newest first. */
  async list(prefix: string): Promise<StoredProject[]> {
    const stored = ((await this.documents.list((document) => document, prefix)) ?? []).filter(isProject);
    const unsaved = [...this.unsaved.values()].filter(({ id }) => id.startsWith(prefix));
    return [...unsaved, ...stored.filter(({ id }) => !this.unsaved.has(id))].sort((a, b) => b.at - a.at);
  }

  /** Stores a project, unless another tab has changed it since it had the `expected` revision. */
  async put(
    id: string,
    project: Project,
    expected?: string,
  ): Promise<{ outcome: 'saved' | 'failed' | 'conflict'; revision?: string | undefined }> {
    // A backup is JSON, which has no `undefined`.
    const document: StoredProject = JSON.parse(JSON.stringify({ ...project, id, at: Date.now(), revision: newId() }));
    const { outcome } = await this.documents.put(document, expected);
    // Until it has been stored, it is still a change to the expected revision.
    if (outcome === 'failed') this.unsaved.set(id, { ...document, revision: expected as string });
    else this.unsaved.delete(id);
    return { outcome, revision: outcome === 'saved' ? document.revision : expected };
  }

  /** Returns nothing if it could not be stored. */
  async addAsset(blob: Blob): Promise<Asset | undefined> {
    const id = ASSET_PREFIX + newId();
    const document = {
      id,
      at: Date.now(),
      revision: id,
      type: blob.type,
      base64: base64.encode(new Uint8Array(await blob.arrayBuffer())),
    };
    const { outcome } = await this.documents.put(document, undefined);
    return outcome === 'saved' ? { id, size: blob.size } : undefined;
  }

  /** A file that has been lost is empty. */
  async blobOf({ id }: Asset): Promise<Blob> {
    const known = this.blobs.get(id);
    if (known) return known;
    const document = await this.documents.get(id);
    if (!v.is(v.object({ type: v.string(), base64: v.pipe(v.string(), v.base64()) }), document)) return new Blob();
    const blob = new Blob([base64.decode(document.base64) as Uint8Array<ArrayBuffer>], { type: document.type });
    this.blobs.set(id, blob);
    return blob;
  }

  /** Removes projects that were deleted long ago, and then the files that only they had. */
  async emptyBin(): Promise<void> {
    const oldest = Date.now() - DAYS_IN_THE_BIN * DAY_MS;
    const all = (await this.documents.list((document) => document, PROJECT_PREFIX)) ?? [];
    const expired = all.filter(isProject).filter(({ deletedAt = oldest }) => deletedAt < oldest);
    const kept = JSON.stringify(all.filter((document) => !expired.some(({ id }) => id === document.id)));
    const assetIds = expired.flatMap(({ assets }) => Object.values(assets).map(({ id }) => id));
    for (const { id } of expired) await this.documents.delete(id);
    for (const id of assetIds) if (id.startsWith(ASSET_PREFIX) && !kept.includes(id)) await this.documents.delete(id);
  }
}

const stores = new WeakMap<Shell, ProjectStore>();

export function storeOf(shell: Shell): ProjectStore {
  const store = stores.get(shell) ?? new ProjectStore(new Documents(shell.saves.database));
  stores.set(shell, store);
  return store;
}
