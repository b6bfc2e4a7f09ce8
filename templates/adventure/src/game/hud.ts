import { colours, fadeAt, rect } from 'oraksil';
import { drawDialogue, drawMenu, drawPanel, drawTransition, wrapText } from 'oraksil/browser';
import { ease, type Menu, type Tween, tweenValue } from 'oraksil/parts';
import { art, frameOf, type Tag } from './art.ts';
import { bagBoxes, bagRows } from './bag.ts';
import type { GameScreen } from './screen.ts';
import { SCRIPT } from './script.ts';
import type { Progress, State } from './state.ts';

/** How long a room's name shows. */
const NAME_TICKS = 150;

function drawIcon(screen: GameScreen, tag: Tag, x: number, y: number): void {
  screen.sprite('sprites', { x, y }, { frame: frameOf(tag), anchor: 'centre', scale: 2 });
}

/** It has no panel behind it, so that it hides little of the room. */
function drawStatus(screen: GameScreen, { hero, progress, room, roomTicks }: State): void {
  const { hearts } = screen.tuning;
  const items = bagRows(progress).filter((row) => row !== 'close');
  for (let n = 0; n < hearts; n++) drawIcon(screen, n < hero.hearts ? 'heart' : 'noHeart', 22 + 24 * n, 20);
  for (const [n, item] of items.entries()) drawIcon(screen, item, 32 + 24 * hearts + 32 * n, 20);
  screen.text(`${progress.score}`, { x: screen.width - 38, y: 6 }, { align: 'right' });
  drawIcon(screen, 'coin', screen.width - 22, 20);
  if (roomTicks >= NAME_TICKS) return;
  // A room that is new in LDtk shows its own name, until it has a word.
  const name = screen.words[room] ?? room;
  screen.text(name, { x: 14, y: screen.height - 38 }, { colour: colours.cream, alpha: fadeAt(roomTicks, NAME_TICKS) });
}

function drawBag(screen: GameScreen, menu: Menu, progress: Progress): void {
  const { words } = screen;
  const rows = bagRows(progress);
  const boxes = bagBoxes(progress);
  const bottom = Math.max(...boxes.map(({ y, height }) => y + height));
  const labels = rows.map((row) => {
    const count = progress.bag.filter((item) => item === row).length;
    return count > 1 ? `${words[row]} ×${count}` : words[row];
  });
  screen.rect(rect(0, 0, screen.width, screen.height), colours.ink, { alpha: 0.5 });
  drawPanel(screen, art.panel, rect(190, 62, 388, bottom + 24));
  screen.text(words.bag, { x: 384, y: 78 }, { align: 'centre', colour: colours.cream });
  drawMenu(screen, menu, boxes, labels);
  for (const [index, { x, y, width, height }] of boxes.entries()) {
    const row = rows[index];
    if (row && row !== 'close') drawIcon(screen, row, x + width - 20, y + height / 2);
  }
  screen.text(
    wrapText(words[`${rows[menu.selected] ?? 'close'}Info`], 340),
    { x: 214, y: bottom + 12 },
    { colour: colours.steel },
  );
}

function drawEnding(screen: GameScreen, ending: Tween): void {
  const y = screen.height + 20 - 120 * ease('back', Math.min(1, 5 * tweenValue(ending, screen.tick)));
  drawPanel(screen, art.panel, rect(144, y, 480, 70));
  screen.text(screen.words.theEnd, { x: 384, y: y + 14 }, { align: 'centre', scale: 3, colour: colours.yellow });
}

export function drawHud(screen: GameScreen, state: State): void {
  screen.layer('hud');
  drawTransition(screen, state.transition);
  if (state.menu) drawBag(screen, state.menu, state.progress);
  drawStatus(screen, state);
  drawDialogue(screen, state.dialogue, SCRIPT, { panel: art.panel });
  if (state.ending) drawEnding(screen, state.ending);
}
