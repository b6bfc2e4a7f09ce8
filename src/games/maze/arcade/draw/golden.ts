import { colours, heading, sin } from 'oraksil';
import type { MazeScreen } from '../../draw/screen.ts';
import { middleOf } from '../../grid.ts';
import type { GoldenSnack } from '../state.ts';

const TIMER_DOTS = 16;

/** A ring of dots around it shows how much time it has left. */
export function drawGolden(screen: MazeScreen, { cell, ticksLeft, lifetime }: GoldenSnack): void {
  const at = middleOf(cell);
  screen.sprite('glow', at, { anchor: 'centre', blend: 'add', tint: colours.yellow, alpha: 0.7 });
  screen.sprite('golden', at, { anchor: 'centre', angle: sin(screen.tick * 6) * 10 });
  for (let dot = 0; dot < (TIMER_DOTS * ticksLeft) / lifetime; dot++) {
    const offset = heading((dot * 360) / TIMER_DOTS - 90, 52);
    screen.sprite('sparkle', at, { anchor: 'centre', frame: 1, offset });
  }
}
