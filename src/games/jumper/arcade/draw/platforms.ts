import { colours, roundTo, sin } from 'oraksil';
import { PIXEL } from '../../art/index.ts';
import { drawGround, drawSolidPlatform, platformLook, TOP } from '../../draw/platforms.ts';
import { SCREEN } from '../../sizes.ts';
import { BLINK_CYCLE, BLINK_ON, blinkAge } from '../platforms.ts';
import type { Platform, PlatformKind, State } from '../state.ts';
import type { ArcadeScreen } from './screen.ts';

/** Dots show how far it goes. */
function drawMoving(screen: ArcadeScreen, platform: Platform): void {
  for (let x = platform.origin - platform.range; x <= platform.origin + platform.range + platform.width; x += 12) {
    screen.rect({ x, y: platform.y + 6, width: 4, height: 4 }, colours.lime, { alpha: 0.4 });
  }
  screen.sprite('plank', platform, platformLook(platform));
}

function drawCrumbling(screen: ArcadeScreen, platform: Platform): void {
  const { crumbleTicks, mendTicks } = screen.tuning;
  const gone = platform.ticksSinceTriggered - crumbleTicks;
  if (platform.isPresent) {
    const shake =
      platform.ticksSinceTriggered > 0 && !screen.reducedMotion
        ? PIXEL * Math.round(sin(platform.ticksSinceTriggered * 70))
        : 0;
    screen.sprite('bricks', platform, {
      ...platformLook(platform, shake),
      tint: platform.ticksSinceTriggered > 0 ? 0xffb0a0 : colours.white,
    });
    return;
  }
  if (gone < 20)
    screen.sprite('bricks', platform, { ...platformLook(platform, 0, gone * gone * 0.4), alpha: 1 - gone / 20 });
  screen.sprite('bricks', platform, {
    ...platformLook(platform),
    silhouette: colours.sand,
    alpha: (0.3 * gone) / mendTicks,
  });
}

/** A bar under it shrinks until it disappears, and grows until it comes back. */
function drawBlinking(screen: ArcadeScreen, platform: Platform, state: State): void {
  const age = blinkAge(platform, state.clock);
  const share = platform.isPresent ? 1 - age / BLINK_ON : (age - BLINK_ON) / (BLINK_CYCLE - BLINK_ON);
  const alpha = platform.isPresent ? Math.min(1, 0.5 + share * 2) : 0.16;
  screen.sprite('starlight', platform, { ...platformLook(platform), alpha });
  const width = roundTo(platform.width * share, 2 * PIXEL);
  const bar = { x: platform.x + (platform.width - width) / 2, y: platform.y + 22, width, height: PIXEL };
  screen.rect(bar, platform.isPresent ? colours.cyan : colours.slate);
}

function drawSpring(screen: ArcadeScreen, platform: Platform): void {
  const shake =
    platform.ticksSinceTriggered > 0
      ? sin(platform.ticksSinceTriggered * 50) * (1 - platform.ticksSinceTriggered / 18)
      : 0;
  screen.sprite('drum', platform, { ...platformLook(platform), scale: { x: 1 + shake * 0.2, y: 1 - shake * 0.35 } });
}

function drawMoon(screen: ArcadeScreen, { y }: Platform): void {
  screen.sprite('cassia', { x: 90, y: y + 4 }, { anchor: 'bottom' });
  screen.sprite('mortar', { x: 380, y: y + 4 }, { anchor: 'bottom' });
  const pounding = screen.tick % 48 < 24;
  screen.sprite(pounding ? 'jump' : 'stand1', { x: 414, y: y + 2 }, { anchor: 'bottom', tint: colours.yellow });
  screen.sprite('moonBoat', { x: SCREEN.width / 2, y }, { anchor: TOP });
}

const DRAW_BY_KIND: Readonly<Record<PlatformKind, (screen: ArcadeScreen, platform: Platform, state: State) => void>> = {
  solid: drawSolidPlatform,
  moving: drawMoving,
  crumbling: drawCrumbling,
  blinking: drawBlinking,
  spring: drawSpring,
  ground: drawGround,
  moon: drawMoon,
};

export function drawPlatforms(screen: ArcadeScreen, state: State): void {
  const moon = state.platforms.find(({ kind }) => kind === 'moon');
  if (moon) drawMoon(screen, moon);
  for (const platform of state.platforms) {
    const isBehindMoon = moon !== undefined && Math.abs(platform.y - moon.y) < 8;
    if (!isBehindMoon && platform.y > state.camera.y - 60) DRAW_BY_KIND[platform.kind](screen, platform, state);
  }
}
