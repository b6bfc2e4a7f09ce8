import { clamp, type Size, TICKS_PER_SECOND, type Vector } from 'oraksil';
import { createMover, followMotion, type MotionTable } from 'oraksil/parts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useCopying } from '../../arcade/screens/share-card.tsx';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import { useWorkshopWords } from '../words.ts';
import { NumberCell, withCell } from './number-cell.tsx';

const FIELDS = ['startX', 'startY', 'dx', 'dy', 'speed', 'theta', 'turn', 'duration'] as const;
const LONGEST_ROW = 60 * TICKS_PER_SECOND;

/** For a game that has no table of its own: a dive, a loop and an escape. */
const SWOOP: MotionTable = [
  { startX: 80, startY: 40, dx: 0, dy: 1, speed: 4, theta: -25, duration: 80 },
  { dx: 0, dy: 1, speed: 4, turn: -3, duration: 160 },
  { dx: 0, dy: 1, speed: 3, duration: 60 },
];

const cellsOf = (table: MotionTable): (readonly string[])[] =>
  table.map((row) => FIELDS.map((field) => String(row[field] ?? '')));

function tableOf(cells: readonly (readonly string[])[]): MotionTable {
  return cells.map((row) => {
    const given = Object.fromEntries(
      FIELDS.flatMap((field, column) => (row[column] ? [[field, Number(row[column])]] : [])),
    );
    return { dx: 0, dy: 0, speed: 1, ...given, duration: clamp(Math.ceil(given.duration ?? 1), 1, LONGEST_ROW) };
  });
}

/** Where the mover is after each tick of one cycle. */
function pathOf(table: MotionTable, start: Vector): Vector[] {
  const mover = createMover(start);
  return Array.from({ length: table.reduce((ticks, row) => ticks + row.duration, 0) }, () => {
    followMotion(mover, table);
    return { x: mover.x, y: mover.y };
  });
}

/** Edit a motion table, and see its path. */
export function MotionBench({ size, motion = SWOOP }: { size: Size; motion?: MotionTable | undefined }): VNode {
  const words = useWorkshopWords();
  const [cells, setCells] = useState(() => cellsOf(motion));
  const [status, copy] = useCopying();
  const table = tableOf(cells);
  const path = pathOf(table, { x: size.width / 2, y: size.height / 8 });
  const code = `[\n${table
    .map(
      (row) =>
        `  { ${Object.entries(row)
          .map(([field, value]) => `${field}: ${value}`)
          .join(', ')} },\n`,
    )
    .join('')}]`;
  return (
    <div class="bench">
      <div class="table">
        <svg class="path" viewBox={`-20 -20 ${size.width + 40} ${size.height + 40}`} role="img" aria-label={words.path}>
          <rect class="window" width={size.width} height={size.height} />
          <polyline points={path.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ')} />
          {path.map(
            ({ x, y }, tick) =>
              tick % (TICKS_PER_SECOND / 2) === 0 && <circle key={tick} cx={x} cy={y} r={tick === 0 ? 12 : 5} />,
          )}
        </svg>
        <p class="note">{words.cycle(path.length)}</p>
      </div>
      <div class="shelves">
        <Panel title={words.table}>
          <p class="note">{words.tableNote}</p>
          <div class="motion-table">
            {[...FIELDS, ''].map((field) => (
              <span key={field}>{field}</span>
            ))}
            {cells.map((row, index) => [
              ...FIELDS.map((field, column) => (
                <NumberCell
                  key={`${index} ${field}`}
                  label={words.cell(field, index + 1)}
                  step={1}
                  value={row[column] ?? ''}
                  onChange={(value) => setCells(withCell(cells, index, column, value))}
                />
              )),
              <button
                key={index}
                type="button"
                class="button"
                aria-label={words.removeRow(index + 1)}
                onClick={() => setCells(cells.toSpliced(index, 1))}
              >
                ×
              </button>,
            ])}
          </div>
          <div class="row">
            <Button
              onPress={() => setCells([...cells, ...cellsOf([{ dx: 1, dy: 0, speed: 2, duration: TICKS_PER_SECOND }])])}
            >
              {words.addRow}
            </Button>
            <Button onPress={() => copy(code)}>{words.copyCode}</Button>
            <Button onPress={() => setCells(cellsOf(motion))}>{words.reset}</Button>
          </div>
          <p class="note" role="status">
            {status}
          </p>
        </Panel>
      </div>
    </div>
  );
}
