import { centreOf, clamp, colours, frameAt, rect, sin } from 'oraksil';
import { wrapText } from 'oraksil/browser';
import { paintStrength } from '../../draw/street.ts';
import { isSignposted } from '../fares.ts';
import { besideRoad, isOnScreen, ROAD } from '../road.ts';
import type { State, Stop } from '../state.ts';
import { multiplierOf } from '../taxi.ts';
import type { ArcadeScreen } from './screen.ts';
import { SIGNS } from './signs.ts';

/** The y at which a signpost waits for its stop, and the y at which it stops above the dashboard. */
const SIGNPOST_Y = { first: 190, last: 530 };

/** A signpost's two lines: how far the stop is, or that the taxi is too fast for it, or what came of it. */
function signpostLines(
  screen: ArcadeScreen,
  state: State,
  stop: Stop,
): { title: string; detail: string; isWarning?: boolean } {
  const { words, tuning } = screen;
  const { taxi } = state;
  if (stop.isServed)
    return taxi.hasPassenger
      ? { title: words.pickedUp, detail: '' }
      : { title: words.fare, detail: `+${tuning.farePoints}` };
  const title = taxi.hasPassenger ? words.dropOff : words.fare;
  if (multiplierOf(state, tuning) > 1 && isOnScreen(stop)) return { title, detail: words.brake, isWarning: true };
  return { title, detail: `${Math.max(Math.round((taxi.y - stop.y - stop.height) / 100) * 5, 0)} m` };
}

/** Beside the road, a sign that slides down to meet the stop. */
function drawSignpost(screen: ArcadeScreen, state: State, stop: Stop, side: number): void {
  if (!stop.isServed && stop.y > state.taxi.y + 60) return;
  const { first, last } = SIGNPOST_Y;
  const y = clamp(stop.y + stop.height - 140, first, last);
  const x = besideRoad(side, 57);
  const colour = state.taxi.hasPassenger === stop.isServed ? colours.yellow : colours.lime;
  const placing = { layer: 'hud', drift: { x: 0, y: y > first && y < last ? state.taxi.speed : 0 } } as const;
  const { title, detail, isWarning } = signpostLines(screen, state, stop);
  screen.rect(rect(x - 50, y, 100, 62), colours.ink, { ...placing, alpha: 0.9 });
  screen.rect(rect(x - 50, y, 100, 62), colour, { ...placing, thickness: 2 });
  screen.text(wrapText(title, 96), { x, y: y + 3 }, { ...placing, align: 'centre', colour });
  screen.text(
    detail,
    { x, y: y + 30 },
    { ...placing, align: 'centre', colour: isWarning ? colours.pink : colours.white },
  );
}

export function drawStop(screen: ArcadeScreen, state: State, stop: Stop): void {
  const side = stop.x > ROAD.x ? 1 : -1;
  if ((isSignposted(stop) || stop.isServed) && state.lives > 0) drawSignpost(screen, state, stop, side);
  if (!isOnScreen(stop)) return;
  const { hasPassenger } = state.taxi;
  const colour = stop.isServed ? colours.steel : hasPassenger ? colours.lime : colours.yellow;
  screen.layer('lamplight');
  screen.rect(stop, colour, { alpha: 0.16, blend: 'add' });
  screen.sprite('bay', stop, { tint: colour });
  screen.text(
    SIGNS.taxiBay,
    { x: centreOf(stop).x + 1, y: stop.y + stop.height - 38 },
    { follows: stop, align: 'centre', colour, alpha: paintStrength(stop.y + stop.height) },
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
