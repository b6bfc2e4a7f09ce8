import { GameError } from 'oraksil';
import type { AssetFile } from 'oraksil/parts';
import { describeError } from '../../core/errors.ts';
import type { Language } from '../view/text.ts';
import { decode, PictureTooLarge } from './decode.ts';
import { FILE_WORDS, type FileProblem } from './words.ts';

/** The last part of an address. A `blob:` or `data:` address has none that a person would know. */
function fileName(address: string): string | undefined {
  if (/^(blob|data):/i.test(address)) return undefined;
  const name =
    address
      .replace(/[?#].*/s, '')
      .split('/')
      .at(-1) ?? '';
  try {
    return decodeURIComponent(name) || undefined;
  } catch {
    return name;
  }
}

export class FileError extends GameError {
  readonly file: AssetFile;
  private readonly problem: FileProblem;
  private readonly detail: string;

  constructor(file: AssetFile, problem: FileProblem, detail = '') {
    super();
    this.file = file;
    this.problem = problem;
    this.detail = detail;
    this.message = this.describe('en');
  }

  /** `nameInView` is for a file whose address has no name in it. */
  describe(language: Language, nameInView?: string): string {
    const name = fileName(this.file.address) ?? nameInView ?? this.file.address.slice(0, 40);
    return `${name}: ${FILE_WORDS[language].problems[this.problem]} ${this.detail}`.trim();
  }
}

/** A file that is on its way. Two games that need it share this. */
interface Download {
  readonly done: Promise<void>;
  readonly listeners: Set<(share: number) => void>;
}

const downloads = new WeakMap<AssetFile, Download>();

async function fetchBlob(file: AssetFile, report: (share: number) => void): Promise<Blob> {
  const response = await fetch(file.address);
  const type = response.headers.get('Content-Type') ?? '';
  // Vite's dev server, and many hosts, answer with the home page where they have no file.
  if (response.status === 404 || (response.ok && type.startsWith('text/html'))) throw new FileError(file, 'missing');
  if (!response.ok) throw new FileError(file, 'unreachable', `(HTTP ${response.status})`);
  const length = Number(response.headers.get('Content-Length')) || Number.POSITIVE_INFINITY;
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  let received = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    chunks.push(read.value);
    received += read.value.length;
    report(Math.min(received / length, 1));
  }
  return new Blob(chunks, { type });
}

async function download(file: AssetFile, report: (share: number) => void): Promise<void> {
  const blob = await fetchBlob(file, report).catch((error: unknown) => {
    throw error instanceof FileError ? error : new FileError(file, 'unreachable');
  });
  const content = await decode(file, blob).catch((error: unknown) => {
    throw new FileError(file, error instanceof PictureTooLarge ? 'tooLarge' : file.kind);
  });
  try {
    file.prepare?.(content);
  } catch (error) {
    throw new FileError(file, 'unusable', describeError(error));
  }
  file.content = content;
}

/** Fetches and decodes a file, unless that has been done. It fails with a `FileError`, and can then be called again. */
export async function loadFile(file: AssetFile, onProgress?: (share: number) => void): Promise<void> {
  if (file.content) return;
  const report = (share: number): void => {
    for (const listener of downloads.get(file)?.listeners ?? []) listener(share);
  };
  const started = downloads.get(file) ?? {
    done: download(file, report).finally(() => downloads.delete(file)),
    listeners: new Set(),
  };
  downloads.set(file, started);
  if (onProgress) started.listeners.add(onProgress);
  await started.done;
}
