// The booth beside the maze.

import { colours, rect } from 'oraksil';
import type { MazeScreen } from '../draw/screen.ts';

export function drawBooth(screen: MazeScreen): void {
  screen.layer('hud');
  screen.sprite('planks', { x: 1202, y: 0 });
  screen.sprite('valance', { x: 1202, y: 0 });
  screen.sprite('keeper', { x: 1210, y: 774 });
}

// A label over a number. The slots are 0, 1, 2 and 3, from the top.
export function drawBoard(screen: MazeScreen, slot: number, label: string, value: number): void {
  const y = 80 + slot * 172;
  const colour = [colours.cyan, colours.lime, colours.pink][slot] ?? colours.yellow;
  screen.rect(rect(1220, y, 268, 160), colours.ink);
  screen.rect(rect(1220, y, 268, 160), colours.clay, { thickness: 4 });
  screen.text(label, { x: 1354, y: y + 8 }, { scale: 4, align: 'centre', colour: colours.cream });
  screen.text(`${value}`, { x: 1354, y: y + 62 }, { scale: 7, align: 'centre', colour });
}
