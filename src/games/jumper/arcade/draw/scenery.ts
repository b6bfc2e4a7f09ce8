import { clamp, lerp } from 'oraksil';
import { drawScenery } from '../../draw/scenery.ts';
import { SECTION_HEIGHT } from '../../sizes.ts';
import type { State } from '../state.ts';
import type { ArcadeScreen } from './screen.ts';

/** How far the rabbit is on its way to the Moon, from 0 to 1. Height and rice cakes both count. */
export function moonProgress({ tuning }: ArcadeScreen, state: State): number {
  const climbed = Math.min(1, state.height / (tuning.moonFlight * SECTION_HEIGHT));
  return state.moon === 'reached' ? 1 : climbed * lerp(0.8, 1, Math.min(1, (state.cakes + 1) / (tuning.moonCakes + 1)));
}

/** The Moon in the background fades out as the one that the rabbit can land on comes into view. */
function farMoonAlpha({ moon, platforms, camera }: State): number {
  if (moon === 'reached') return 0;
  const platform = platforms.find(({ kind }) => kind === 'moon');
  return platform ? clamp((camera.y - platform.y - 256) / 64, 0, 1) : 1;
}

export function drawBackground(screen: ArcadeScreen, state: State): void {
  const moon = { section: screen.tuning.moonFlight, size: moonProgress(screen, state), alpha: farMoonAlpha(state) };
  drawScenery(screen, state.camera.y, moon);
}
