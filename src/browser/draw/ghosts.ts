import type { Run } from 'oraksil';
import type { DrawList } from './draw-list.ts';

const GHOST_OPACITY = 0.45;
const NAME_OPACITY = 0.8;
const LONGEST_NAME = 10;
/** A name's letters grow by a pixel for each so many pixels of the screen's height. A line is 14 of their pixels high. */
const HEIGHT_PER_SCALE = 450;
const LINE_HEIGHT = 14;

/** Another run on the same course. */
export interface Ghost {
  readonly run: Run;
  readonly name?: string | undefined;
}

/** Draws a ghost with the view's `drawGhost`, and its name over the highest thing that the view drew for it. */
export function drawGhost(drawList: DrawList, { run, name }: Ghost, state: object): void {
  const layers = Object.entries(drawList.layers).map(([layer, { commands }]) => ({
    layer,
    commands,
    before: commands.length,
  }));
  drawList.resetStyle(GHOST_OPACITY);
  drawList.view.drawGhost?.(drawList, run.state, state);
  if (!name) return;
  const [highest] = layers
    .flatMap(({ layer, commands, before }) =>
      commands
        .slice(before)
        .flatMap((quad) => (quad.kind === 'quad' ? [{ layer, quad, top: quad.y - quad.anchorY * quad.height }] : [])),
    )
    .sort((a, b) => a.top - b.top);
  if (!highest) return;
  const { layer, quad, top } = highest;
  const scale = Math.max(1, Math.round(drawList.height / HEIGHT_PER_SCALE));
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  const shown = letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
  const at = { x: quad.x + (0.5 - quad.anchorX) * quad.width, y: top - LINE_HEIGHT * scale };
  drawList.resetStyle(NAME_OPACITY);
  drawList.text(shown, at, { layer, scale, align: 'centre', drift: { x: quad.dx, y: quad.dy } });
}
