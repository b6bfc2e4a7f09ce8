// The platformer template in a maker's hands. These tests need Tiled, as `tiled`.
import { spawn } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copyFolder, remove } from '../../src/cli/folders.ts';
import { finished, oraksil, ROOT, useFolder } from '../support/command.ts';

const { path: folder } = useFolder();
const TEMPLATE = join(ROOT, 'templates/platformer');
const LEVELS = ['coast', 'cave', 'peak'];

function copyOfTemplate(name) {
  copyFolder(TEMPLATE, join(folder, name));
  return (path) => join(folder, name, path);
}

async function succeeds(started) {
  const { code, out, error } = await started;
  expect(code, out + error).toBe(0);
  return out;
}

function tiled(...words) {
  const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen', XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  return succeeds(finished(spawn('tiled', words, { env })));
}

/** The bot's result, and its replay, which holds a check value for each second. */
async function botRun(at, ...flags) {
  const words = ['run', at('src/game/rules.ts'), '--json', '--record', at('run.oraksil'), ...flags];
  const { outcome, score, ticks } = JSON.parse(await succeeds(oraksil(...words)));
  return { outcome, score, ticks, replay: readFileSync(at('run.oraksil'), 'utf8') };
}

test('Tiled opens the maps and their tile sets and saves them again, and they play the same', async () => {
  const at = copyOfTemplate('saved');
  const before = await botRun(at);
  const saveAgain = async (kind, name, format) => {
    const [own, old] = [at(`assets/${name}.${format}`), at(`assets/old.${format}`)];
    renameSync(own, old);
    await tiled(`--export-${kind}`, format, old, own);
  };
  for (const name of ['things', ...LEVELS.map((level) => `${level}-tiles`)]) await saveAgain('tileset', name, 'tsx');
  for (const level of LEVELS) {
    await saveAgain('map', level, 'tmx');
    remove(at(`assets/${level}.ts`));
    expect(await succeeds(oraksil('import', at(`assets/${level}.tmx`)))).not.toContain('Note');
  }
  expect(before.outcome).toBe('won');
  expect(await botRun(at)).toEqual(before);
});

test('the bot gets through a level that has been edited, and not through one that has been walled off', async () => {
  const at = copyOfTemplate('edited');
  const original = readFileSync(at('assets/peak.tmx'), 'utf8');
  /** Each change is a column, its first and last row, and a tile. */
  const outcomeWith = async (changes, more = (text) => text) => {
    const edited = original.replace(/(?<=name="ground"[^>]*>\s*<data[^>]*>\n)[^<]*/, (csv) => {
      const rows = csv.split('\n').map((row) => row.split(','));
      for (const [column, top, bottom, tile] of changes)
        for (let row = top; row <= bottom; row++) rows[row][column] = tile;
      return rows.join('\n');
    });
    writeFileSync(at('assets/peak.tmx'), more(edited));
    await succeeds(oraksil('import', at('assets/peak.tmx')));
    return (await botRun(at, '--option', 'firstLevel=peak', '--ticks', '4000')).outcome;
  };
  const [SOLID, LADDER] = [2, 32];
  const wallWithLadder = [
    [8, 35, 41, SOLID],
    [7, 35, 41, LADDER],
  ];
  const pit = [19, 20, 21].map((column) => [column, 39, 45, 0]);
  const slowerLift = (text) =>
    text.replace('name="speed" type="float" value="1"', 'name="speed" type="float" value="0.5"');
  expect(await outcomeWith([...wallWithLadder, ...pit], slowerLift)).toBe('won');
  expect(await outcomeWith([[8, 0, 41, SOLID]])).toBe('playing');
});
