// A shared program is `1-`, and then its JSON, deflated, in unpadded base64url.
import { base64urlnopad } from '@scure/base';
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { codeSize, LONGEST_PROJECT_NAME, type Project, sourcesSchema } from './project.ts';

export const LARGEST_SHARED_CODE = 100_000;
/** JSON may write a character of code as two, and adds the names of the files. */
const LARGEST_JSON = 3 * LARGEST_SHARED_CODE;
const VERSION = 1;

const sharedSchema = v.object({ name: v.string(), sources: sourcesSchema });

export type LinkProblem = 'damaged' | 'newer' | 'tooLarge';

/** What follows `#/code/`. It has the code alone, and is `undefined` if there is too much of it. */
export function writeShareLink({ name, sources }: Project): string | undefined {
  const json = strToU8(JSON.stringify({ name, sources }));
  if (codeSize(sources) > LARGEST_SHARED_CODE || json.length >= LARGEST_JSON) return undefined;
  return `${VERSION}-${base64urlnopad.encode(deflateSync(json, { level: 9 }))}`;
}

export function readShareLink(link: string): Project | LinkProblem {
  // Mail and chat programs break long lines, and take the full stop after a link to be part of it.
  const [, version, data = ''] = /^(\d+)-([\w-]+)/.exec(link.replace(/\s|%(20|09|0A|0D)/gi, '')) ?? [];
  if (Number(version) > VERSION) return 'newer';
  if (data.length > LARGEST_JSON) return 'tooLarge';
  try {
    const json = inflateSync(base64urlnopad.decode(data), { out: new Uint8Array(LARGEST_JSON) });
    if (json.length >= LARGEST_JSON) return 'tooLarge';
    const { name, sources } = v.parse(sharedSchema, JSON.parse(strFromU8(json)));
    if (codeSize(sources) > LARGEST_SHARED_CODE) return 'tooLarge';
    return { name: name.slice(0, LONGEST_PROJECT_NAME), sources, assets: {} };
  } catch {
    return 'damaged';
  }
}
