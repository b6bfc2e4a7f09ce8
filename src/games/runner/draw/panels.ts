// The three panels along the top of the screen. Each function returns its panel's box, for the caller to fill.

import { colours, type Rect, rect } from 'oraksil';
import type { RunnerScreen } from './screen.ts';

const MARGIN = 14;
const PANEL = { width: 250, height: 72 };

/** A dark board with brass corners. */
export function drawPanel(screen: RunnerScreen, box: Rect, alpha = 1): Rect {
  screen.rect(box, colours.ink, { alpha: 0.78 * alpha });
  screen.rect(box, colours.clay, { thickness: 2, alpha });
  for (const x of [box.x - 2, box.x + box.width - 6]) {
    for (const y of [box.y - 2, box.y + box.height - 6]) screen.rect(rect(x, y, 8, 8), colours.amber, { alpha });
  }
  return box;
}

/** The score goes `top` pixels down the left panel. The record is shown under it until it is beaten. */
export function drawScorePanel(screen: RunnerScreen, score: number, top: number): Rect {
  const { record, words } = screen;
  const isRecord = record !== undefined && score > record;
  const box = drawPanel(screen, { x: MARGIN, y: MARGIN, ...PANEL });
  screen.text(
    `${score}`,
    { x: box.x + 16, y: box.y + top },
    { scale: 3, colour: isRecord ? colours.lime : colours.white },
  );
  if (record !== undefined && !isRecord) {
    screen.text(`${words.best} ${record}`, { x: box.x + 4, y: box.y + box.height + 8 });
  }
  return box;
}

export function drawMiddlePanel(screen: RunnerScreen): Rect {
  const width = Math.min(380, screen.width - 2 * PANEL.width - 4 * MARGIN);
  return drawPanel(screen, rect((screen.width - width) / 2, MARGIN, width, PANEL.height));
}

export function drawRightPanel(screen: RunnerScreen): Rect {
  return drawPanel(screen, { x: screen.width - MARGIN - PANEL.width, y: MARGIN, ...PANEL });
}
