import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

interface Manifest {
  readonly version: string;
  readonly engines: { readonly node: string };
  readonly files: readonly string[];
}

const require = createRequire(import.meta.url);

export const PACKAGE_ROOT: string = dirname(require.resolve('oraksil/package.json'));
export const manifest: Manifest = require('oraksil/package.json');

/** The version of each tool that Oraksil is itself built and tested with. */
export const toolVersions: Readonly<Record<string, string>> = {
  ...require('oraksil/package.json').devDependencies,
  ...require(join(PACKAGE_ROOT, 'tools/package.json')).devDependencies,
};
