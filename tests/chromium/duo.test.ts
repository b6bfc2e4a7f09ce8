import { readReplay, verifyReplay } from 'oraksil';
import { shooter } from 'oraksil/games';
import { expect, test } from 'vitest';
import { useArcade } from '../support/arcade.ts';

const arcade = useArcade();

test('on one keyboard, each player flies a crane, and the result shows their shares of one score', async () => {
  const tab = await arcade.open('#/together/shooter?mode=duo&difficulty=hard');
  const { keyboard } = tab.page;
  await tab.heading('Players').waitFor();
  for (const key of ['KeyA', 'ArrowRight']) await keyboard.press(key);
  await tab.button('Start').click();
  await tab.ready();
  for (const key of ['KeyW', 'Space', 'ArrowUp']) await keyboard.down(key);
  await tab.page.evaluate(() => harness.until('.card .standings'));
  await tab.frames(8, 100);

  const [{ replay }] = await tab.stored('runs');
  const { verified, run } = verifyReplay(shooter, readReplay(replay));
  const { score, scores } = run.status;
  expect([verified, run.conditions.mode, scores[0] + scores[1]]).toEqual([true, 'duo', score]);
  expect(run.state.cranes.map(({ y }) => y < 720)).toEqual([true, true]);
  expect(run.state.cranes.map(({ shots }) => shots.fired > 0)).toEqual([true, false]);
  expect(run.state.cranes.map(({ share }) => share)).toEqual(scores);
  const rows = await tab.page.locator('.card .standings li').allTextContents();
  expect(rows).toEqual(scores.map((share) => expect.stringContaining(share.toLocaleString('en'))));
});
