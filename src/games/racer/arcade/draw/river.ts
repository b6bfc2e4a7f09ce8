import { colours, frameAt, sin, wrap } from 'oraksil';
import { daylightAt } from '../../draw/daylight.ts';
import type { State } from '../state.ts';
import type { ArcadeScreen } from './screen.ts';
import { NEON } from './signs.ts';

/** The river lies below the road, so it goes by at this share of the speed. */
const RIVER_PARALLAX = 0.4;

export function drawRiver(screen: ArcadeScreen, { odometer, taxi }: State): void {
  const drift = { x: 0, y: taxi.speed * RIVER_PARALLAX };
  const flowed = odometer * RIVER_PARALLAX;
  const tint = daylightAt(odometer);
  screen.layer('river');
  screen.sprite(
    'water',
    { x: 0, y: flowed % 128 },
    { repeat: 'both', frame: frameAt(screen.tick, 2, 24), drift, tint },
  );
  for (let index = 0; index < 12; index++) {
    const at = {
      x: index % 2 ? 530 - ((index * 13) % 40) : 14 + ((index * 7) % 36),
      y: wrap(flowed + index * 173, 1000) - 100,
    };
    const frame = frameAt(screen.tick, 3, 9) + index;
    screen.sprite('reflection', at, {
      anchor: 'centre',
      frame,
      drift,
      blend: 'add',
      alpha: 0.35,
      tint: NEON[index % NEON.length],
    });
  }
  for (const [index, x] of [26, 528, 36, 520].entries()) {
    const at = { x, y: wrap(flowed + index * 610, 2100) - 100 };
    if (index < 2)
      screen.sprite('pool', at, { anchor: 'centre', drift, blend: 'add', alpha: 0.3, tint: colours.amber });
    screen.sprite(index < 2 ? 'cruiser' : 'duckBoat', at, {
      anchor: 'centre',
      drift,
      angle: sin(screen.tick * 2 + x) * 4,
    });
  }
}

export function drawGulls(screen: ArcadeScreen): void {
  for (const [index, x] of [30, 58, 500].entries()) {
    const at = { x: x + sin(screen.tick + index * 100) * 16, y: wrap(screen.tick * 2 + index * 40 + x, 1500) - 50 };
    screen.sprite('gull', at, {
      layer: 'overhead',
      anchor: 'centre',
      frame: frameAt(screen.tick + index * 5, 2, 14),
      drift: { x: 0, y: 2 },
    });
  }
}
