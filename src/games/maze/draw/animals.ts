import { bearing, colours, frameAt, heading, lerp, sin, type Vector } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { CELL, middleOf, WAYS } from '../grid.ts';
import type { Cat, Dog, State } from '../state.ts';
import type { MazeScreen } from './screen.ts';

/** From the middle of an alley down to where feet touch the ground. */
const FEET = { x: 2, y: 26 };
/** Ticks for which the cat is seen to chew. */
const CHEW_TICKS = 10;

function drawFooting(screen: MazeScreen, at: Vector, tint: number): void {
  screen.sprite('glow', at, { layer: 'street', anchor: 'centre', blend: 'add', tint, alpha: 0.55, scale: 0.75 });
  screen.sprite('shadow', at, { layer: 'street', anchor: 'centre', offset: { x: 4, y: 22 }, alpha: 0.6 });
}

function drawCatFigure(screen: MazeScreen, { cat, ateAt }: State): void {
  const { centre, heading: way } = cat;
  const chew = Math.max(CHEW_TICKS - (screen.tick - (ateAt ?? -CHEW_TICKS)), 0) / CHEW_TICKS;
  const look = {
    anchor: 'bottom',
    offset: FEET,
    scale: { x: 1 + chew * 0.25, y: 1 + chew * 0.1 },
    alpha: cat.safeTicks > 0 ? 0.65 : 1,
  } as const;
  if (chew > 0) screen.sprite('catEating', centre, look);
  else if (!cat.isMoving) screen.sprite('catSitting', centre, { ...look, frame: frameAt(screen.tick, 4, 24) });
  else {
    const pose = way === 'up' ? 'catBack' : way === 'down' ? 'catFront' : 'catSide';
    screen.sprite(pose, centre, { ...look, frame: Math.floor((cat.x + cat.y) / 25), flipX: way === 'left' });
  }
}

/** Arrows for the turns that are waiting, so that a tap is answered even when its opening is far off. */
function drawTurns(screen: MazeScreen, { centre, turns }: Cat): void {
  for (const [index, side] of turns.entries()) {
    const way = WAYS[side];
    const offset = { x: way.x * 56, y: way.y * 56 - 4 };
    const angle = bearing({ x: 0, y: 0 }, way);
    screen.sprite('turnArrow', centre, { anchor: 'centre', offset, angle, tint: colours.cyan, alpha: 1 - index * 0.4 });
  }
}

export function drawCat(screen: MazeScreen, state: State): void {
  const { cat } = state;
  drawFooting(screen, cat.centre, colours.silver);
  drawCatFigure(screen, state);
  drawTurns(screen, cat);
  for (let star = 0; star < 3 && cat.safeTicks > 0; star++) {
    const { x, y } = heading(screen.tick * 6 + star * 120, 30);
    screen.sprite('sparkle', cat.centre, { anchor: 'centre', frame: 2, offset: { x, y: y / 3 - 46 } });
  }
}

function drawBeat(screen: MazeScreen, { beat }: Dog): void {
  for (const [index, cell] of beat.slice(1).entries()) {
    const [from, to] = [middleOf(beat[index] ?? cell), middleOf(cell)];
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
        alpha: 0.5,
      });
    }
  }
}

/** A dog going up or down the screen keeps facing the way that it last went across it. */
function facesLeft({ beat, along, way }: Dog): boolean {
  const walked =
    way > 0
      ? beat.slice(0, Math.floor(along / CELL) + 2)
      : beat.slice(Math.max(Math.ceil(along / CELL) - 1, 0)).reverse();
  const moves = walked.slice(1).map((cell, index) => cell - (walked[index] ?? cell));
  return moves.findLast((move) => Math.abs(move) === 1) === -1;
}

export function drawDog(screen: MazeScreen, dog: Dog): void {
  drawBeat(screen, dog);
  drawFooting(screen, dog, dog.napTicks > 0 ? colours.dusk : colours.neon);
  const look = { anchor: 'bottom', offset: FEET, flipX: facesLeft(dog) } as const;
  if (dog.napTicks > 0) {
    screen.sprite('dogAsleep', dog, look);
    screen.text(dog.napTicks > 30 ? 'zZ' : '!', dog, {
      scale: 4,
      align: 'centre',
      offset: { x: 24, y: -60 + sin(screen.tick * 4) * 4 },
    });
    return;
  }
  const frame = dog.sniffTicks > 0 ? 1 : Math.floor(dog.along / 18);
  screen.sprite('dogHalo', dog, { ...look, frame, offset: { x: FEET.x, y: FEET.y + PIXEL } });
  screen.sprite('dog', dog, { ...look, frame });
}

export function drawGhost(screen: MazeScreen, ghost: State, state: State): void {
  if (ghost.market === state.market) drawCatFigure(screen, ghost);
}
