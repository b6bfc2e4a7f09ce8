// The first line of an imported module says what it was made from, so that it can be made again.
import { dirname, join, relative, sep } from 'node:path';
import { BANNER_START } from '../parts/banner.ts';

const QUOTED = '("(?:[^"\\\\]|\\\\.)*")';
const BANNER = new RegExp(`^\\s*${BANNER_START} from ${QUOTED}(?: and ${QUOTED})?\\.`);

export interface ImportSources {
  readonly file: string;
  readonly image?: string | undefined;
}

export function writeBanner(module: string, { file, image }: ImportSources): string {
  const names = [file, ...(image === undefined ? [] : [image])].map((path) =>
    JSON.stringify(relative(dirname(module), path).replaceAll(sep, '/')),
  );
  return `${BANNER_START} from ${names.join(' and ')}. Run it again when the art changes.`;
}

export function readBanner(module: string, code: string): ImportSources | undefined {
  const [, file, image] = BANNER.exec(code) ?? [];
  const locate = (quoted: string): string => join(dirname(module), JSON.parse(quoted));
  return file === undefined ? undefined : { file: locate(file), image: image && locate(image) };
}
