import { existsSync, statSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { MapImage } from 'oraksil/parts';

/** Bytes of PNG that a map's module may hold. So little costs less than a request, and rules can read its pixels. */
const MOST_EMBEDDED = 32_000;

/** The nearest folder with a `package.json`. */
function projectOf(folder: string): string | undefined {
  if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(folder) === folder ? undefined : projectOf(dirname(folder));
}

/** The address of a file from a module, if a bundler can follow it on every computer that has the project. */
function addressOf(file: string, module: string): string | undefined {
  const folder = dirname(resolve(module));
  const inProject = relative(projectOf(folder) ?? folder, file);
  if (isAbsolute(inProject) || inProject.split(sep)[0] === '..') return undefined;
  const path = relative(folder, file).replaceAll(sep, '/');
  // These would have to be escaped in an address, and Vite would then look for a file with the escapes in its name.
  if (/[#?%"\\\p{Cc}]/u.test(path)) return undefined;
  return path.startsWith('../') ? path : `./${path}`;
}

/** The smallest of a map's pictures go into its module, up to a limit. This gives the addresses of the rest. */
export function picturesLeftAsFiles(images: readonly MapImage[], map: string, module: string): Map<MapImage, string> {
  const files = images.map((image) => {
    const path = resolve(dirname(map), image.path);
    return { image, address: addressOf(path, module), bytes: statSync(path).size };
  });
  const addresses = new Map<MapImage, string>();
  let total = 0;
  for (const { image, address, bytes } of files.sort((a, b) => a.bytes - b.bytes)) {
    total += bytes;
    if (total > MOST_EMBEDDED && address) addresses.set(image, address);
  }
  return addresses;
}
