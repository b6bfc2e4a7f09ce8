import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useFolder } from '../support/command.ts';
import { testRoutes } from '../support/route-suite.ts';
import { uniqueName, useServers } from '../support/server.ts';

const { path } = useFolder();
const start = useServers();

testRoutes(async () => join(path, '점수', `${uniqueName()}.sqlite`));

test('if the rules are broken after the server has started, the log names the file that cannot be loaded', async () => {
  const rules = join(path, 'rules.ts');
  copyFileSync(join(import.meta.dirname, '../support/odd-game.ts'), rules);
  const server = await start({ database: join(path, `${uniqueName()}.sqlite`), games: [rules] });
  writeFileSync(rules, 'export const game = (');
  expect((await server.send('Eve', 'any run')).status).toBe(503);
  expect(server.log.join('\n')).toContain(`Cannot load ${rules}`);
});
