import type { Compiled, Import } from './compile.ts';
import { type Problem, ProgramError } from './problem.ts';
import { type Files, gameFileOf, isCode, LIBRARIES, pathFrom, placeInGame, type Sources } from './sources.ts';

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

/** Gives the files of one of the five games, compiled, or nothing if there is no such game. */
export type LoadCompiled = (id: string) => Promise<Readonly<Record<string, Compiled>> | undefined>;

/** Compiles programs. It remembers each file's last result, so that an edit compiles only the file that changed. */
export class Linker {
  private readonly loadGame: LoadCompiled;
  private readonly last = new Map<string, Compiled & { readonly source: string }>();

  constructor(loadGame: LoadCompiled) {
    this.loadGame = loadGame;
  }

  /** Takes files that the build has compiled. Until one of them is changed, the compiler is not even fetched. */
  remember(files: Files, compiled: Readonly<Record<string, Compiled>>): void {
    for (const [path, result] of Object.entries(compiled))
      this.last.set(path, { ...result, source: files[path] ?? '' });
  }

  /** `assets` are the paths of pictures and sounds, and `roots` the files to start from. It throws a `ProgramError`. */
  async link(sources: Sources, assets: readonly string[] = [], roots = [sources.entry]): Promise<Program> {
    const modules = new Map<string, Module>();
    const libraries = new Set<string>();
    const warnings: Problem[] = [];
    const waiting = new Set(roots);
    for (const path of waiting) {
      const own = sources.files[path];
      const compiled = own === undefined ? await this.findInGame(sources, path) : await this.compile(path, own);
      if (!compiled) throw new ProgramError({ mistake: 'noSuchFile', message: '', subject: path });
      const imports = [];
      for (const imported of compiled.imports) {
        const target = await this.resolve(sources, assets, path, imported);
        if (isCode(target)) waiting.add(target);
        else if (!assets.includes(target)) libraries.add(target);
        imports.push({ ...imported, target });
      }
      modules.set(path, { code: compiled.code, imports, isOwn: own !== undefined });
      warnings.push(...compiled.warnings);
    }
    return { entry: sources.entry, modules: Object.fromEntries(modules), libraries: [...libraries], warnings };
  }

  private async compile(path: string, source: string): Promise<Compiled> {
    const last = this.last.get(path);
    if (last?.source === source) return last;
    const compiled = (await import('./compile.ts')).compile(path, source);
    this.last.set(path, { ...compiled, source });
    return compiled;
  }

  private async findInGame({ base }: Sources, path: string): Promise<Compiled | undefined> {
    const { game, inside } = placeInGame(path, base);
    return game && isCode(path) ? (await this.loadGame(game))?.[inside] : undefined;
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
        if (isCode(candidate) && (candidate in sources.files || (await this.findInGame(sources, candidate))))
          return candidate;
    }
    throw new ProgramError({ mistake: 'noSuchFile', message: '', subject: specifier, file, line });
  }
}
