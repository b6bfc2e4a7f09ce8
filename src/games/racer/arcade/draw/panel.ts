import { colours, type Rect } from 'oraksil';
import type { ArcadeScreen } from './screen.ts';

export function drawPanel(screen: ArcadeScreen, box: Rect): void {
  screen.rect(box, colours.ink);
  screen.rect(box, colours.dusk, { thickness: 2 });
  screen.rect({ ...box, height: 2 }, colours.orange);
}
