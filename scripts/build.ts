// Builds the library and the command into dist/, the arcade into dist/site/, and the library for plain pages into dist/web/.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { build as bundle } from 'rolldown';
import { build as buildSite } from 'vite';
import { copyFile, filesIn, remove } from '../src/cli/folders.ts';

/** TypeScript 7 is four times as fast. Version 6 stays for the playground and the reference, which call it as a library. */
const COMPILER = 'node_modules/typescript-native/bin/tsc';
const NOTICES = 'THIRD-PARTY-NOTICES.md';
const NOTICE = '/*! Includes stdlib (Apache-2.0), after FreeBSD, Cephes and Go. See THIRD-PARTY-NOTICES.md. */';

remove('dist');
// It only strips types here: `npm run types` checks them.
const compiling = spawn(process.execPath, [COMPILER, '-p', 'config/tsconfig.build.json'], { stdio: 'inherit' });
const [[exitCode]] = await Promise.all([once(compiling, 'exit'), import('./fonts.ts')]);
if (exitCode !== 0) process.exit(1);
chmodSync('dist/cli/main.js', 0o755);

// stdlib is over a hundred small CommonJS packages. Bundling them spares every user the install.
for (const name of ['trigonometry', 'powers']) {
  const output = { file: `dist/core/maths/${name}.js`, banner: NOTICE, minify: true };
  await bundle({ input: `src/core/maths/${name}.ts`, platform: 'browser', output });
}

for (const file of filesIn('src')) {
  if (/\.(css|woff2|js)$/.test(file) && !file.startsWith('playground/')) copyFile(`src/${file}`, `dist/${file}`);
}

await buildSite({
  configFile: false,
  logLevel: 'warn',
  base: './',
  build: {
    outDir: 'dist/web',
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: {
      input: { oraksil: 'dist/browser/bundle.js', arcade: 'dist/arcade/index.js' },
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: '[name].js',
        assetFileNames: ({ names }) => (names[0]?.endsWith('.css') ? 'arcade.css' : 'assets/[name]-[hash][extname]'),
      },
    },
  },
});
copyFile(NOTICES, `dist/web/${NOTICES}`);

// Last, since the playground offers what has been built so far as downloads.
await buildSite({ logLevel: 'warn' });
copyFile(NOTICES, `dist/site/${NOTICES}`);
