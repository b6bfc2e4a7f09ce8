import { expect, test } from 'vitest';
import { linkTo, usePlayground } from '../support/playground.ts';
import { gameWith } from '../support/programs.ts';
import { recorded } from '../support/runs.ts';
import { botRun } from '../support/server.ts';
import { backupOf } from '../support/stored.ts';

const { world, open } = usePlayground();

async function importInto(tab, text) {
  await tab.page.goto(`${world.address}#/settings`);
  await tab.upload('Import', text);
  await tab.page.getByText('Imported').waitFor();
}

const exportFrom = (tab) => tab.download(() => tab.button('Export').click());

test("one backup carries a run, missions, a game's save and a project, and importing it twice adds nothing", async () => {
  const first = await (await open(linkTo(gameWith()))).ready();
  await first.replace('x: 0, cars', 'x: 77, cars');
  await expect.poll(async () => JSON.stringify(await first.stored('documents'))).toContain('x: 77');
  const progress = { 'maze/mission/snacks': 5, 'maze/mission/chain': 1 };
  const saves = [{ id: 'a', at: 1, game: 'climber', mode: 'arcade', save: { floor: 2 } }];
  const runs = [{ id: 'run', at: 1, open: false, replay: recorded(botRun()) }];
  await importInto(first, backupOf(runs, { progress, saves }));
  const backup = await exportFrom(first);

  const second = await open('#/settings');
  for (const _ of [1, 2]) {
    await importInto(second, backup);
    await second.page.reload();
  }
  const { documents } = JSON.parse(backup);
  expect(JSON.parse(await exportFrom(second))).toMatchObject({ runs, progress, saves, documents });
  expect(JSON.stringify(documents)).toContain('x: 77');
  await second.page.goto(`${world.address}#/game/maze`);
  await second.page.getByText('Missions 2/12').waitFor();
});
