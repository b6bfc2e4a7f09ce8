// Prints what a program may rely on: each entry's exports, every type that they reach, and the command line.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '..');
export const REPORT_PATH: string = join(ROOT, 'tests/fixtures/promises/api.txt');

function typesReport(): string[] {
  const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')) as {
    exports: Record<string, { types?: string }>;
  };
  const games = readdirSync(join(ROOT, 'src/games')).filter((name) => !name.endsWith('.ts'));
  const entries = Object.entries(exports).flatMap(([name, { types }]) =>
    types
      ? (name.includes('*') ? games : ['']).map((id) => ({
          name: name.replace('*', id),
          file: join(ROOT, types.replace('*', id)),
        }))
      : [],
  );
  const program = ts.createProgram(
    entries.map(({ file }) => file),
    { module: ts.ModuleKind.NodeNext, types: [] },
  );
  const checker = program.getTypeChecker();
  const printer = ts.createPrinter({ removeComments: true });
  const reached = new Set<ts.Node>();

  const reach = (symbol: ts.Symbol | undefined): void => {
    const real = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    for (const declaration of real?.declarations ?? []) {
      const isTopLevel =
        ts.isVariableDeclaration(declaration) || (declaration.parent && ts.isSourceFile(declaration.parent));
      if (isTopLevel && !declaration.getSourceFile().fileName.includes('/node_modules/')) reached.add(declaration);
    }
  };
  const visit = (node: ts.Node): void =>
    ts.isIdentifier(node) ? reach(checker.getSymbolAtLocation(node)) : ts.forEachChild(node, visit);

  const lists = entries.map(({ name, file }) => {
    const symbols = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(file) as ts.SourceFile) as ts.Symbol,
    );
    for (const symbol of symbols) reach(symbol);
    return `oraksil${name.slice(1)}\n${symbols
      .map((symbol) => `  ${symbol.name}`)
      .sort()
      .join('\n')}`;
  });
  for (const declaration of reached) visit(declaration);
  const printed = [...reached].map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
  return [
    ...lists,
    ...printed.map((text) => text.replace(/^ *private .*\n|import\("[^"]*"\)\.|^export |declare /gm, '')).sort(),
  ];
}

function commandReport(): string[] {
  const help = (...words: string[]): string =>
    execFileSync(process.execPath, [join(ROOT, 'dist/cli/main.js'), ...words, '--help'], { encoding: 'utf8' });
  const commands = [...(help().split('Commands:')[1] ?? '').matchAll(/^ {2}(?!help)(\w+)/gm)].map(
    ([, name = '']) => name,
  );
  return [help(), ...commands.map((name) => help(name))].map((text) => text.trim());
}

/** It reads the build, so build first. */
export function apiReport(): string {
  return `${[...typesReport(), ...commandReport()].join('\n\n')}\n`;
}

if (process.argv[1] === import.meta.filename) writeFileSync(REPORT_PATH, apiReport());
