import { GameError } from 'oraksil';

/** A picture, font or sound that only a view needs. It stays a file, which a mounted game loads before it plays. */
export interface AssetFile<Content = unknown> {
  readonly kind: 'picture' | 'font' | 'sound';
  readonly address: string;
  /** @internal What was decoded, once it has loaded. */
  content?: Content;
  /** @internal Set when the player has chosen to go on without it. */
  isSkipped?: boolean;
  /** @internal Runs before `content` is set. If it throws, the file counts as not loaded. */
  prepare?(content: Content): void;
}

/** Something that is made from files. */
export interface FromFiles {
  readonly files?: readonly AssetFile[] | undefined;
}

/** If drawing throws this, the mounted game loads the files and draws again. Anywhere else it is an ordinary error. */
export class FilesNotLoaded extends GameError {
  readonly files: readonly AssetFile[];

  constructor(files: readonly AssetFile[]) {
    super(`${files[0]?.address.slice(0, 200)} has not loaded. Only a view's draw may use what is in a file.`);
    this.files = files;
  }
}

export function requireLoaded({ files }: FromFiles): void {
  if (files?.some(({ content }) => !content)) throw new FilesNotLoaded(files.filter(({ content }) => !content));
}
