import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IDS, viewOf } from '../../support/five.ts';

/** The code in a folder, without comments, and without what only draws or plays a game. */
function codeIn(...path) {
  const folder = join(import.meta.dirname, '../../../src', ...path);
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.ts') && !/^(bot|view|draw)/.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8').replace(/\/\*.*?\*\/|\/\/[^\n]*/gs, ''))
    .join('\n');
}

/** A mode that calls `stepBody` hands its tuning to it. */
function rulesOf(id, mode) {
  // The arcade plays Tiger Pass's Classic through this file, which reads a value that released replays can set.
  const wrapper = join(import.meta.dirname, '../../../src/games/runner/retired/classic-cakes.ts');
  const own = codeIn('games', id, mode) + (id === 'runner' && mode === 'classic' ? readFileSync(wrapper, 'utf8') : '');
  // Iron Turtle's Duo plays Arcade's campaign.
  if (own.includes('../arcade/campaign.ts')) return own + codeIn('games', id, 'arcade');
  return own.includes('stepBody(') ? own + codeIn('parts', 'platform') : own;
}

test.each(IDS)("every tuning value of %s is used by its own mode's rules", async (id) => {
  const { game } = await viewOf(id);
  const unused = Object.entries(game.modes).flatMap(([mode, { tuning }]) => {
    const rules = rulesOf(id, mode);
    const isUsed = (name) => new RegExp(`\\.${name}\\b|[{,]\\s*${name}\\s*[,}]|'${name}'`).test(rules);
    return Object.keys(tuning).flatMap((name) => (isUsed(name) ? [] : `${mode} ${name}`));
  });
  expect(unused).toEqual([]);
});
