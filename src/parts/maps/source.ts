import { GameError, type Pixels } from 'oraksil';
import * as v from 'valibot';
import { describeError } from '../../core/errors.ts';
import { isLongerThan } from '../limits.ts';
import { keyOut } from '../sheets/packed.ts';
import type { MapImage, TileMap } from './map.ts';

const MEGABYTE = 1024 * 1024;
export const LARGEST_MAP = 50 * MEGABYTE;
const MOST_TILES = 16_000_000;
/** Each layer lists its shapes by id, so ids cannot be endless. */
const HIGHEST_ID = 2_000_000;

/** How a reader gets a map and the files that it names. Each function throws if its file is missing. */
export interface MapFiles {
  text(path: string): string | Promise<string>;
  picture(path: string): Pixels | Promise<Pixels>;
  /** The path of the `.tiled-project` file, which holds the default values of Tiled's classes. */
  readonly tiledProject?: string | undefined;
}

/** A field as an LDtk or Tiled project defines it. */
export interface DeclaredField {
  /** For an enum, its values. */
  readonly holds: 'number' | 'boolean' | 'string' | 'point' | readonly string[];
  readonly isList: boolean;
  readonly canBeNull: boolean;
}

export type DeclaredFields = Readonly<Record<string, DeclaredField>>;

/** All that a map file holds. */
export interface MapProject {
  readonly editor: 'Tiled' | 'LDtk';
  /** A Tiled map is one level. */
  readonly levels: readonly TileMap[];
  /** The fields of LDtk's levels, and of each LDtk entity or Tiled class of objects, placed or not. */
  readonly declared?: { readonly level: DeclaredFields; readonly entities: Readonly<Record<string, DeclaredFields>> };
  /** What was not read exactly as the editor shows it. */
  readonly notes: readonly string[];
}

/** The path of a file that another file names. */
export function pathFrom(owner: string, written: string): string {
  const parts = /^(?:[\\/]|[a-z]:)/i.test(written) ? [] : owner.split(/[\\/]/).slice(0, -1);
  for (const part of written.split(/[\\/]/)) {
    if (part === '..' && !['..', '.', '', undefined].includes(parts.at(-1))) parts.pop();
    else if (part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Runs one step of reading. If that throws a `GameError`, the location goes before its message. */
export function withLocation<Result>(location: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof GameError ? new GameError(`${location}: ${error.message}`) : error;
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trimStart());
  } catch (error) {
    throw new GameError(`The JSON is broken or cut off (${describeError(error).slice(0, 120)}). Save it again.`);
  }
}

/** Reads a file's fields, or says which is wrong. */
export function checked<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = issue.input === undefined ? 'is missing' : `is wrong (${issue.message.slice(0, 120)})`;
  throw new GameError(`${v.getDotPath(issue)?.slice(0, 120) ?? 'Its form'} ${cause}. Save it again in the editor.`);
}

/** `#RRGGBB` or `#AARRGGBB`, with or without the `#`, as 0xRRGGBB and an opacity. */
export function readColour(written: string): { rgb: number; opacity: number } {
  const [, alpha = 'ff', rgb] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(written.trim()) ?? [];
  if (rgb === undefined) throw new GameError(`${JSON.stringify(written.slice(0, 40))} is not a colour. Use #RRGGBB.`);
  return { rgb: Number.parseInt(rgb, 16), opacity: Number.parseInt(alpha, 16) / 255 };
}

export function checkHighestId(id: number): void {
  if (id > HIGHEST_ID) throw new GameError(`Its tile ids reach ${id}, and the limit is 2 million. Use fewer tiles.`);
}

/** The files of one map while it is read, with its notes and its count of tiles. */
export class MapSource {
  readonly notes = new Set<string>();
  private readonly files: MapFiles;
  private readonly images = new Map<string, MapImage>();
  private tiles = 0;

  constructor(files: MapFiles) {
    this.files = files;
  }

  /** `kind` is what the file is to `owner`, which names it. The map itself has neither. */
  async text(path: string, kind?: string, owner?: string): Promise<string> {
    const text = await (kind ? this.named(path, kind, owner, () => this.files.text(path)) : this.files.text(path));
    if (isLongerThan(text, LARGEST_MAP)) {
      throw new GameError(`${path} is too large: the limit is ${LARGEST_MAP / MEGABYTE} MB.`);
    }
    return text;
  }

  async image(path: string, owner: string, clearColour?: number): Promise<MapImage> {
    const key = `${clearColour} ${path}`;
    let image = this.images.get(key);
    if (!image) {
      const read = await this.named(path, 'picture', owner, () => this.files.picture(path));
      const pixels = clearColour === undefined ? read : keyOut(read, clearColour);
      image = { path, width: pixels.width, height: pixels.height, clearColour, pixels: () => pixels };
      this.images.set(key, image);
    }
    return image;
  }

  /** Call it before making room for them. */
  countTiles(count: number): void {
    this.tiles += count;
    if (this.tiles > MOST_TILES) {
      throw new GameError('Its layers have more than 16 million tiles in all, which is the limit. Split the map up.');
    }
  }

  private async named<File>(
    path: string,
    kind: string,
    owner: string | undefined,
    read: () => File | Promise<File>,
  ): Promise<File> {
    try {
      return await read();
    } catch (error) {
      throw new GameError(`${owner} needs the ${kind} ${path}. ${describeError(error)}`);
    }
  }
}
