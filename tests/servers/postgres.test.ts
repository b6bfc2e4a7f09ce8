import { expect, test } from 'vitest';
import { usePostgres } from '../support/postgres.ts';
import { testRoutes } from '../support/route-suite.ts';
import { botRun, useServers } from '../support/server.ts';

const postgres = usePostgres();
const start = useServers();

testRoutes(postgres.newDatabase);

test('while the database is away every route answers 503, and when it is back no answered run is missing', async () => {
  const server = await start({ database: await postgres.newDatabase() });
  const runs = Array.from({ length: 30 }, (_, seed) => botRun({ seed }));
  const first = await server.send('First', botRun({ seed: 99 }));
  const sending = runs.map((run, index) => server.send(`P${index}`, run));
  await Promise.race(sending);
  await postgres.stop();
  const answers = await Promise.all(sending);
  expect(answers.filter(({ status }) => status !== 201 && status !== 503)).toEqual([]);

  const everyRoute = async () => {
    const reads = ['health', 'boards/racer', `runs/${first.id}`].map((path) => server.ask('GET', path));
    return (
      await Promise.all([
        ...reads,
        server.send('Late', botRun({ seed: 98 })),
        server.ask('DELETE', 'runs', { player: 'Nobody' }),
      ])
    ).map(({ status }) => status);
  };
  expect(await everyRoute()).toEqual([503, 503, 503, 503, 503]);
  await postgres.start();
  expect(await everyRoute()).toEqual([200, 200, 200, 201, 200]);
  const listed = (await server.ask('GET', 'boards/racer?mode=classic')).entries.map(({ id }) => id);
  expect(listed).toEqual(expect.arrayContaining([first, ...answers].flatMap(({ id }) => id ?? [])));
});
