import { execFile } from 'node:child_process';
import { chmodSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { afterAll, beforeAll } from 'vitest';
import { useFolder } from './command.ts';
import { uniqueName } from './server.ts';

const DEBIAN = '/usr/lib/postgresql';

/** A PostgreSQL of the tests' own, which listens only on a socket in its folder. */
export function usePostgres() {
  const { path: folder } = useFolder();
  const data = join(folder, 'data');
  const run = (program, ...words) => {
    const path = existsSync(DEBIAN) ? join(DEBIAN, readdirSync(DEBIAN).sort().at(-1), 'bin', program) : program;
    // PostgreSQL refuses to run as root.
    const [command, ...before] = process.getuid() === 0 ? ['runuser', '-u', 'postgres', '--', path] : [path];
    return promisify(execFile)(command, [...before, ...words], { cwd: folder });
  };
  const addressOf = (name) => `postgres://tester@/${name}?host=${folder}`;
  const postgres = {
    start: () =>
      run('pg_ctl', 'start', '-D', data, '-l', join(folder, 'log'), '-o', `-k ${folder} -c listen_addresses=`),
    /** As in a crash. */
    stop: () => run('pg_ctl', 'stop', '-D', data, '-m', 'immediate'),
    async newDatabase() {
      const [name, client] = [uniqueName(), new pg.Client(addressOf('postgres'))];
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return addressOf(name);
    },
  };
  beforeAll(async () => {
    chmodSync(folder, 0o777);
    await run('initdb', '-D', data, '-U', 'tester', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
    await postgres.start();
  });
  afterAll(postgres.stop);
  return postgres;
}
