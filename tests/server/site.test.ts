import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMMAND, ROOT, serving, useFolder } from '../support/command.ts';

const { path: folder, write } = useFolder();
const site = join(folder, 'site');
const children = [];
let port;

/** Serves the folder, in a process of its own. There, a file called "vanishing" goes just after the server has found it. */
const SERVER = `
  import fs from 'node:fs';
  import { syncBuiltinESMExports } from 'node:module';
  const { statSync } = fs;
  fs.statSync = (path) => (String(path).endsWith('vanishing') ? statSync(process.argv[1] + '/large.bin') : statSync(path));
  syncBuiltinESMExports();
  const { startServer } = await import(${JSON.stringify(pathToFileURL(join(ROOT, 'dist/server/index.js')))});
  console.log((await startServer({ site: process.argv[1] })).address);`;

async function start(...words) {
  const child = spawn(process.execPath, words);
  children.push(child);
  const address = await serving(child);
  child.stdout.resume();
  child.stderr.resume();
  return Number(new URL(address).port);
}

/** Sends a request just as it is written, and gives what came back before it hung up. */
async function send(to, { method = 'GET', path = '/', headers = [], hangUp = 'never' }) {
  const socket = connect(to, '127.0.0.1');
  await once(socket, 'connect');
  const chunks = [];
  socket.on('error', () => undefined);
  socket.on('data', (chunk) => (hangUp === 'midway' ? socket.resetAndDestroy() : chunks.push(chunk)));
  const lines = [`${method} ${path} HTTP/1.1`, ...headers, 'Host: localhost', 'Connection: close'];
  socket.write(`${lines.join('\r\n')}\r\n\r\n`, () => hangUp === 'at once' && socket.destroy());
  await new Promise((resolve) => socket.on('close', resolve));
  return Buffer.concat(chunks).toString('latin1');
}

beforeAll(async () => {
  mkdirSync(join(site, 'folder'), { recursive: true });
  write('secret.txt', 'private');
  const files = { 'index.html': '0123456789', empty: '', '깃 발.txt': 'flag', 'large.bin': Buffer.alloc(2_000_000) };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(site, name), content);
  port = await start('--input-type=module', '--eval', SERVER, site);
});
afterAll(() => {
  for (const child of children) child.kill();
});

test('the command refuses a backwards range, and goes on serving', async () => {
  const arcade = await start(COMMAND, '--port', '0', '--no-open');
  expect(await send(arcade, { headers: ['Range: bytes=5-2'] })).toMatch(/^HTTP\/1.1 416/);
  expect(await send(arcade, {})).toMatch(/^HTTP\/1.1 200.*cache-control: no-cache.*<title>Oraksil/is);
});

test.each([
  [{ headers: ['Range: bytes=2-4'] }, /^HTTP\/1.1 206.*\r\n234$/s],
  [{ headers: ['Range: bytes=-3'] }, /^HTTP\/1.1 206.*\r\n789$/s],
  [{ headers: ['Range: bytes=10-'] }, /^HTTP\/1.1 416/],
  [{ method: 'HEAD' }, /^HTTP\/1.1 200.*content-length: 10\r\n.*\r\n$/is],
  [{ path: encodeURI('/깃 발.txt') }, /^HTTP\/1.1 200.*\r\nflag$/s],
  [{ path: '/%E0%A4%A' }, /^HTTP\/1.1 404/],
  [{ path: '/index.html%00' }, /^HTTP\/1.1 404/],
])('%j gets its answer', async (request, answer) => {
  expect(await send(port, request)).toMatch(answer);
});

test('no request ends the server, or gets a file from outside its folder', async () => {
  const file = fc.constantFrom('/', '/empty', '/large.bin', '/vanishing', '/folder');
  const pieces = [
    '/',
    '..',
    '%2e%2e',
    '%2f',
    '%5c',
    '\\',
    '%',
    '%00',
    '\0',
    '%ff',
    '?',
    '#',
    '깃',
    'secret.txt',
    'a'.repeat(300),
  ];
  const odd = fc.array(fc.constantFrom(...pieces)).map((parts) => `/${parts.join('')}`);
  const end = fc.constantFrom('', '0', '2', '5', '-1', '1.5', 'NaN', '1999999', '9'.repeat(30), '0-1,3');
  const header = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(end, end).map(([from, to]) => `Range: bytes=${from}-${to}`) },
    fc.constantFrom('Range: ', 'Range: items=1', 'If-None-Match: "', 'Host: [', 'Upgrade: h2c', 'Expect: x'),
  );
  const request = fc.record({
    method: fc.constantFrom('GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS', 'TRACE', 'NONSENSE'),
    path: fc.oneof(file, file, odd, fc.constantFrom('*', '//', '/../secret.txt', '/%2e%2e%2fsecret.txt')),
    headers: fc.array(header, { maxLength: 2 }),
    hangUp: fc.constantFrom('never', 'midway', 'at once'),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(request, { minLength: 1, maxLength: 6 }), async (requests) => {
      const answers = await Promise.all(requests.map((each) => send(port, each)));
      expect(answers.some((answer) => answer.includes('private'))).toBe(false);
      expect(await send(port, {})).toMatch(/0123456789$/);
    }),
    { seed: 1, numRuns: 120, endOnFailure: true },
  );
});
