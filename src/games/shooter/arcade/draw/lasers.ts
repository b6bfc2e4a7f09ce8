import { colours, heading } from 'oraksil';
import type { ShooterScreen } from '../../draw/screen.ts';
import { LOOKS } from '../../sizes.ts';
import { FIRING_TICKS, isFiring, WARNING_TICKS } from '../lasers.ts';
import type { State } from '../state.ts';

/** Pixels. Longer than the screen's diagonal. */
const BEAM_LENGTH = 1100;

export function drawLasers(screen: ShooterScreen, { lasers }: State): void {
  for (const laser of lasers) {
    const beam = { anchor: { x: 0, y: 0.5 }, angle: laser.angle };
    if (isFiring(laser.age)) {
      const height = 26 * Math.min(1, 0.6 + (WARNING_TICKS + FIRING_TICKS - laser.age) / 15);
      screen.sprite('beam', laser, { ...beam, size: { width: BEAM_LENGTH, height } });
    } else {
      // A faint band shows the whole width that will hurt.
      const alpha = 0.08 + (laser.age / WARNING_TICKS) * 0.22;
      screen.sprite('beam', laser, {
        ...beam,
        size: { width: BEAM_LENGTH, height: 24 },
        silhouette: colours.neon,
        alpha,
      });
      const direction = heading(laser.angle, BEAM_LENGTH);
      screen.line(laser, { x: laser.x + direction.x, y: laser.y + direction.y }, colours.pink, {
        thickness: 2,
        alpha: 0.8,
      });
    }
    screen.sprite('bullet', laser, {
      anchor: 'centre',
      frame: LOOKS.bubble,
      scale: Math.min(0.3 + laser.age / WARNING_TICKS, 1.3),
    });
  }
}
