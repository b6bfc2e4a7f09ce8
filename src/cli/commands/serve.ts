import { existsSync } from 'node:fs';
import { join } from 'node:path';
import open from 'open';
import { GameError } from 'oraksil';
import { quote } from '../../core/errors.ts';
import { PACKAGE_ROOT } from '../package.ts';
import { serveFolder } from '../server.ts';

interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly open: boolean;
}

const SITE = join(PACKAGE_ROOT, 'dist/site');

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: ServeFlags): GameError {
  if (code === 'EADDRINUSE')
    return new GameError(`Port ${port} is in use. Stop what is using it, or choose another with --port.`);
  if (code === 'EACCES') return new GameError(`You may not use port ${port}. Choose one above 1023 with --port.`);
  return new GameError(
    `Cannot serve on ${quote(host)} (${message}). Give --host an address of this computer, such as 127.0.0.1.`,
  );
}

export async function serveCommand(flags: ServeFlags): Promise<void> {
  if (!existsSync(SITE)) throw new GameError('The arcade has not been built. Run npm run build first.');
  const { address } = await serveFolder(SITE, flags).catch((error: Error) => {
    throw explain(error, flags);
  });
  console.log(`The arcade is open at ${address}\nPress Ctrl+C to close it.`);
  // The address is printed, so a computer with no browser to open needs no further message.
  if (flags.open) (await open(address).catch(() => undefined))?.on('error', () => undefined);
}
