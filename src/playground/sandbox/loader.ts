// The first code that runs in the sandbox. The sandbox has no origin, so it cannot fetch the site's modules, and the
// service worker does not serve it. It asks the page for each one, and imports it from a `blob:` address.
import type { Boot, Command } from './messages.ts';

/** What the rest of the sandbox is given. */
export interface Connection extends Boot {
  readonly port: MessagePort;
  /** Commands that came before `main.ts` was listening. */
  readonly early: Command[];
  fetchFile(name: string): Promise<Blob>;
  importChunk(name: string): Promise<object>;
}

export async function start(boot: Boot, port: MessagePort): Promise<void> {
  const waiting = new Map<string, (blob: Blob) => void>();
  const addresses = new Map<string, Promise<string>>();
  const early: Command[] = [];
  let isLoading = true;
  port.addEventListener('message', ({ data }: MessageEvent<Command>) => {
    if (data.type === 'file') waiting.get(data.name)?.(data.blob);
    else if (data.type === 'ping') port.postMessage({ type: 'pong' });
    else if (isLoading) early.push(data);
  });
  port.start();

  const fetchFile = (name: string): Promise<Blob> =>
    new Promise((resolve) => {
      waiting.set(name, resolve);
      port.postMessage({ type: 'need', name });
    });
  const prepare = async (name: string): Promise<string> => {
    const imports = boot.imports[name] ?? [];
    const [file, ...imported] = await Promise.all([fetchFile(name), ...imports.map(addressOf)]);
    const link = (code: string, other: string, index: number): string =>
      code.replaceAll(`"./${other}"`, `"${imported[index]}"`);
    return URL.createObjectURL(new Blob([imports.reduce(link, await file.text())], { type: 'text/javascript' }));
  };
  const addressOf = (name: string): Promise<string> => {
    const address = addresses.get(name) ?? prepare(name);
    addresses.set(name, address);
    return address;
  };
  const importChunk = async (name: string): Promise<object> => import(/* @vite-ignore */ await addressOf(name));
  // The build turns each `import('./chunk.js')` into a call of this.
  Object.assign(globalThis, { importChunk });

  const { main } = (await importChunk('main.js')) as { main(connection: Connection): void };
  isLoading = false;
  main({ ...boot, port, early, fetchFile, importChunk });
}
