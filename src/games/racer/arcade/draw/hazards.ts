import { centreOf, colours, frameAt, wrap } from 'oraksil';
import { gustOf } from '../hazards.ts';
import { besideRoad, isOnScreen, ROAD } from '../road.ts';
import type { Hazard } from '../state.ts';
import { type ArcadeScreen, isBlinkOn } from './screen.ts';

function drawGust(screen: ArcadeScreen, gust: Hazard): void {
  const direction = gustOf(gust);
  screen.rect(gust, colours.cyan, { layer: 'lamplight', alpha: 0.06, blend: 'add' });
  screen.layer('overhead');
  for (let streak = 0; streak < 20; streak++) {
    const across = wrap(streak * 197 + screen.tick * 7 * direction, 560) - 120;
    const at = { x: ROAD.x + across, y: gust.y + (streak + 0.5) * (gust.height / 20) };
    screen.sprite('gust', at, {
      follows: gust,
      drift: { x: 7 * direction, y: 0 },
      anchor: 'centre',
      flipX: direction < 0,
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
        flipX: direction < 0,
      });
    }
  }
}

export function drawHazard(screen: ArcadeScreen, hazard: Hazard): void {
  if (!isOnScreen(hazard)) return;
  const { kind } = hazard;
  if (kind === 'gustLeft' || kind === 'gustRight') {
    drawGust(screen, hazard);
    return;
  }
  const look = { follows: hazard, anchor: 'centre', layer: 'lamplight' } as const;
  const isSmashed = hazard.wasHit && (kind === 'works' || kind === 'crates');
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
