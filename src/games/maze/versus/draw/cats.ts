import { clamp, colours, distance, frameAt, heading, sin, TICKS_PER_SECOND, type Vector } from 'oraksil';
import { drawDizzyStars, drawTurns } from '../../arcade/draw/animals.ts';
import { DIRECTIONS } from '../../arcade/walls.ts';
import { MARKET } from '../../draw/camera.ts';
import { drawCat, drawGlowAndShadow } from '../../draw/cat.ts';
import type { MazeScreen } from '../../draw/screen.ts';
import { CELL } from '../../sizes.ts';
import { seatColour } from '../art.ts';
import type { Rival, State } from '../state.ts';
import { isOwn, nameOf } from './names.ts';

/** Pixels between two cats at which they begin to be drawn apart. */
const MEETING = 66;

/** Flames trail a fast cat, one for each second of chilli that it has left. */
function drawFlames(screen: MazeScreen, { centre, heading: side = 'down', chilliTicks }: Rival): void {
  const ahead = DIRECTIONS[side];
  for (let flame = 0; flame < Math.min(Math.ceil(chilliTicks / TICKS_PER_SECOND), 5); flame++) {
    const [back, aside] = [48 + flame * 14, flame % 2 === 0 ? 12 : -12];
    const offset = { x: -ahead.x * back + ahead.y * aside, y: -ahead.y * back + ahead.x * aside };
    screen.sprite('flame', centre, {
      anchor: 'centre',
      offset,
      scale: flame < 2 ? 2 : 1,
      frame: frameAt(screen.tick + flame * 5, 2, 10),
    });
  }
}

/** An arrow points at the player's own cat: from above, or from below where there is no room. */
function drawPointer(screen: MazeScreen, { centre }: Rival): void {
  const side = centre.y < CELL ? 1 : -1;
  const offset = { x: 2, y: side * (78 + (screen.reducedMotion ? 0 : sin(screen.tick * 8) * 6)) - 8 };
  screen.sprite('turnArrow', centre, { layer: 'sky', anchor: 'centre', offset, angle: -90 * side, scale: 2 });
}

/** Before a round, each cat's name stands beside it. */
function drawNameTag(screen: MazeScreen, { centre }: Rival, player: number): void {
  const isOnLeft = centre.x < MARKET.width / 2;
  const name = isOwn(screen, player) ? screen.words.you : nameOf(screen, player, 440, 4);
  const at = { x: centre.x + (isOnLeft ? 88 : -88), y: clamp(centre.y - 32, 8, MARKET.height - 72) };
  screen.text(name, at, { layer: 'sky', scale: 4, align: isOnLeft ? 'left' : 'right', colour: seatColour(player) });
}

/** Cats pass through one another. As two meet they are drawn apart, each towards its seat's side, so that both show. */
function offsetOf(cats: readonly Rival[], cat: Rival, player: number): Vector {
  const gap = Math.min(...cats.map((other) => (other === cat ? CELL : distance(other.centre, cat.centre))));
  return heading([225, 45, 315, 135][player] ?? 0, Math.max(MEETING - gap, 0) / 3);
}

function drawRival(screen: MazeScreen, cat: Rival, player: number, offset: Vector): void {
  const isMine = isOwn(screen, player);
  const isFast = cat.chilliTicks > 0;
  drawGlowAndShadow(screen, cat.centre, isFast ? colours.neon : seatColour(player), isMine ? 1.4 : 1);
  if (isMine) screen.circle(cat.centre, 62, colours.white, { thickness: 4 });
  drawFlames(screen, cat);
  drawCat(screen, { ...cat, coat: player, offset }, cat.lastEatTick);
  // Another screen's waiting turns are that player's own business.
  if (screen.seats[player]?.isLocal ?? true) drawTurns(screen, cat, seatColour(player));
  drawDizzyStars(screen, cat);
  if (isMine) drawPointer(screen, cat);
}

/** A player's own cat is drawn over the others, and otherwise a lower cat over a higher. */
export function drawCats(screen: MazeScreen, { cats, phase }: State): void {
  const depthOf = ([player, cat]: [number, Rival]): number => cat.y + (isOwn(screen, player) ? MARKET.height : 0);
  for (const [player, cat] of [...cats.entries()].sort((a, b) => depthOf(a) - depthOf(b))) {
    drawRival(screen, cat, player, offsetOf(cats, cat, player));
    if (phase === 'ready') drawNameTag(screen, cat, player);
  }
}
