import { clamp, colours, frameAt, sin } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { middleOf } from '../grid.ts';
import type { MazeScreen } from './screen.ts';

/** Ticks in which a new snack pops up. */
const POP_TICKS = 12;

export function drawSnack(
  screen: MazeScreen,
  cell: number,
  { dish, spawnTick }: { dish: number; spawnTick: number },
): void {
  const at = middleOf(cell);
  const popped = spawnTick === 0 ? 1 : clamp((screen.tick - spawnTick + 1) / POP_TICKS, 0, 1);
  const offset = { x: 0, y: Math.round(sin(screen.tick * 4 + cell * 40)) * PIXEL - 4 };
  const look = { anchor: 'centre', frame: dish, offset, scale: popped + sin(popped * 180) * 0.6 } as const;
  screen.sprite('glow', at, {
    layer: 'street',
    anchor: 'centre',
    blend: 'add',
    tint: colours.lime,
    alpha: 0.5,
    scale: 0.6,
  });
  screen.sprite('shadow', at, { layer: 'street', anchor: 'centre', offset: { x: 2, y: 26 }, alpha: 0.5 });
  screen.sprite('snackHalos', at, look);
  screen.sprite('snacks', at, look);
  screen.sprite(
    'sparkle',
    { x: at.x + 28, y: at.y - 32 },
    { anchor: 'centre', frame: frameAt(screen.tick + cell * 5, 4, 10) },
  );
}
