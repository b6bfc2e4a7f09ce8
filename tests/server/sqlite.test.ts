import { join } from 'node:path';
import { useFolder } from '../support/command.ts';
import { testRoutes } from '../support/route-suite.ts';
import { uniqueName } from '../support/server.ts';

const { path } = useFolder();

testRoutes(async () => join(path, '점수', `${uniqueName()}.sqlite`));
