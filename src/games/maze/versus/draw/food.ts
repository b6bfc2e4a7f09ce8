import { colours, lerp, sin } from 'oraksil';
import type { MazeScreen } from '../../draw/screen.ts';
import { drawSnack } from '../../draw/snack.ts';
import { middleOf } from '../../grid.ts';
import { isInFlight } from '../snacks.ts';
import type { SharedSnack, State } from '../state.ts';

/** Pixels that a dropped snack rises on its way. */
const THROW_HEIGHT = 90;

function drawFlyingSnack(
  screen: MazeScreen<'flightTicks'>,
  { cell, droppedFrom = cell, dish, spawnTick }: SharedSnack,
): void {
  const share = (screen.tick - spawnTick) / screen.tuning.flightTicks;
  const [from, to] = [middleOf(droppedFrom), middleOf(cell)];
  const at = { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) - sin(share * 180) * THROW_HEIGHT };
  screen.sprite('snacks', at, { layer: 'sky', anchor: 'centre', frame: dish, angle: share * 360 });
}

export function drawFood(screen: MazeScreen<'flightTicks'>, { snacks, chilli }: State): void {
  for (const snack of snacks) {
    if (isInFlight(snack, screen.tick, screen.tuning)) drawFlyingSnack(screen, snack);
    else drawSnack(screen, snack.cell, snack);
  }
  if (chilli === undefined) return;
  const at = middleOf(chilli);
  screen.sprite('glow', at, { anchor: 'centre', blend: 'add', tint: colours.orange, alpha: 0.7 });
  screen.sprite('chilli', at, { anchor: 'centre', angle: sin(screen.tick * 6) * 12 });
}
