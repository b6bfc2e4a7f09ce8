// The configuration in docs/server.md, on a real nginx, with only its ports and its certificate changed.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { seededRandom } from 'oraksil';
import { newRoomCode, setupOf } from 'oraksil/net';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { ROOT, useFolder } from '../support/command.ts';
import { FAST_ROOMS } from '../support/delaying-proxy.ts';
import { walkers } from '../support/party.ts';
import { useServers } from '../support/server.ts';
import { playOverSockets } from '../support/socket-player.ts';

const { path: folder, write } = useFolder();
const start = useServers();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startNginx(servers) {
  const port = await freePort();
  const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => join(folder, name));
  const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=IP:127.0.0.1'];
  execFileSync(
    'openssl',
    ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject],
    { stdio: 'ignore' },
  );
  const documented = /```nginx\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/server.md'), 'utf8'))[1];
  const own = documented
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace(/\/etc\S*fullchain.pem/, certificate)
    .replace(/\/etc\S*privkey.pem/, key)
    .replace(/127\.0\.0\.1:508([01])\b/g, (_, index) => new URL(servers[index].address).host);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  const configuration = write(
    'nginx.conf',
    `daemon off; pid ${folder}/pid; events {} http { access_log off; ${temporary.join(' ')} ${own} }`,
  );
  const program = which.sync('nginx', { nothrow: true }) ?? '/usr/sbin/nginx';
  const nginx = spawn(program, ['-c', configuration, '-e', 'stderr'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const exited = once(nginx, 'exit');
  onTestFinished(async () => {
    nginx.kill();
    await exited;
  });
  const isListening = () => {
    const socket = connect(port, '127.0.0.1');
    return once(socket, 'connect').then(
      () => Boolean(socket.destroy()),
      () => false,
    );
  };
  await expect.poll(isListening).toBe(true);
  return { address: `https://127.0.0.1:${port}/`, ca: readFileSync(certificate) };
}

test('behind nginx, each room lives on one of two servers, and all its players find it', async () => {
  const options = { database: join(folder, 'boards.sqlite'), trustProxy: true, limits: FAST_ROOMS };
  const servers = [await start(options), await start(options)];
  const { address, ca } = await startNginx(servers);
  const game = walkers({ ticks: 120 });
  const random = seededRandom(1);
  // Which server gets a room depends on their ports. All of 24 go to one of them once in eight million times.
  for (let room = 0; room < 24; room++) {
    const socketOptions = { ca, origin: address.slice(0, -1) };
    const { ends } = await playOverSockets(address, newRoomCode(random.next), {
      game,
      create: setupOf(game),
      socketOptions,
    });
    expect(ends).toEqual([ends[0], ['finished', expect.objectContaining({ ticks: 120, check: ends[0][1].check })]]);
  }
  const connections = servers.map(({ log }) => log.filter((line) => line.endsWith('WebSocket')).length);
  expect(connections[0] + connections[1]).toBe(48);
  expect(Math.min(...connections)).toBeGreaterThan(0);
});
