import { type Game, TICKS_PER_SECOND, type Vector } from 'oraksil';
import { createMover, followMotion, type MotionTable } from 'oraksil/parts';
import type { VNode } from 'preact';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import { useCopyOut } from '../copy-out.tsx';
import { DraftNotices, UndoButtons } from '../drafts/draft-tools.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { useWorkshopWords } from '../words.ts';
import { CellRow } from './cell-row.tsx';
import { withCell } from './cells.ts';
import { COLUMNS, cellsOf, codeOf, motionSubject, tableOf } from './motion-cells.ts';

const NEW_ROW = cellsOf([{ dx: 1, dy: 0, speed: 2, duration: TICKS_PER_SECOND }]);

/** For a game that has no table of its own: a dive, a loop and an escape. */
const SWOOP: MotionTable = [
  { startX: 80, startY: 40, dx: 0, dy: 1, speed: 4, theta: -25, duration: 80 },
  { dx: 0, dy: 1, speed: 4, turn: -3, duration: 160 },
  { dx: 0, dy: 1, speed: 3, duration: 60 },
];

/** Where the mover is after each tick of one cycle. */
function pathOf(table: MotionTable, start: Vector): Vector[] {
  const mover = createMover(start);
  return Array.from({ length: table.reduce((ticks, row) => ticks + row.duration, 0) }, () => {
    followMotion(mover, table);
    return { x: mover.x, y: mover.y };
  });
}

/** Edit a motion table, and see its path. */
export function MotionBench({ game, motion = SWOOP }: { game: Game; motion?: MotionTable | undefined }): VNode {
  const words = useWorkshopWords();
  const { size } = game;
  const subject = motionSubject(game.id, motion);
  const draft = useDraft(subject);
  const cells = draft.value;
  const table = tableOf(cells);
  const isWhole = table.length === cells.length;
  const [copied, offer] = useCopyOut(cells, !isWhole);
  const path = pathOf(table, { x: size.width / 2, y: size.height / 8 });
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
        <p class="note">{isWhole ? words.cycle(path.length) : words.pathStops(table.length + 1)}</p>
      </div>
      <div class="sidebar">
        <Panel title={words.table}>
          <p class="note">{words.tableNote}</p>
          <DraftNotices draft={draft} />
          <div class="motion-table">
            {cells.map((row, index) => (
              <CellRow
                key={index}
                cells={COLUMNS.map(([field, rule], column) => ({
                  caption: field,
                  label: words.cell(field, index + 1),
                  typed: row[column] ?? '',
                  rule,
                  onChange: (typed) => draft.change(withCell(cells, index, column, typed), `${index} ${field}`),
                }))}
              >
                <button
                  type="button"
                  class="button"
                  aria-label={words.removeRow(index + 1)}
                  onClick={() => draft.change(cells.toSpliced(index, 1))}
                >
                  ×
                </button>
              </CellRow>
            ))}
          </div>
          <div class="row">
            <Button onPress={() => draft.change([...cells, ...NEW_ROW])}>{words.addRow}</Button>
            <Button onPress={() => offer(codeOf(cells))}>{words.copyCode}</Button>
            <Button onPress={() => draft.change(subject.original)}>{words.reset}</Button>
            <UndoButtons draft={draft} />
          </div>
          {copied}
        </Panel>
      </div>
    </div>
  );
}
