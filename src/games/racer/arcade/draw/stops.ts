import { centreOf, colours, frameAt, rect, sin } from 'oraksil';
import { isSignposted } from '../fares.ts';
import { besideRoad, isOnScreen, ROAD } from '../road.ts';
import type { State, Stop } from '../state.ts';
import { multiplierOf } from '../taxi.ts';
import type { ArcadeScreen } from './screen.ts';
import { SIGNS } from './signs.ts';

/** Beside the road, a sign that slides down to meet the stop, and says when the taxi is too fast for it. */
function drawSignpost(screen: ArcadeScreen, state: State, stop: Stop, side: number): void {
  const y = Math.max(stop.y + stop.height - 140, 190);
  if (y > state.taxi.y + 60) return;
  const x = besideRoad(side, 57);
  const { words } = screen;
  const colour = state.taxi.hasPassenger ? colours.lime : colours.yellow;
  const placing = { layer: 'hud', drift: { x: 0, y: y > 190 ? state.taxi.speed : 0 } } as const;
  const isTooFast = multiplierOf(state, screen.tuning) > 1 && isOnScreen(stop);
  screen.rect(rect(x - 50, y, 100, 62), colours.ink, { ...placing, alpha: 0.9 });
  screen.rect(rect(x - 50, y, 100, 62), colour, { ...placing, thickness: 2 });
  screen.text(
    state.taxi.hasPassenger ? words.dropOff : words.fare,
    { x, y: y + 3 },
    { ...placing, align: 'centre', colour },
  );
  const metres = `${Math.max(Math.round((state.taxi.y - stop.y - stop.height) / 100) * 5, 0)} m`;
  screen.text(
    isTooFast ? words.brake : metres,
    { x, y: y + 30 },
    { ...placing, align: 'centre', colour: isTooFast ? colours.pink : colours.white },
  );
}

export function drawStop(screen: ArcadeScreen, state: State, stop: Stop): void {
  const side = stop.x > ROAD.x ? 1 : -1;
  if (isSignposted(stop) && state.lives > 0) drawSignpost(screen, state, stop, side);
  if (!isOnScreen(stop)) return;
  const { hasPassenger } = state.taxi;
  const colour = stop.isServed ? colours.steel : hasPassenger ? colours.lime : colours.yellow;
  screen.layer('lamplight');
  screen.rect(stop, colour, { alpha: 0.16, blend: 'add' });
  screen.sprite('bay', stop, { tint: colour });
  screen.text(
    SIGNS.taxiBay,
    { x: centreOf(stop).x + 1, y: stop.y + stop.height - 38 },
    { follows: stop, align: 'centre', colour },
  );
  const at = { x: besideRoad(side, 20), y: stop.y + 150 };
  const look = { follows: stop, anchor: 'bottom', layer: 'overhead' } as const;
  // Someone stands at the kerb before they are picked up, and after they are dropped off.
  if (!hasPassenger) {
    const frame = 2 * (state.fares % 2) + frameAt(screen.tick, 2, 12);
    screen.sprite('pool', at, {
      ...look,
      anchor: 'centre',
      scale: 0.5,
      blend: 'add',
      tint: colours.yellow,
      alpha: 0.6,
    });
    screen.sprite('passenger', at, { ...look, frame, flipX: side > 0 });
  } else if (!stop.isServed) screen.sprite('pin', at, { ...look, offset: { x: 0, y: sin(screen.tick * 8) * 4 } });
}
