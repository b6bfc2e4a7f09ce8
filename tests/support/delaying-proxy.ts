import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback, in front of a server that a test has started. It holds back all that passes, either way. */
export async function delayingProxy(address, delayMs) {
  const sockets = new Set();
  const proxy = createServer({ noDelay: true }, (client) => {
    const server = connect({ host: '127.0.0.1', port: new URL(address).port, noDelay: true });
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      sockets.add(from);
      from.on('data', (chunk) => setTimeout(() => to.destroyed || to.write(chunk), delayMs));
      from.on('error', () => undefined);
      from.on('close', () => {
        sockets.delete(from);
        setTimeout(() => to.end(), delayMs);
      });
    }
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return { address: `http://127.0.0.1:${proxy.address().port}/`, cut, close: () => cut(proxy.close()) };
}

/** Tests hand pages their frames faster than real time, which the server would otherwise take for cheating. */
export const FAST_ROOMS = { fastestPace: 1e6, messagesPerSecond: 1e6 };
