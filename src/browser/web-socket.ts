import type { Connect } from 'oraksil/net';

/** The `connect` for a `RoomClient` in a browser. `server` is the address of an `oraksil` server. Default: this page's. */
export function connectToRoom(code: string, server = './'): Connect {
  const address = new URL(
    `api/rooms?room=${encodeURIComponent(code)}`,
    new URL(server.replace(/\/?$/, '/'), location.href),
  );
  address.protocol = address.protocol.replace('http', 'ws');
  return ({ onOpen, onMessage, onClose }) => {
    const socket = new WebSocket(address);
    socket.addEventListener('open', onOpen);
    socket.addEventListener('message', ({ data }) => onMessage(String(data)));
    socket.addEventListener('close', ({ reason }) => onClose(reason));
    return socket;
  };
}
