import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createSite } from '../src/server/site.ts';

/** Answers requests with a folder's files, as a static host does. */
export function folderListener(root: string): RequestListener {
  return getRequestListener(createSite(root, false).fetch, { overrideGlobalObjects: false });
}

/** Serves a folder on a free port of the loopback address. */
export async function serveFolder(
  root: string,
  headers: Record<string, string> = {},
): Promise<{ address: string; close(): void }> {
  const answer = folderListener(root);
  const server = createServer((request, response) =>
    answer(request, response.setHeaders(new Map(Object.entries(headers)))),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
