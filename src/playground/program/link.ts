import { type Compiled, compile, compileTrusted, type Import } from './compile.ts';
import { type Problem, ProgramError } from './problem.ts';
import { type Files, gameFileOf, isCode, LIBRARIES, pathFrom, type Sources } from './sources.ts';

export interface Module {
  readonly code: string;
  /** Each with the library, module or file that it leads to. */
  readonly imports: readonly (Import & { readonly target: string })[];
  /** Whether it is the learner's, and not one of the five games' files. */
  readonly isOwn: boolean;
}

/** All the compiled code that a project needs. It is plain data, so that it can be sent to the sandbox. */
export interface Program {
  readonly entry: string;
  /** By path. The files of a game that is imported by name are under `oraksil/games/<id>/`. */
  readonly modules: Readonly<Record<string, Module>>;
  readonly libraries: readonly string[];
  readonly warnings: readonly Problem[];
}

/** Gives the source files of one of the five games, or nothing if there is no such game. */
export type LoadGame = (id: string) => Promise<Files | undefined>;

interface Found {
  readonly source: string;
  readonly isOwn: boolean;
}

/** Compiles programs. It remembers each file's last result, so that an edit compiles only the file that changed. */
export class Linker {
  private readonly loadGame: LoadGame;
  private readonly last = new Map<string, Found & Compiled>();

  constructor(loadGame: LoadGame) {
    this.loadGame = loadGame;
  }

  /** `assets` are the paths of pictures and sounds, and `roots` the files to start from. It throws a `ProgramError`. */
  async link(sources: Sources, assets: readonly string[] = [], roots = [sources.entry]): Promise<Program> {
    const modules = new Map<string, Module>();
    const libraries = new Set<string>();
    const warnings: Problem[] = [];
    const waiting = new Set(roots);
    for (const path of waiting) {
      const found = await this.find(sources, path);
      if (!found) throw new ProgramError({ mistake: 'noSuchFile', message: '', subject: path });
      const compiled = this.compile(path, found);
      const imports = [];
      for (const imported of compiled.imports) {
        const target = await this.resolve(sources, assets, path, imported);
        if (isCode(target)) waiting.add(target);
        else if (!assets.includes(target)) libraries.add(target);
        imports.push({ ...imported, target });
      }
      modules.set(path, { code: compiled.code, imports, isOwn: found.isOwn });
      warnings.push(...compiled.warnings);
    }
    return { entry: sources.entry, modules: Object.fromEntries(modules), libraries: [...libraries], warnings };
  }

  private compile(path: string, found: Found): Compiled {
    const last = this.last.get(path);
    if (last?.source === found.source && last.isOwn === found.isOwn) return last;
    const compiled = found.isOwn ? compile(path, found.source) : compileTrusted(found.source);
    this.last.set(path, { ...found, ...compiled });
    return compiled;
  }

  /** A file of the project, of its game, or of a game that it imports by name. */
  async find({ files, base }: Sources, path: string): Promise<Found | undefined> {
    if (!isCode(path)) return undefined;
    const own = files[path];
    if (own !== undefined) return { source: own, isOwn: true };
    const [, game = base, inside = path] = /^oraksil\/games\/([a-z]+)\/(.+)$/.exec(path) ?? [];
    const source = game && (await this.loadGame(game))?.[inside];
    return source ? { source, isOwn: false } : undefined;
  }

  private async resolve(
    sources: Sources,
    assets: readonly string[],
    file: string,
    { specifier, line }: Import,
  ): Promise<string> {
    if (LIBRARIES.some((name) => name === specifier)) return specifier;
    const gameFile = gameFileOf(specifier);
    const path = gameFile ? `oraksil/games/${gameFile.game}/${gameFile.path}` : pathFrom(file, specifier);
    if (gameFile || specifier.startsWith('.')) {
      if (assets.includes(path)) return path;
      // As in a real project, the extension may be left out.
      for (const candidate of [path, `${path.replace(/\.js$/, '')}.ts`, `${path}/index.ts`])
        if (await this.find(sources, candidate)) return candidate;
    }
    throw new ProgramError({ mistake: 'noSuchFile', message: '', subject: specifier, file, line });
  }
}
