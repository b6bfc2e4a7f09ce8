import { clamp, colours, inflate, type Rect, rect, roundTo, type Vector } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import type { ShooterScreen } from './screen.ts';

export const digits = (score: number): string => String(Math.round(score)).padStart(7, '0');

export function drawBanner(screen: ShooterScreen, small: string, large: string, colour: number, alpha: number): void {
  if (alpha <= 0) return;
  screen.rect(rect(0, 350, screen.width, 110), colours.ink, { alpha: alpha * 0.75 });
  screen.sprite('trim', { x: screen.tick, y: 340 }, { repeat: 'x', alpha });
  screen.sprite('trim', { x: -screen.tick, y: 460 }, { repeat: 'x', alpha });
  screen.text(small, { x: 350, y: 360 }, { align: 'centre', colour, alpha });
  screen.text(large, { x: 350, y: 392 }, { align: 'centre', scale: 4, alpha });
}

/** `share` is how full it is, from 0 to 1. */
export function drawHealthBar(screen: ShooterScreen, bar: Rect, share: number): void {
  const width = roundTo((bar.width - 8) * clamp(share, 0, 1), PIXEL);
  screen.rect(bar, colours.ink);
  screen.rect(inflate(bar, -4), colours.dusk, { thickness: 2 });
  screen.rect(rect(bar.x + 4, bar.y + 4, width, 6), colours.red);
  screen.rect(rect(bar.x + 4, bar.y + 4, width, 2), colours.pink);
}

export function drawScore(screen: ShooterScreen, score: number): void {
  screen.text(digits(score), { x: 14, y: 1 }, { scale: 3, colour: colours.yellow });
  if (screen.record === undefined) return;
  screen.text(
    `${screen.words.best} ${digits(screen.record)}`,
    { x: 686, y: 8 },
    { align: 'right', colour: colours.silver },
  );
}

/** The bottom corners of the HUD fade when the crane comes near, so that they hide nothing. */
export function alphaNear(crane: Vector): number {
  return crane.y > 720 && Math.abs(crane.x - 350) > 150 ? 0.35 : 1;
}

export function drawIcons(
  screen: ShooterScreen,
  icon: 'lifeIcon' | 'bombIcon',
  count: number,
  y: number,
  alpha: number,
): void {
  for (let index = 0; index < count; index++)
    screen.sprite(icon, { x: 26 + index * 28, y }, { anchor: 'centre', alpha });
}
