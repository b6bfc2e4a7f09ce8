import { lazyPixels, type Pixels, recolour } from 'oraksil';
import { craneArt } from './crane.ts';
import { hudArt } from './hud.ts';

/** The crane's colours: its feathers from light to dark, its wing tips, its red marks and its canopy. */
const PLUMAGE = 'w12345rbB';

function painted(plumage: string, shot: string): Record<'crane' | 'lifeIcon' | 'feather', Pixels | Pixels[]> {
  return {
    crane: craneArt.crane.map((frame) => lazyPixels(() => recolour(frame, PLUMAGE, plumage))),
    lifeIcon: recolour(hudArt.lifeIcon, PLUMAGE, plumage),
    feather: recolour(craneArt.feather, 'biw', shot),
  };
}

/** What missions unlock. Each is light, to stand out on every sea, and fires no warm colour, which would look like a bullet. */
export const looks = {
  kingfisher: painted('iwbbbBowa', 'Bbi'),
  celadon: painted('wggGgGyiF', 'Ggw'),
  phoenix: painted('ywaorRiib', '21w'),
};
