import ts from 'typescript';
import type { Files } from '../program/sources.ts';

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface TypeProblem extends Span {
  readonly line: number;
  readonly message: string;
}

export interface Suggestion {
  readonly label: string;
  readonly kind: string;
  readonly order: string;
  /** The module to import it from, if the file has not imported it. */
  readonly source?: string | undefined;
  readonly data?: ts.CompletionEntryData | undefined;
}

export interface Description extends Span {
  readonly signature: string;
  readonly docs: string;
}

const PROJECT = '/project/';

/** As in the `tsconfig.json` of a project from `oraksil new`. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
  types: [],
  module: ts.ModuleKind.Preserve,
  allowImportingTsExtensions: true,
  verbatimModuleSyntax: true,
  strict: true,
  noUncheckedIndexedAccess: true,
  skipLibCheck: true,
  noEmit: true,
};

/** Importing the package's entries here lets their exports be offered before any file has imported them. */
const SUPPORT: Files = {
  '/entries.ts': "import 'oraksil';\nimport 'oraksil/parts';\nimport 'oraksil/browser';",
  '/assets.d.ts': ['png', 'jpg', 'jpeg', 'webp', 'mp3', 'ogg', 'wav', 'woff2', 'ttf', 'otf']
    .map((type) => `declare module '*.${type}' { const address: string; export default address; }`)
    .join('\n'),
};

const PREFERENCES: ts.UserPreferences = {
  includeCompletionsForModuleExports: true,
  importModuleSpecifierEnding: 'js',
  quotePreference: 'single',
};

/** A browser has a thousand globals, which would bury the game's own names. Only these are offered. */
const OFFERED_GLOBALS =
  /^(Math|Number|String|Boolean|Array|Object|JSON|URL|console|undefined|Infinity|Record|Readonly|Partial)$/;
const GLOBALS_ORDER = '15';

/** TypeScript's language service, on files in memory. Paths are the project's own. */
export class TypeChecker {
  private readonly files = new Map<string, { readonly text: string; readonly version: number }>();
  private readonly folders = new Set<string>();
  private readonly service: ts.LanguageService;
  private version = 0;

  /** `types` has JavaScript's own declarations and the package's. `messages` are TypeScript's, in another language. */
  constructor(types: Files, messages?: Readonly<Record<string, string>>) {
    for (const [path, text] of Object.entries({ ...types, ...SUPPORT })) this.write(path, text);
    const readFile = (path: string): string | undefined => this.files.get(path)?.text;
    this.service = ts.createLanguageService({
      getCompilationSettings: () => OPTIONS,
      getProjectVersion: () => String(this.version),
      getScriptFileNames: () => [...this.files.keys()].filter((path) => path in SUPPORT || path.startsWith(PROJECT)),
      getScriptVersion: (path) => String(this.files.get(path)?.version),
      getScriptSnapshot: (path) =>
        this.files.has(path) ? ts.ScriptSnapshot.fromString(readFile(path) ?? '') : undefined,
      getCurrentDirectory: () => PROJECT,
      getDefaultLibFileName: () => '/lib.es2023.d.ts',
      useCaseSensitiveFileNames: () => true,
      fileExists: (path) => this.files.has(path),
      directoryExists: (path) => this.folders.has(path.replace(/\/$/, '')),
      readFile,
      getLocalizedDiagnosticMessages: () => messages,
    });
  }

  /** Replaces all of the project's files. */
  setFiles(files: Files): void {
    for (const path of this.files.keys()) {
      if (!path.startsWith(PROJECT) || path.slice(PROJECT.length) in files) continue;
      this.files.delete(path);
      this.version++;
    }
    for (const [path, text] of Object.entries(files)) if (path.endsWith('.ts')) this.write(PROJECT + path, text);
  }

  problems(path: string): TypeProblem[] {
    // After a syntax error the types mean little, and the compiler has already said what is wrong.
    if (this.service.getSyntacticDiagnostics(PROJECT + path).length > 0) return [];
    return this.service.getSemanticDiagnostics(PROJECT + path).map(({ file, start = 0, length = 0, messageText }) => {
      const message = ts.flattenDiagnosticMessageText(messageText, '\n');
      const line = (file?.getLineAndCharacterOfPosition(start).line ?? 0) + 1;
      return { from: start, to: start + length, line, message };
    });
  }

  suggestions(path: string, position: number): Suggestion[] {
    const entries = this.service.getCompletionsAtPosition(PROJECT + path, position, PREFERENCES)?.entries ?? [];
    return entries
      .filter(
        ({ kind, kindModifiers = '' }) =>
          kind !== ts.ScriptElementKind.warning && !kindModifiers.includes('deprecated'),
      )
      .filter(
        ({ name, kind, sortText }) => sortText !== GLOBALS_ORDER || kind === 'keyword' || OFFERED_GLOBALS.test(name),
      )
      .filter(({ source }) => !source || /^(\.|oraksil)/.test(source))
      .map(({ name, kind, sortText, source, data }) => ({ label: name, kind, order: sortText, source, data }));
  }

  /** A suggestion's signature and docs, and the edits that import it. */
  detailsOf(
    path: string,
    position: number,
    { label, source, data }: Suggestion,
  ): Description & { readonly edits: (Span & { insert: string })[] } {
    const format = ts.getDefaultFormatCodeSettings('\n');
    const details = this.service.getCompletionEntryDetails(
      PROJECT + path,
      position,
      label,
      format,
      source,
      PREFERENCES,
      data,
    );
    const changes = details?.codeActions?.[0]?.changes[0]?.textChanges ?? [];
    return {
      from: position,
      to: position,
      signature: ts.displayPartsToString(details?.displayParts),
      docs: ts.displayPartsToString(details?.documentation),
      edits: changes.map(({ span, newText }) => ({ from: span.start, to: span.start + span.length, insert: newText })),
    };
  }

  describe(path: string, position: number): Description | undefined {
    const info = this.service.getQuickInfoAtPosition(PROJECT + path, position);
    if (!info) return undefined;
    const { start, length } = info.textSpan;
    const [signature, docs] = [ts.displayPartsToString(info.displayParts), ts.displayPartsToString(info.documentation)];
    return { from: start, to: start + length, signature, docs };
  }

  private write(path: string, text: string): void {
    if (this.files.get(path)?.text === text) return;
    this.files.set(path, { text, version: ++this.version });
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1))
      this.folders.add(path.slice(0, end));
    this.folders.add('');
  }
}
