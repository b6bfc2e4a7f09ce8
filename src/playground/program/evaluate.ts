import type { View } from 'oraksil/browser';
import type { Guard } from './guard.ts';
import type { Module, Program } from './link.ts';
import { PROJECT_ADDRESS, ProgramError } from './problem.ts';

export type Exports = Record<string, unknown>;

/** What a program is given from outside. */
export interface Environment {
  readonly guard: Guard;
  /** What takes the place of globals, such as `console`. */
  readonly globals: object;
  /** The package's entries, by name. */
  readonly libraries: Readonly<Record<string, object>>;
  /** The addresses of the project's pictures and sounds, by path. */
  readonly assets: ReadonlyMap<string, string>;
}

/** As in a real project, `new URL('./jump.mp3', import.meta.url)` is the address of one of the project's files. */
function urlClassFor(assets: Environment['assets']): typeof URL {
  return class extends URL {
    constructor(address: string | URL, base?: string | URL) {
      const { href } = new URL(address, base);
      const path = href.startsWith(PROJECT_ADDRESS) && decodeURI(href.slice(PROJECT_ADDRESS.length)).normalize();
      if (path && !assets.has(path)) throw new Error(`There is no file called "${path}".`);
      super(path ? (assets.get(path) as string) : href);
    }
  };
}

function execute(path: string, { code, isOwn }: Module, scope: object): void {
  const name = isOwn ? `\n//# sourceURL=${PROJECT_ADDRESS}${encodeURI(path)}` : '';
  // The inner function lets the file declare names of its own, such as `URL`. Its first line stays line 1.
  const wrapped = `(({ ${Object.keys(scope).join(', ')} }) => { (function () { ${code}\n})(); })${name}`;
  // biome-ignore lint/security/noGlobalEval: running the learner's code is the sandbox's job
  const run = globalThis.eval(wrapped) as (scope: object) => void;
  run(scope);
}

/** Whether a module, and all that it imports, is the same as when it last ran, and none of it is the learner's. */
function isUnchanged(path: string, program: Program, before: Program, seen = new Set<string>()): boolean {
  const module = program.modules[path];
  if (!module || seen.has(path)) return true;
  seen.add(path);
  if (module.isOwn || module.code !== before.modules[path]?.code) return false;
  return module.imports.every(({ target }) => isUnchanged(target, program, before, seen));
}

/** Runs a program's modules. The five games' own files run only once, since building their art takes a while. */
export class Evaluator {
  private last: { readonly program: Program; readonly finished: Map<string, Exports> } | undefined;

  /** Returns a function that gives a module's exports, and runs it first if need be. */
  open(program: Program, environment: Environment): (path: string) => Exports {
    const { guard, libraries, assets } = environment;
    const { last } = this;
    const finished = new Map(
      last &&
        [...last.finished].filter(([path]) => path in program.modules && isUnchanged(path, program, last.program)),
    );
    const running = new Map<string, Exports>();
    const URL = urlClassFor(assets);
    this.last = { program, finished };

    const load = (path: string): Exports => {
      const module = program.modules[path];
      if (!module) return (libraries[path] ?? { __esModule: true, default: assets.get(path) }) as Exports;
      const known = finished.get(path) ?? running.get(path);
      if (known) return known;
      const require = (specifier: string): Exports => {
        const imports = module.imports.filter((other) => other.specifier === specifier);
        const { target, line } = imports[0] ?? {};
        if (!target) throw new Error(`There is no file called "${specifier}".`);
        const imported = load(target);
        // In a circle of imports, the other file has not exported everything yet.
        const names = running.has(target) ? [] : imports.flatMap((other) => other.names);
        const subject = names.find((name) => !(name in imported));
        if (subject) throw new ProgramError({ mistake: 'noSuchExport', message: '', subject, file: path, line });
        return imported;
      };
      const exports: Exports = {};
      const $guard = guard.forFile(path, module.code.split('\n').length);
      const $meta = { url: PROJECT_ADDRESS + encodeURI(path) };
      running.set(path, exports);
      execute(path, module, { ...environment.globals, require, exports, URL, $guard, $meta });
      running.delete(path);
      finished.set(path, exports);
      return exports;
    };
    return load;
  }
}

/** The view that a program's entry exports. */
export function viewIn(exports: Exports, entry: string): View {
  const view = exports.view as Partial<View> | undefined;
  if (view?.game?.modes && typeof view.draw === 'function') return view as View;
  throw new ProgramError({ mistake: 'noView', message: '', subject: entry, file: entry });
}
