import { useState } from 'preact/hooks';
import { useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';

type CardParts = typeof import('./card-parts.tsx');

/** What a server adds to the cards over a game. Without a server, or until it has been fetched, there is nothing. */
export function useServerParts(): CardParts | undefined {
  const { server } = useShell();
  const [parts, setParts] = useState<CardParts>();
  useWhile(() => {
    if (server === undefined) return;
    import('./card-parts.tsx').then(setParts, () => undefined);
  }, []);
  return parts;
}
