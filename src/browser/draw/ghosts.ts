import type { Run, Vector } from 'oraksil';
import type { Moving } from './commands.ts';
import type { DrawList } from './draw-list.ts';

const GHOST_OPACITY = 0.45;
const NAME_OPACITY = 0.8;
const LONGEST_NAME = 10;
/** A name's letters grow by a pixel for each so many pixels of the screen's height. */
const HEIGHT_PER_SCALE = 450;
/** About the room that a name takes, in its letters' pixels. */
const NAME = { width: 50, height: 14 };
/** At the start everyone is in one place, and a name would seem to be the player's own. */
const UNNAMED_TICKS = 90;

/** Another run on the same course. */
export interface Ghost {
  readonly run: Run;
  readonly name?: string | undefined;
}

/** Where a name would go: over the highest thing that `draw` drew. */
function drawAndFindTop(drawList: DrawList, draw: () => void): (Moving & { layer: string }) | undefined {
  const layers = Object.entries(drawList.layers).map(([layer, { commands }]) => ({
    layer,
    commands,
    before: commands.length,
  }));
  draw();
  const tops = layers.flatMap(({ layer, commands, before }) =>
    commands
      .slice(before)
      .filter((command) => command.kind === 'quad')
      .map(({ x, y, dx, dy, width, height, anchorX, anchorY }) => ({
        layer,
        x: x + (0.5 - anchorX) * width,
        y: y - anchorY * height,
        dx,
        dy,
      })),
  );
  return tops.sort((a, b) => a.y - b.y)[0];
}

function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  return `${name.slice(0, new Intl.Segmenter().segment(name).containing(LONGEST_NAME - 1)?.index)}…`;
}

/** Draws ghosts with the view's `drawGhost`, and their names, except where one name would cover another. */
export function drawGhosts(drawList: DrawList, ghosts: readonly Ghost[], state: object): void {
  const scale = Math.max(1, Math.round(drawList.height / HEIGHT_PER_SCALE));
  const named: Vector[] = [];
  for (const { run, name } of ghosts) {
    drawList.resetStyle(GHOST_OPACITY);
    const top = drawAndFindTop(drawList, () => drawList.view.drawGhost?.(drawList, run.state, state));
    if (!top || !name || run.now < UNNAMED_TICKS) continue;
    if (named.some(({ x, y }) => Math.abs(x - top.x) < NAME.width * scale && Math.abs(y - top.y) < NAME.height * scale))
      continue;
    named.push(top);
    drawList.resetStyle(NAME_OPACITY);
    const at = { x: top.x, y: top.y - NAME.height * scale };
    drawList.text(shortened(name), at, { layer: top.layer, scale, align: 'centre', drift: { x: top.dx, y: top.dy } });
  }
}
