import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findDesync, Run, randomPlayer, replayOf } from 'oraksil';
import { expect, test } from 'vitest';
import { commentsIn } from '../../scripts/playground/comments.ts';
import { openProgram, typeErrorsIn } from '../../scripts/playground/play-step.ts';
import { readGallery } from '../../scripts/playground/sources.ts';
import { pictureOf } from '../../src/playground/lessons/picture.ts';
import { checkState } from '../../src/playground/program/replay-edit.ts';

const GALLERY = readGallery();

test.each(GALLERY)('$id has no type errors or warnings, draws, and replays', async ({ sources }) => {
  const { view, guard, warnings } = await openProgram(sources);
  expect([...typeErrorsIn(sources), ...warnings]).toEqual([]);
  const run = new Run(view.game);
  const player = randomPlayer(run);
  while (run.now < 600 && !run.over) {
    guard.reset();
    run.step(...player());
    if (run.now % 100 === 1) expect(pictureOf(view, run).length).toBeGreaterThan(0);
  }
  checkState(run);
  guard.progress = () => ({});
  expect(findDesync(view.game, replayOf(run))).toBeUndefined();
  guard.progress = () => undefined;
});

test.each(GALLERY)('$id has a picture, and its comments in Korean', ({ folder, sources, comments }) => {
  const texts = Object.values(sources.files).flatMap(commentsIn);
  expect(texts.map(({ text }) => text).filter((text) => !comments[text])).toEqual([]);
  expect(existsSync(join(folder, 'picture.png'))).toBe(true);
});
