import { GameError } from 'oraksil';
import { LARGEST_BACKUP, looksLikeBackup } from '../../arcade/storage/backup.ts';
import { adviceOnFormat } from '../../parts/sheets/other-formats.ts';
import { looksLikeTextAtlas } from '../../parts/sheets/text-atlas.ts';
import { readLinkOrFile } from '../files.ts';
import { inspectBackup } from '../inspect/backup.ts';
import { inspectMap, type MapFlags } from '../inspect/map.ts';
import { inspectPattern } from '../inspect/pattern.ts';
import { inspectReplay } from '../inspect/replay.ts';
import { inspectImage, inspectSheet } from '../inspect/sheet.ts';
import { isMap } from '../maps/open.ts';
import { isPicture } from '../png.ts';
import { printReport, type Report } from '../report.ts';

type InspectFlags = MapFlags & { readonly json?: boolean };

/** The root elements of an atlas, a property list and a TexturePacker project. */
const SHEET_XML = /<(?:TextureAtlas|plist|struct)\b/;

async function describe(source: string, flags: InspectFlags): Promise<Report> {
  // With a flag that only maps have, the map reader says what is wrong with the file.
  if (flags.picture !== undefined || flags.level !== undefined || (await isMap(source)))
    return inspectMap(source, flags);
  if (await isPicture(source)) return inspectImage(source);
  // A backup is the largest kind of file. Each reader has its own limit as well.
  const text = await readLinkOrFile(source, LARGEST_BACKUP);
  const opening = text.trimStart().charAt(0);
  if (opening === '<') return SHEET_XML.test(text) ? inspectSheet(text) : inspectPattern(text);
  if (looksLikeBackup(text)) return inspectBackup(text);
  if (opening === '{' || text.includes('"frames"') || looksLikeTextAtlas(text) || adviceOnFormat(text))
    return inspectSheet(text);
  if (/o\s*r\s*a\s*k\s*s\s*i\s*l/.test(text)) return inspectReplay(text, flags.json);
  const cause = opening === '' ? 'is empty' : 'is not a replay, a backup, a map, a BulletML pattern or a sprite sheet';
  throw new GameError(`${source} ${cause}. Check that it is the right file, and that it was saved whole.`);
}

export async function inspectCommand(source: string, flags: InspectFlags): Promise<void> {
  printReport(await describe(source, flags), flags.json);
}
