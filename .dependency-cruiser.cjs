// Imports point down this list, never up or in a circle.
const LAYERS = [
  'cli',
  'server',
  'site',
  'playground',
  'games',
  'workshop',
  'arcade',
  'browser',
  'net',
  'parts',
  'core',
];

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(1).map((layer, above) =>
      rule(
        `${layer}-imports-only-downwards`,
        { path: `^src/${layer}/` },
        { path: `^src/(${LAYERS.slice(0, above + 1).join('|')})/` },
      ),
    ),
    rule('only-entries-offer-old-names', { pathNot: '^src/[^/]+/index\\.ts$' }, { path: '^src/deprecated/' }),
    rule('no-circle', {}, { circular: true }),
    // Only Babel's types are imported, and they come from an `@types` package.
    rule('nothing-unresolved', {}, { couldNotResolve: true, pathNot: '^@babel/traverse$' }),
    rule('only-the-cli-and-the-server-touch-node', { pathNot: '^src/(cli|server)/' }, { dependencyTypes: ['core'] }),
    rule(
      'a-game-imports-only-itself-and-package-entries',
      { path: '^src/games/([^/]+)/' },
      { pathNot: '^src/(games/$1/|(core|parts|browser)/index\\.ts$)' },
    ),
    rule(
      'a-mode-imports-no-other-mode',
      { path: '^src/games/[^/]+/(classic|arcade)/' },
      { path: '^src/games/[^/]+/(classic|arcade|duo|versus|retired)/', pathNot: '^src/games/[^/]+/$1/' },
    ),
    rule(
      'what-modes-share-imports-neither',
      {
        path: '^src/games/[^/]+/',
        pathNot: '^src/games/[^/]+/((classic|arcade|duo|versus|retired)/|(rules|bot|view)\\.ts$)',
      },
      { path: '^src/games/[^/]+/(classic|arcade|duo|versus|retired)/' },
    ),
    rule('a-mounted-game-needs-no-preact', { path: '^src/browser/' }, { path: 'node_modules/preact' }),
    rule(
      'a-game-imports-entries-by-name',
      { path: '^src/games/' },
      { path: '^src/(core|parts|browser)/', dependencyTypes: ['local'] },
    ),
    rule(
      'rules-and-bots-need-no-browser',
      { path: '^src/games/index\\.ts$' },
      { path: '^src/browser/', reachable: true },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.css$|/fonts/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['source', 'import', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
