// Drawing that every step shares. You need not change this file.

import { clamp, colours, rect, type Vector } from 'oraksil';
import { art, PIXEL } from '../art/index.ts';
import { drawCliff, drawDecoration, drawSpike } from '../draw/ground.ts';
import { drawPanel } from '../draw/panels.ts';
import { drawScenery } from '../draw/scenery.ts';
import { layers, type RunnerScreen } from '../draw/screen.ts';
import { TILE } from '../sizes.ts';
import { text } from '../text.ts';

export const look = { art, pixelSize: PIXEL, layers, text };

interface Column extends Vector {
  depth: number;
  shape?: 'roundLeft' | 'flat' | 'roundRight';
  feature?: string;
}

type Land = readonly Column[];

interface Child extends Vector {
  grounded: boolean;
  facing: number;
  vx: number;
  vy: number;
}

// `left` is the x of the map that is at the screen's left edge.
export function drawLand(screen: RunnerScreen, land: Land, left = 0, zoom = 1): void {
  const camera = { x: left, y: 600 * (1 - 1 / zoom) };
  screen.camera(camera, zoom);
  drawScenery(screen, camera);
  screen.layer('land');
  // Dims the scenery, so that the land stands out.
  const all = rect(left - 60, -20, screen.width + 120, screen.height + 40);
  screen.rect(all, colours.ink, { alpha: 0.4 });
  const topOf = (column?: Column) => (column && column.depth >= 0 ? column.y : Infinity);
  for (const [index, column] of land.entries()) {
    const { x, y, depth, shape = 'flat', feature = 'none' } = column;
    if (x < left - 2 * TILE || x > left + screen.width + TILE) continue;
    const tile = { x, y, shape, feature };
    const sides = [topOf(land[index - 1]), topOf(land[index + 1])] as const;
    drawDecoration(screen, tile);
    if (depth >= 0) drawCliff(screen, tile, sides);
    if (feature === 'spike') drawSpike(screen, rect(x + 10, y - 30, 25, 30));
  }
  screen.layer('play');
}

export function drawLabel(screen: RunnerScreen, column: Column, label: number, colour: number): void {
  const at = { x: column.x + TILE / 2, y: Math.min(column.y, 650) - 48 };
  screen.text(`${label}`, at, { align: 'centre', scale: 3, colour });
}

// One bar for each column. A yellow frame marks what is on the screen.
export function drawPlot(screen: RunnerScreen, land: Land, slots: number, left?: number): void {
  screen.layer('hud');
  drawPanel(screen, rect(80, 14, 1040, 110));
  const width = 1000 / slots;
  for (const [index, { depth }] of land.slice(0, slots).entries()) {
    const height = depth < 0 ? 6 * depth : 10 * (depth + 1);
    const y = clamp(84 - Math.max(height, 0), 18, 84);
    const bar = rect(100 + index * width, y, width, height < 0 ? -height : 84 - y);
    screen.rect(bar, depth < 0 ? colours.pink : colours.lime);
  }
  if (left === undefined) return;
  const frame = rect(100 + (left / TILE) * width, 22, (screen.width / TILE) * width, 94);
  screen.rect(frame, colours.yellow, { thickness: 4 });
}

// Draws a line through the y that `profile` gives for each x on the screen.
export function drawProfile(screen: RunnerScreen, left: number, profile: (x: number) => number, colour: number): void {
  for (let x = Math.floor(left / 5) * 5; x < left + screen.width; x += 5) {
    const y = profile(x + 2);
    if (Number.isFinite(y)) screen.rect(rect(x, y - 4, 5, 8), colour);
  }
}

export function drawRunner(screen: RunnerScreen, child: Child, isHurt = false): void {
  const inAir = child.vy < 2 ? 'rising' : 'falling';
  const onGround = child.vx === 0 ? 'standing' : 'running';
  const pose = isHurt ? 'hurt' : child.grounded ? onGround : inAir;
  const frame = Math.floor(screen.tick / (pose === 'running' ? 4 : 30));
  const style = { anchor: 'bottom', frame, flipX: child.facing < 0 } as const;
  for (const x of [-PIXEL, PIXEL]) {
    screen.sprite(pose, child, { ...style, offset: { x, y: 0 }, silhouette: colours.cream });
  }
  screen.sprite(pose, child, { ...style, offset: { x: 0, y: PIXEL } });
}
