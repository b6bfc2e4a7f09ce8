import { undo } from '@codemirror/commands';
import type { EditorView } from '@codemirror/view';
import { clamp, colours, palette, type Vector } from 'oraksil';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { usePlaygroundWords } from '../words/index.ts';
import { Dialog } from '../workbench/dialog.tsx';
import { cssColourOf, drawGrid, type GridInCode, rowsOf } from './sprite-pictures.ts';

const CLEAR = '.';
const ARROWS: Readonly<Record<string, Vector>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Writes rows back with the spacing that the grid had in the code. */
export function gridText(old: string, rows: readonly string[]): string {
  const [before = '', after = ''] = [/^\s*/.exec(old)?.[0], /\s*$/.exec(old)?.[0]];
  return before + rows.join(/\s+/.exec(old.trim())?.[0] ?? ' ') + after;
}

function nameOf(character: string): string {
  return Object.entries(colours).find(([, colour]) => colour === palette[character])?.[0] ?? '';
}

/** The cells on the way from one to another, since a quick stroke skips some. */
function cellsBetween(from: Vector, to: Vector): Vector[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** Paints a text sprite. Each stroke is an edit of the code, so the game shows it at once. */
export function SpritePainter({
  editor,
  grid,
  onClose,
}: {
  editor: EditorView;
  grid: GridInCode;
  onClose(): void;
}): VNode {
  const words = usePlaygroundWords().painter;
  const canvas = useRef<HTMLCanvasElement>(null);
  const lastCell = useRef<Vector | undefined>(undefined);
  const [brush, setBrush] = useState('y');
  const [cursor, setCursor] = useState<Vector>({ x: 0, y: 0 });
  const [first] = useState(grid.text);
  const current = (): string => /^[\w.\s]*/.exec(editor.state.sliceDoc(grid.from))?.[0] ?? '';
  const ragged = rowsOf(current());
  const width = Math.max(...ragged.map(({ length }) => length), 1);
  const rows = ragged.map((row) => row.padEnd(width, CLEAR));

  const write = (next: readonly string[]): void => {
    const old = current();
    const insert = gridText(old, next);
    if (insert !== old) editor.dispatch({ changes: { from: grid.from, to: grid.from + old.length, insert } });
  };
  const paint = (cells: readonly Vector[], character: string): void => {
    const isPainted = (x: number, y: number): boolean => cells.some((cell) => cell.x === x && cell.y === y);
    const latest = rowsOf(current()).map((row) => row.padEnd(width, CLEAR));
    write(latest.map((row, y) => [...row].map((old, x) => (isPainted(x, y) ? character : old)).join('')));
  };
  const onPointer = (event: PointerEvent): void => {
    if (event.type === 'pointerdown') canvas.current?.setPointerCapture(event.pointerId);
    if (event.type === 'pointerdown' || event.buttons === 0) lastCell.current = undefined;
    const box = canvas.current?.getBoundingClientRect();
    if (!box || event.buttons === 0) return;
    const cell = {
      x: Math.floor(((event.clientX - box.left) / box.width) * width),
      y: Math.floor(((event.clientY - box.top) / box.height) * rows.length),
    };
    paint(cellsBetween(lastCell.current ?? cell, cell), event.buttons === 2 ? CLEAR : brush);
    lastCell.current = cell;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = ARROWS[event.key];
    const typed = event.key === CLEAR || cssColourOf(event.key) ? event.key : undefined;
    const character = { ' ': brush, Enter: brush, Delete: CLEAR, Backspace: CLEAR }[event.key] ?? typed;
    if (event.ctrlKey || event.metaKey || (!move && !character)) return;
    event.preventDefault();
    if (move) setCursor({ x: clamp(cursor.x + move.x, 0, width - 1), y: clamp(cursor.y + move.y, 0, rows.length - 1) });
    else if (character) paint([cursor], character);
  };
  useWhile(() => void (canvas.current && drawGrid(canvas.current, rows)), [rows.join()]);

  return (
    <Dialog title={words.title} onClose={onClose} class="painter">
      <div class="grid" style={{ '--columns': width, '--rows': rows.length, '--x': cursor.x, '--y': cursor.y }}>
        <canvas
          ref={canvas}
          tabIndex={0}
          autofocus
          aria-label={words.canvas}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onContextMenu={(event) => event.preventDefault()}
          onKeyDown={onKeyDown}
        />
      </div>
      <fieldset class="swatches" aria-label={words.colours}>
        {[CLEAR, ...Object.keys(palette)].map((character) => (
          <button
            key={character}
            type="button"
            aria-pressed={character === brush}
            aria-label={character === CLEAR ? words.eraser : `${character} ${nameOf(character)}`}
            style={{ background: cssColourOf(character) }}
            onClick={() => setBrush(character)}
          >
            <span>{character}</span>
          </button>
        ))}
      </fieldset>
      <div class="row">
        <Button onPress={() => write(rows.map((row) => row + CLEAR))}>{words.wider}</Button>
        <Button onPress={() => write(rows.map((row) => row.slice(0, Math.max(width - 1, 1))))}>{words.narrower}</Button>
        <Button onPress={() => write([...rows, CLEAR.repeat(width)])}>{words.taller}</Button>
        <Button onPress={() => write(rows.slice(0, Math.max(rows.length - 1, 1)))}>{words.shorter}</Button>
        <Button onPress={() => current() !== first && undo(editor)}>{words.undo}</Button>
      </div>
      <p class="note">{words.help}</p>
    </Dialog>
  );
}
