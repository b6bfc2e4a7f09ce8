// Shows a picture beside each text sprite. Pressing it opens the painter.
import { syntaxTree } from '@codemirror/language';
import type { EditorState, Extension } from '@codemirror/state';
import { Decoration, type EditorView, keymap, WidgetType } from '@codemirror/view';
import { palette } from 'oraksil';
import { decorateVisible } from './line-styles.ts';

/** A sprite's grid in the code, between its quotes. */
export interface GridInCode {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}

const LARGEST_SIDE = 128;

export function rowsOf(text: string): string[] {
  return text.trim().split(/\s+/);
}

export function cssColourOf(character: string): string | undefined {
  const colour = palette[character];
  return colour === undefined ? undefined : `#${colour.toString(16).padStart(6, '0')}`;
}

/** The grids that are passed to `pixels` with no palette of their own, in a part of a file. */
function gridsIn(state: EditorState, from: number, to: number): GridInCode[] {
  const grids: GridInCode[] = [];
  syntaxTree(state).iterate({
    from,
    to,
    enter(node): void {
      if (node.name !== 'String' && node.name !== 'TemplateString') return;
      const isArgument = /\bpixels\(\s*$/.test(state.sliceDoc(Math.max(node.from - 40, 0), node.from));
      const isOnlyArgument = isArgument && /^\s*,?\s*\)/.test(state.sliceDoc(node.to, node.to + 40));
      const text = state.sliceDoc(node.from + 1, node.to - 1);
      const rows = rowsOf(text);
      const isDrawable =
        rows.length <= LARGEST_SIDE && rows.every((row) => /^[\w.]+$/.test(row) && row.length <= LARGEST_SIDE);
      if (isOnlyArgument && isDrawable) grids.push({ from: node.from + 1, to: node.to - 1, text });
    },
  });
  return grids;
}

export function drawGrid(canvas: HTMLCanvasElement, rows: readonly string[]): void {
  Object.assign(canvas, { width: Math.max(...rows.map(({ length }) => length)), height: rows.length });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (const [y, row] of rows.entries()) {
    for (const [x, character] of [...row].entries()) {
      context.fillStyle = cssColourOf(character) ?? 'transparent';
      context.fillRect(x, y, 1, 1);
    }
  }
}

interface PictureOptions {
  label(): string;
  onPaint(grid: GridInCode): void;
}

function paintAt(editor: EditorView, position: number, { onPaint }: PictureOptions): boolean {
  const { from, to } = editor.state.doc.lineAt(position);
  const grids = gridsIn(editor.state, from, to);
  const grid = grids.find((other) => other.to >= position) ?? grids.at(-1);
  if (grid && !editor.state.readOnly) onPaint(grid);
  return grid !== undefined;
}

class SpritePicture extends WidgetType {
  private readonly text: string;
  private readonly options: PictureOptions;

  constructor(text: string, options: PictureOptions) {
    super();
    this.text = text;
    this.options = options;
  }

  override eq(other: SpritePicture): boolean {
    return other.text === this.text;
  }

  toDOM(editor: EditorView): HTMLElement {
    const label = this.options.label();
    const button = Object.assign(document.createElement('button'), {
      className: 'sprite-picture',
      title: label,
      ariaLabel: label,
      tabIndex: -1,
    });
    drawGrid(button.appendChild(document.createElement('canvas')), rowsOf(this.text));
    button.onclick = (): boolean => paintAt(editor, editor.posAtDOM(button), this.options);
    return button;
  }
}

/** With the keyboard, F2 paints the sprite on the cursor's line. */
export function spritePictures(options: PictureOptions): Extension {
  return [
    decorateVisible(({ state, viewport }) =>
      gridsIn(state, viewport.from, viewport.to).map(({ from, text }) =>
        Decoration.widget({ widget: new SpritePicture(text, options), side: -1 }).range(from - 1),
      ),
    ),
    keymap.of([{ key: 'F2', run: (editor) => paintAt(editor, editor.state.selection.main.head, options) }]),
  ];
}
