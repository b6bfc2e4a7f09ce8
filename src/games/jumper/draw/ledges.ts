import { colours, roundTo, sin } from 'oraksil';
import { PIXEL } from '../art/index.ts';
import { NARROWEST, WIDTH_STEP } from '../art/ledges.ts';
import { FLIGHT_HEIGHT } from '../course.ts';
import { BLINK_CYCLE, BLINK_ON, blinkAge } from '../ledges.ts';
import { type Ledge, type LedgeKind, SCREEN, type State } from '../state.ts';
import { CLOUDS_FROM, SPACE_FROM } from './journey.ts';
import type { JumperScreen } from './screen.ts';

const TOP = { x: 0.5, y: 0 };

/** Centres the picture of the right width on a platform, with its outline just above the surface. */
function placing(ledge: Ledge, dx = 0, dy = 0): { frame: number; anchor: typeof TOP; offset: typeof TOP } {
  const frame = ledge.width / (WIDTH_STEP * PIXEL) - NARROWEST;
  return { frame, anchor: TOP, offset: { x: ledge.width / 2 + dx, y: dy - PIXEL } };
}

function drawLantern(screen: JumperScreen, x: number, y: number): void {
  const angle = 7 * sin(screen.tick * 2.5 + x);
  screen.sprite('glow', { x, y: y + 12 }, { anchor: 'centre', tint: colours.orange, blend: 'add', alpha: 0.75 });
  screen.sprite('lantern', { x: x + Math.round(angle / 5) * PIXEL, y }, { anchor: TOP });
}

function drawSolid(screen: JumperScreen, ledge: Ledge): void {
  const flight = -ledge.y / FLIGHT_HEIGHT;
  if (flight <= CLOUDS_FROM) drawLantern(screen, ledge.x + (ledge.y % 4 === 0 ? 14 : ledge.width - 14), ledge.y + 22);
  screen.sprite(flight <= CLOUDS_FROM ? 'tiles' : flight <= SPACE_FROM ? 'cloud' : 'rock', ledge, placing(ledge));
}

/** Dots show how far it goes. */
function drawMoving(screen: JumperScreen, ledge: Ledge): void {
  for (let x = ledge.home - ledge.swing; x <= ledge.home + ledge.swing + ledge.width; x += 12) {
    screen.rect({ x, y: ledge.y + 6, width: 4, height: 4 }, colours.lime, { alpha: 0.4 });
  }
  screen.sprite('plank', ledge, placing(ledge));
}

function drawCrumbling(screen: JumperScreen, ledge: Ledge): void {
  const { crumbleTicks, mendTicks } = screen.tuning;
  const gone = ledge.wear - crumbleTicks;
  if (ledge.present) {
    const tremor = ledge.wear > 0 && !screen.reducedMotion ? PIXEL * Math.round(sin(ledge.wear * 70)) : 0;
    screen.sprite('bricks', ledge, { ...placing(ledge, tremor), tint: ledge.wear > 0 ? 0xffb0a0 : colours.white });
    return;
  }
  if (gone < 20) screen.sprite('bricks', ledge, { ...placing(ledge, 0, gone * gone * 0.4), alpha: 1 - gone / 20 });
  screen.sprite('bricks', ledge, { ...placing(ledge), silhouette: colours.sand, alpha: (0.3 * gone) / mendTicks });
}

/** A bar under it runs down to the moment that it goes, and fills up to its return. */
function drawBlinking(screen: JumperScreen, ledge: Ledge, state: State): void {
  const age = blinkAge(ledge, state.clock);
  const share = ledge.present ? 1 - age / BLINK_ON : (age - BLINK_ON) / (BLINK_CYCLE - BLINK_ON);
  const alpha = ledge.present ? Math.min(1, 0.5 + share * 2) : 0.16;
  screen.sprite('starlight', ledge, { ...placing(ledge), alpha });
  const width = roundTo(ledge.width * share, 2 * PIXEL);
  const bar = { x: ledge.x + (ledge.width - width) / 2, y: ledge.y + 22, width, height: PIXEL };
  screen.rect(bar, ledge.present ? colours.cyan : colours.slate);
}

function drawSpring(screen: JumperScreen, ledge: Ledge): void {
  const quiver = ledge.wear > 0 ? sin(ledge.wear * 50) * (1 - ledge.wear / 18) : 0;
  screen.sprite('drum', ledge, { ...placing(ledge), scale: { x: 1 + quiver * 0.2, y: 1 - quiver * 0.35 } });
}

function drawGround(screen: JumperScreen): void {
  screen.sprite('courtyard', { x: 0, y: 0 }, { repeat: 'x' });
  for (const x of [26, 50, 420, 446]) screen.sprite('jar', { x, y: 2 }, { anchor: 'bottom', tint: 0xc0b8d0 });
  for (const x of [60, 180, 300, 420]) drawLantern(screen, x, 20);
}

function drawMoon(screen: JumperScreen, { y }: Ledge): void {
  screen.sprite('cassia', { x: 90, y: y + 4 }, { anchor: 'bottom' });
  screen.sprite('mortar', { x: 380, y: y + 4 }, { anchor: 'bottom' });
  const pounding = screen.tick % 48 < 24;
  screen.sprite(pounding ? 'jump' : 'stand1', { x: 414, y: y + 2 }, { anchor: 'bottom', tint: colours.yellow });
  screen.sprite('moonBoat', { x: SCREEN.width / 2, y }, { anchor: TOP });
}

const DRAWERS: Readonly<Record<LedgeKind, (screen: JumperScreen, ledge: Ledge, state: State) => void>> = {
  solid: drawSolid,
  moving: drawMoving,
  crumbling: drawCrumbling,
  blinking: drawBlinking,
  spring: drawSpring,
  ground: drawGround,
  moon: drawMoon,
};

export function drawLedges(screen: JumperScreen, state: State): void {
  const moon = state.ledges.find(({ kind }) => kind === 'moon');
  if (moon) drawMoon(screen, moon);
  for (const ledge of state.ledges) {
    const isBuried = moon !== undefined && Math.abs(ledge.y - moon.y) < 8;
    if (!isBuried && ledge.y > state.camera.y - 60) DRAWERS[ledge.kind](screen, ledge, state);
  }
}
