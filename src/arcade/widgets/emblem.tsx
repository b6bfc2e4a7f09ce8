import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { filesIn } from '../../browser/files/view-files.ts';
import { useRerender, useWhile } from '../hooks.ts';
import { Sprite } from './sprite.tsx';

export function Emblem({ view }: { view: Pick<View, 'art' | 'emblem'> | undefined }): VNode | null {
  const sprite = view?.art[view.emblem ?? ''];
  const missing = filesIn(sprite).find(({ content }) => !content);
  const rerender = useRerender();
  useWhile(() => {
    if (!missing) return;
    // It is only decoration. If it does not load, the game says so when it is played.
    import('../../browser/files/load.ts').then(({ loadFile }) => loadFile(missing)).then(rerender, () => undefined);
  }, [missing]);
  const [art] = [sprite ?? []].flat();
  return art && !missing ? <Sprite art={art} class="emblem" /> : null;
}
