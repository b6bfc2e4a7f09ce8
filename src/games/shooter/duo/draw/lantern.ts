import { clamp, colours, heading, sin } from 'oraksil';
import { craneOf } from '../../arcade/crane.ts';
import { liveryOf } from '../../arcade/draw/sprites.ts';
import type { DuoState } from '../state.ts';
import type { DuoScreen } from './screen.ts';

/** The dashes in the circle that shows how near is near enough. They light up in turn. */
const DASHES = 24;
/** Pixels that the middle of the hint keeps from the sides. */
const HINT_MARGIN = 80;

/** It is drawn under the cranes, the enemies and the bullets, so that it hides none. */
export function drawLantern(screen: DuoScreen, state: DuoState): void {
  const { lantern } = state;
  if (!lantern) return;
  const at = craneOf(state, lantern.player);
  const { colour } = liveryOf(lantern.player);
  const { reviveRadius, reviveTicks } = screen.tuning;
  const share = lantern.nearTicks / reviveTicks;
  screen.layer('boss');
  screen.circle(at, reviveRadius, colour, { alpha: 0.1 + share * 0.12 });
  for (let dash = 0; dash < DASHES; dash++) {
    const isLit = dash < share * DASHES;
    const angle = (dash * 360) / DASHES - 90;
    const [from, to] = [heading(angle, reviveRadius), heading(angle + (isLit ? 360 / DASHES : 8), reviveRadius)];
    screen.line(
      { x: at.x + from.x, y: at.y + from.y },
      { x: at.x + to.x, y: at.y + to.y },
      isLit ? colours.white : colour,
      { thickness: isLit ? 6 : 2, follows: at },
    );
  }
  const swing = screen.reducedMotion ? 0 : sin(screen.tick * 3) * 6;
  screen.sprite('glow', at, { anchor: 'centre', blend: 'add', tint: colour, scale: 1.6 + share, alpha: 0.7 });
  screen.sprite('rescueLantern', at, { anchor: 'centre', frame: lantern.player, angle: swing });
  const aside = clamp(at.x, HINT_MARGIN, screen.width - HINT_MARGIN) - at.x;
  screen.text(screen.words.stayNear, at, { align: 'centre', offset: { x: aside, y: -reviveRadius - 34 }, colour });
}
