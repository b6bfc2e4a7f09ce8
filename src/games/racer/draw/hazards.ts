import { centreOf, colours, frameAt, rect, sin, wrap } from 'oraksil';
import { isSignposted } from '../fares.ts';
import { gustOf } from '../hazards.ts';
import { isOnScreen, ROAD } from '../road.ts';
import type { Hazard, State, Stop } from '../state.ts';
import { multiplierOf } from '../taxi.ts';
import { besideRoad } from './scenery.ts';
import { isBlinkOn, type RacerScreen } from './screen.ts';
import { SIGNS } from './signs.ts';

function drawGust(screen: RacerScreen, gust: Hazard): void {
  const way = gustOf(gust);
  screen.rect(gust, colours.cyan, { layer: 'lamplight', alpha: 0.06, blend: 'add' });
  screen.layer('overhead');
  for (let streak = 0; streak < 20; streak++) {
    const across = wrap(streak * 197 + screen.tick * 7 * way, 560) - 120;
    const at = { x: ROAD.x + across, y: gust.y + (streak + 0.5) * (gust.height / 20) };
    screen.sprite('gust', at, {
      follows: gust,
      drift: { x: 7 * way, y: 0 },
      anchor: 'centre',
      flipX: way < 0,
      alpha: 0.75,
    });
  }
  for (const share of [0.33, 0.66, 1]) {
    for (const side of [-1, 1]) {
      const at = { x: besideRoad(side, 26), y: gust.y + gust.height * share };
      screen.sprite('windsock', at, {
        follows: gust,
        anchor: 'centre',
        frame: frameAt(screen.tick, 2, 11),
        flipX: way < 0,
      });
    }
  }
}

export function drawHazard(screen: RacerScreen, hazard: Hazard): void {
  if (!isOnScreen(hazard)) return;
  const { kind } = hazard;
  if (kind === 'gustLeft' || kind === 'gustRight') {
    drawGust(screen, hazard);
    return;
  }
  const look = { follows: hazard, anchor: 'centre', layer: 'lamplight' } as const;
  const isSmashed = hazard.isMet && (kind === 'works' || kind === 'crates');
  if (kind === 'crates')
    screen.sprite(kind, centreOf(hazard), { ...look, silhouette: colours.ink, alpha: 0.5, offset: { x: 4, y: 4 } });
  screen.sprite(kind, centreOf(hazard), {
    ...look,
    frame: frameAt(screen.tick, 3, 10),
    tint: isSmashed ? colours.slate : colours.white,
  });
  if (kind !== 'works' || isSmashed) return;
  const at = { x: hazard.x + (isBlinkOn(screen) ? 6 : hazard.width - 6), y: hazard.y + hazard.height - 34 };
  screen.sprite('glow', at, { ...look, blend: 'add', tint: colours.amber, scale: 1.5 });
}

/** Beside the road, a sign that slides down to meet the stop, and says when the taxi is too fast for it. */
function drawSignpost(screen: RacerScreen, state: State, stop: Stop, side: number): void {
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

export function drawStop(screen: RacerScreen, state: State, stop: Stop): void {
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
