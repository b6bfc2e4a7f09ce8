import type { VNode } from 'preact';
import { Challenge } from '../screens/challenge.tsx';
import { useShell } from '../shell.ts';
import { Waiting } from '../widgets/waiting.tsx';
import { TranslatedError } from '../words/phrases.ts';
import { fetchRun, Refused } from './client.ts';
import { useBoardWords } from './words.ts';

/** Opens a run that the server keeps. It is played again here too, so the server need not be trusted. */
export function ShortLink({ id }: { id: string }): VNode {
  const shell = useShell();
  const words = useBoardWords();
  const load = async (): Promise<string> => {
    if (shell.server === undefined) throw new TranslatedError(words.noServer);
    // A chat program may take the full stop after a link to be part of it.
    return fetchRun(shell, /^[\w-]*/.exec(id)?.[0] || '-').catch((error: unknown) => {
      throw new TranslatedError(error instanceof Refused ? words.noSuchRun : words.unreachable);
    });
  };
  return <Waiting work={load}>{(text) => <Challenge text={text} />}</Waiting>;
}
