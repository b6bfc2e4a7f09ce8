import { lazyPixels, type Pixels, recolour } from 'oraksil';
import { falling, hurt, rising, running, sliding, standing } from './child.ts';

type Poses = Record<'running' | 'standing' | 'rising' | 'falling' | 'hurt' | 'sliding', Pixels[]>;

/** The child in another hanbok. `skirt` and `jacket` are each a colour of the palette and its shade. */
function dressedIn(skirt: string, jacket: string): Poses {
  const dress = (frames: Pixels | Pixels[]): Pixels[] =>
    [frames].flat().map((frame) => lazyPixels(() => recolour(frame, 'rRya', skirt + jacket)));
  return {
    running: dress(running),
    standing: dress(standing),
    rising: dress(rising),
    falling: dress(falling),
    hurt: dress(hurt),
    sliding: dress(sliding),
  };
}

/** The looks that missions unlock. In the tale, the children who escape the tiger become the sun and the moon. */
export const outfits: Record<'azaleaHanbok' | 'moonHanbok' | 'sunHanbok', Poses> = {
  azaleaHanbok: dressedIn('pm', 'gG'),
  moonHanbok: dressedIn('ib', 'w1'),
  sunHanbok: dressedIn('ya', 'wf'),
};
