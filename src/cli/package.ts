import { createRequire } from 'node:module';
import { dirname } from 'node:path';

interface Manifest {
  readonly version: string;
  readonly engines: { readonly node: string };
  readonly files: readonly string[];
  readonly devDependencies: Readonly<Record<string, string>>;
}

const require = createRequire(import.meta.url);

export const PACKAGE_ROOT: string = dirname(require.resolve('oraksil/package.json'));
export const manifest: Manifest = require('oraksil/package.json');
