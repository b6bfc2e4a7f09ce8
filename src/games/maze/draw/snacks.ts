import { clamp, colours, frameAt, heading, sin } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { middleOf } from '../grid.ts';
import type { GoldenSnack, Snack } from '../state.ts';
import type { MazeScreen } from './screen.ts';

/** Ticks in which a new snack pops up. */
const POP_TICKS = 12;
const TIMER_PIPS = 16;

export function drawSnack(screen: MazeScreen, { cell, dish, servedAt }: Snack): void {
  const at = middleOf(cell);
  const popped = servedAt === 0 ? 1 : clamp((screen.tick - servedAt + 1) / POP_TICKS, 0, 1);
  const offset = { x: 0, y: Math.round(sin(screen.tick * 4 + cell * 40)) * PIXEL - 4 };
  const look = { anchor: 'centre', frame: dish, offset, scale: popped + sin(popped * 180) * 0.6 } as const;
  screen.sprite('glow', at, {
    layer: 'street',
    anchor: 'centre',
    blend: 'add',
    tint: colours.lime,
    alpha: 0.75,
    scale: 0.7,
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

/** A ring of pips round it runs down with its time. */
export function drawGolden(screen: MazeScreen, { cell, ticksLeft, lifetime }: GoldenSnack): void {
  const at = middleOf(cell);
  screen.sprite('glow', at, { anchor: 'centre', blend: 'add', tint: colours.yellow, alpha: 0.7 });
  screen.sprite('golden', at, { anchor: 'centre', angle: sin(screen.tick * 6) * 10 });
  for (let pip = 0; pip < (TIMER_PIPS * ticksLeft) / lifetime; pip++) {
    const offset = heading((pip * 360) / TIMER_PIPS - 90, 52);
    screen.sprite('sparkle', at, { anchor: 'centre', frame: 1, offset });
  }
}
