import { type Remote, wrap } from 'comlink';
import type { Language } from 'oraksil/browser';
import { fetchJson } from '../built.ts';
import type { Files } from '../program/sources.ts';
import type { TypeChecker } from './type-checker.ts';

let current:
  | { readonly language: Language; readonly worker: Worker; readonly checker: Promise<Remote<TypeChecker>> }
  | undefined;

async function start(worker: Worker, language: Language): Promise<Remote<TypeChecker>> {
  const [types, messages] = await Promise.all([
    fetchJson<Files>('types.json'),
    language === 'ko' ? fetchJson<Files>('type-messages.ko.json') : undefined,
  ]);
  const RemoteChecker = wrap<typeof TypeChecker>(worker);
  return new RemoteChecker(types, messages);
}

/** The page's one type checker, with these files in it. It is fetched when it is first asked for. */
export async function typeCheckerFor(files: Files, language: Language): Promise<Remote<TypeChecker>> {
  if (current?.language !== language) {
    current?.worker.terminate();
    const worker = new Worker(new URL('./type-worker.ts', import.meta.url), { type: 'module' });
    current = { language, worker, checker: start(worker, language) };
    // It is tried again at the next edit, as when the network is back.
    const forget = (): void => {
      worker.terminate();
      if (current?.worker === worker) current = undefined;
    };
    worker.addEventListener('error', forget);
    current.checker.catch(forget);
  }
  const checker = await current.checker;
  await checker.setFiles(files);
  return checker;
}
