import { type FolderServer, serveFolder as serve } from '../src/cli/server.ts';

/** Serves a folder on a free port of the loopback address. */
export function serveFolder(folder: string, headers: Record<string, string> = {}): Promise<FolderServer> {
  return serve(folder, { headers });
}
