import { bearing, colours, heading, lerp, sin } from 'oraksil';
import { PIXEL } from '../../art/index.ts';
import { drawCat, drawGlowAndShadow, FEET } from '../../draw/cat.ts';
import type { MazeScreen } from '../../draw/screen.ts';
import { middleOf } from '../../grid.ts';
import { CELL } from '../../sizes.ts';
import type { Cat, Dog, State } from '../state.ts';
import { DIRECTIONS } from '../walls.ts';

/** The last ticks of a nap. */
const WAKING_TICKS = 30;

/** Arrows for the turns that are waiting, so that the player sees a tap even when its opening is far away. */
export function drawTurns(screen: MazeScreen, { centre, turns }: Cat, tint: number): void {
  for (const [index, side] of turns.entries()) {
    const direction = DIRECTIONS[side];
    const offset = { x: direction.x * 62, y: direction.y * 62 - 4 };
    const angle = bearing({ x: 0, y: 0 }, direction);
    screen.sprite('turnArrow', centre, { anchor: 'centre', offset, angle, tint, alpha: 1 - index * 0.4 });
  }
}

function drawCatFigure(screen: MazeScreen, { cat, lastEatTick }: State): void {
  drawCat(screen, cat, lastEatTick, cat.safeTicks > 0 ? 0.8 : 1);
}

export function drawPlayer(screen: MazeScreen, state: State): void {
  const { cat } = state;
  drawGlowAndShadow(screen, cat.centre, colours.silver);
  drawCatFigure(screen, state);
  drawTurns(screen, cat, colours.cyan);
  drawDizzyStars(screen, cat);
}

/** They circle a cat for as long as it cannot be caught again. */
export function drawDizzyStars(screen: MazeScreen, cat: Cat): void {
  for (let star = 0; star < 3 && cat.safeTicks > 0; star++) {
    const { x, y } = heading(screen.tick * 6 + star * 120, 30);
    screen.sprite('sparkle', cat.centre, { anchor: 'centre', frame: 2, offset: { x, y: y / 3 - 46 } });
  }
}

function drawPatrol(screen: MazeScreen, { patrol }: Dog): void {
  for (const [index, cell] of patrol.slice(1).entries()) {
    const [from, to] = [middleOf(patrol[index] ?? cell), middleOf(cell)];
    const angle = bearing(from, to);
    for (let print = 0; print < 3; print++) {
      const aside = heading(angle + 90, (index + print) % 2 ? 8 : -8);
      const at = {
        x: lerp(from.x, to.x, (print + 0.5) / 3) + aside.x,
        y: lerp(from.y, to.y, (print + 0.5) / 3) + aside.y,
      };
      screen.sprite('pawPrint', at, {
        layer: 'street',
        anchor: 'centre',
        angle: angle + 90,
        tint: colours.pink,
        alpha: 0.4,
      });
    }
  }
}

/** A dog going up or down the screen keeps facing the direction that it last went across it. */
function facesLeft({ patrol, distanceAlong, direction }: Dog): boolean {
  const walked =
    direction > 0
      ? patrol.slice(0, Math.floor(distanceAlong / CELL) + 2)
      : patrol.slice(Math.max(Math.ceil(distanceAlong / CELL) - 1, 0)).reverse();
  const moves = walked.slice(1).map((cell, index) => cell - (walked[index] ?? cell));
  return moves.findLast((move) => Math.abs(move) === 1) === -1;
}

/** Letters rise from a sleeping dog, until just before it wakes. */
function drawSnores(screen: MazeScreen, dog: Dog): void {
  if (dog.napTicks <= WAKING_TICKS) {
    screen.text('!', dog, { scale: 5, align: 'centre', colour: colours.yellow, offset: { x: 0, y: -92 } });
    return;
  }
  const rise = sin(screen.tick * 4) * PIXEL;
  screen.sprite('snore', dog, { anchor: 'centre', offset: { x: 24, y: -44 + rise } });
  screen.sprite('snore', dog, { anchor: 'centre', offset: { x: 52, y: -64 - rise } });
}

export function drawDog(screen: MazeScreen, dog: Dog): void {
  drawPatrol(screen, dog);
  drawGlowAndShadow(screen, dog, colours.neon, dog.napTicks > 0 ? 0.6 : 0.9);
  const look = { anchor: 'bottom', offset: FEET, flipX: facesLeft(dog) } as const;
  if (dog.napTicks > 0) {
    screen.sprite('dogAsleep', dog, look);
    drawSnores(screen, dog);
    return;
  }
  screen.sprite('dog', dog, { ...look, frame: dog.sniffTicks > 0 ? 1 : Math.floor(dog.distanceAlong / 18) });
}

export function drawGhost(screen: MazeScreen, ghost: State, state: State): void {
  if (ghost.market === state.market) drawCatFigure(screen, ghost);
}
