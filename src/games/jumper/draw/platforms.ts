import { colours, type Rect, sin, type Vector } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { NARROWEST, WIDTH_STEP } from '../art/platforms.ts';
import { CLOUDS_FROM, SECTION_HEIGHT, SPACE_FROM } from '../sizes.ts';
import type { JumperScreen } from './screen.ts';

export const TOP = { x: 0.5, y: 0 };

/** Keeps the rabbit the whitest thing on the screen. */
const CLOUD_TINT = 0xb8c4e4;

/** Centres the picture of the right width on a platform, with its outline just above the surface. */
export function platformLook(platform: Rect, dx = 0, dy = 0): { frame: number; anchor: Vector; offset: Vector } {
  const frame = platform.width / (WIDTH_STEP * PIXEL) - NARROWEST;
  return { frame, anchor: TOP, offset: { x: platform.width / 2 + dx, y: dy - PIXEL } };
}

function drawLantern(screen: JumperScreen, x: number, y: number): void {
  const angle = 7 * sin(screen.tick * 2.5 + x);
  // It has no glow: only meteors, goblin fire and pick-ups do.
  screen.sprite('lantern', { x: x + Math.round(angle / 5) * PIXEL, y }, { anchor: TOP });
}

/** A roof, a cloud or a rock, depending on how high it is. */
export function drawSolidPlatform(screen: JumperScreen, platform: Rect): void {
  const section = -platform.y / SECTION_HEIGHT;
  const sprite = section <= CLOUDS_FROM ? 'tiles' : section <= SPACE_FROM ? 'cloud' : 'rock';
  const lanternX = platform.x + (platform.y % 4 === 0 ? 14 : platform.width - 14);
  if (sprite === 'tiles') drawLantern(screen, lanternX, platform.y + 22);
  screen.sprite(sprite, platform, { ...platformLook(platform), tint: sprite === 'cloud' ? CLOUD_TINT : colours.white });
}

export function drawGround(screen: JumperScreen): void {
  screen.sprite('courtyard', { x: 0, y: 0 }, { repeat: 'x' });
  for (const x of [26, 50, 420, 446]) screen.sprite('jar', { x, y: 2 }, { anchor: 'bottom', tint: 0xc0b8d0 });
  for (const x of [60, 180, 300, 420]) drawLantern(screen, x, 20);
}
