import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

export interface FolderServer {
  readonly address: string;
  close(): void;
}

interface ServeOptions {
  readonly port?: number;
  readonly host?: string;
  readonly headers?: Readonly<Record<string, string>>;
}

/** Answers requests with a folder's files, as they are at that moment. */
export function folderListener(root: string, headers: ServeOptions['headers'] = {}): RequestListener {
  const app = new Hono().use(async (context, next) => {
    // Without this a browser guesses how long a file lasts, and shows an old build.
    for (const [name, value] of Object.entries({ 'Cache-Control': 'no-cache', ...headers }))
      context.header(name, value);
    await next();
  }, serveStatic({ root }));
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

/** Serves a folder, by default on a free port of the loopback address. */
export async function serveFolder(
  root: string,
  { port = 0, host = '127.0.0.1', headers }: ServeOptions = {},
): Promise<FolderServer> {
  const server = createServer(folderListener(root, headers)).listen(port, host);
  await once(server, 'listening');
  return {
    address: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
