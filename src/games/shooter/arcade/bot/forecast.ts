import type { BotInput, Vector } from 'oraksil';
import { velocityOf } from '../crane.ts';
import type { ArcadeTuning, channels } from '../state.ts';
import { positionAfter, SAFE_GAP, type Threats } from './dodging.ts';
import type { Sight } from './sight.ts';

/** A slow bot sees the past. This works out where everything is by now. */
export function catchUp(
  sight: Sight,
  { since }: BotInput<typeof channels>,
  tuning: ArcadeTuning,
  margin: number,
): { crane: Vector; threats: Threats } {
  const late = since.length;
  const crane = since.reduce(
    (at, { move, focus }) => positionAfter(at, velocityOf(move, focus ? tuning.focusedSpeed : tuning.speed), 1),
    sight.crane,
  );
  const hazards =
    late === 0
      ? sight.hazards
      : sight.hazards.map(({ x, y, vx, vy, radius }) => ({ x: x + vx * late, y: y + vy * late, vx, vy, radius }));
  const beams = sight.beams.map((beam) => ({ ...beam, age: beam.age + late }));
  return { crane, threats: { hazards, beams, hitRadius: tuning.hitRadius, safeGap: SAFE_GAP + margin } };
}
