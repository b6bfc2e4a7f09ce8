import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';

/** Tells the arcade that it has a server, so that a static copy never has to ask and be refused. */
const SERVER_TAG = '<meta name="oraksil-server" content="./" />';

function withServerTag(page: string): string {
  const [start = ''] = /^[\s\S]*?<head\b[^>]*>/i.exec(page) ?? /^\s*<!doctype[^>]*>/i.exec(page) ?? [];
  return start + SERVER_TAG + page.slice(start.length);
}

/** Answers requests with a folder's files, as they are at that moment. */
export function createSite(root: string, hasBoards: boolean): Hono {
  const site = new Hono().use(async (request, next) => {
    // Without this a browser guesses how long a file lasts, and shows an old build.
    request.header('Cache-Control', 'no-cache');
    await next();
  });
  if (hasBoards) {
    site.on('GET', ['/', '/index.html'], async (request, next) => {
      const page = request.req.header('Range')
        ? undefined
        : await readFile(join(root, 'index.html'), 'utf8').catch(() => undefined);
      return page === undefined ? next() : request.html(withServerTag(page));
    });
  }
  return site.use(serveStatic({ root }));
}
