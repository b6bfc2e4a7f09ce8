// After changing a mission or the rules, run scripts/record-missions.ts.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { missionsIn, readReplay, verifyReplay, whyUnranked } from 'oraksil';
import { beforeAll, describe, expect, test } from 'vitest';
import { IDS, viewOf } from '../../support/five.ts';

describe.each(IDS)('%s', async (id) => {
  const { game, missions = [], looks, art, text } = await viewOf(id);
  const folder = join(import.meta.dirname, '../../fixtures/missions', id);
  let runs;

  beforeAll(() => {
    runs = readdirSync(folder).map((file) => {
      const replay = readReplay(readFileSync(join(folder, file), 'utf8'));
      return { replay, progress: missionsIn(game, missions, replay) };
    });
  });

  test('the recorded runs verify, count, and are of the present rules', () => {
    for (const { replay } of runs) {
      expect([verifyReplay(game, replay).verified, whyUnranked(game, replay)]).toEqual([true, undefined]);
      expect(replay.conditions).toMatchObject({ mode: 'arcade', revision: game.modes.arcade.revision });
    }
  });

  test.each(missions.map(({ id }, index) => [id, index]))(
    'one run completes %s, and another that scores does not',
    (_, index) => {
      const completes = ({ progress }) => progress[index].doneAt !== undefined;
      expect(runs.some(completes)).toBe(true);
      expect(runs.some((run) => !completes(run) && run.replay.result.score > 0)).toBe(true);
    },
  );

  test('there are twelve, in both languages, and every fourth unlocks a look', () => {
    expect(missions.filter(({ text }) => /[a-z]/.test(text.en) && /[가-힣]/.test(text.ko))).toHaveLength(12);
    expect(missions.flatMap(({ unlocks }, index) => (unlocks ? [[index + 1, unlocks]] : []))).toEqual(
      Object.keys(looks).map((name, index) => [4 * (index + 1), name]),
    );
    expect(Object.keys(looks).filter((name) => text.en[name] && /[가-힣]/.test(text.ko[name]))).toHaveLength(3);
  });

  test('a look changes pictures, and never their sizes', () => {
    const sizesOf = (frames) => [frames].flat().map(({ width, height }) => [width, height]);
    for (const [name, frames] of Object.values(looks).flatMap(Object.entries)) {
      expect(sizesOf(frames)).toEqual(sizesOf(art[name]));
      expect(frames).not.toEqual(art[name]);
    }
  });
});
