import { randomUUID } from 'node:crypto';
import { RoomClient } from 'oraksil/net';
import { WebSocket } from 'ws';

export const roomAddress = (server, code) => `${server.replace('http', 'ws')}api/rooms?room=${code}`;

/** A client in Node, on a real WebSocket. `until` waits for the server's messages, never for a time. */
export function socketPlayer(server, code, { game, create = undefined, socketOptions = {} }) {
  const changes = new EventTarget();
  const changed = () => changes.dispatchEvent(new Event('change'));
  const client = new RoomClient({
    connect({ onOpen, onMessage, onClose }) {
      const socket = new WebSocket(roomAddress(server, code), socketOptions);
      socket.on('open', onOpen).on('error', () => undefined);
      socket.on('message', (data) => changed(onMessage(String(data))));
      return socket.on('close', (_, reason) => changed(onClose(String(reason))));
    },
    now: () => performance.now(),
    secret: randomUUID(),
    name: 'node',
    create,
    findGame: () => ({ game }),
  });
  const until = async (holds) => {
    while (!holds(client)) await new Promise((done) => changes.addEventListener('change', done, { once: true }));
  };
  return { client, until };
}

/** Two players make a room and play a match of it, each pressing to a beat of their own. Gives how it ended for each. */
export async function playOverSockets(server, code, options) {
  const host = socketPlayer(server, code, options);
  await host.until(({ room }) => room);
  const players = [host, socketPlayer(server, code, { ...options, create: undefined })];
  for (const { client, until } of players) {
    await until(({ room, refusal }) => room?.members.length === 2 || refusal);
    if (client.refusal) throw new Error(client.refusal);
    client.setReady(true);
  }
  await Promise.all(players.map(({ until }) => until(({ match }) => match)));
  for (
    let frame = 0;
    players.some(({ client }) => !client.room.match.end || !(client.match.isOver || client.match.isStopped));
    frame++
  ) {
    for (const [seat, { client }] of players.entries())
      client.match.update(frame * 100, () => [{ move: { x: client.match.now % (14 + seat * 8) < 7 ? 1 : -1, y: 0 } }]);
    await new Promise(setImmediate);
  }
  const ends = players.map(({ client }) => [client.room.match.end.reason, client.match.playOf(0).settled]);
  const rollbacks = players.reduce((sum, { client }) => sum + client.match.counts.rollbacks, 0);
  for (const { client } of players) client.leave();
  return { ends, rollbacks };
}
