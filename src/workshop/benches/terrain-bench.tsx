import { type Game, seededRandom } from 'oraksil';
import { markovChain } from 'oraksil/parts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import type { Terrain } from '../../browser/view/workshop-data.ts';
import { useCopyOut } from '../copy-out.tsx';
import { DraftNotices, UndoButtons } from '../drafts/draft-tools.tsx';
import { useDraft } from '../drafts/use-draft.ts';
import { useWorkshopWords } from '../words.ts';
import { type Cell, CellRow } from './cell-row.tsx';
import { withCell } from './cells.ts';
import { CHANCE, chancesIn, codeOf, matrixSubject, sumOf, sumsToOne } from './matrix-cells.ts';

const LAND_COLUMNS = 40;
const PLOT_COLUMNS = 200;

/** For a game that has no terrain of its own: a pit and four heights. */
const HILLS: Terrain = {
  chain: markovChain(
    [0, 1, 2, 3, 4],
    [
      [0.4, 0.5, 0.1, 0, 0],
      [0.15, 0.55, 0.3, 0, 0],
      [0.1, 0.15, 0.5, 0.25, 0],
      [0.05, 0.05, 0.2, 0.5, 0.2],
      [0.05, 0, 0.1, 0.25, 0.6],
    ],
  ),
  heightOf: (state) => state - 1,
};

function Land({ heights }: { heights: readonly number[] }): VNode {
  const words = useWorkshopWords();
  const top = Math.max(...heights, 0) + 3;
  const low = Math.min(...heights, 0);
  return (
    <>
      <svg class="land" viewBox={`0 ${-top} ${LAND_COLUMNS} ${top + 2}`} role="img" aria-label={words.land}>
        {heights.slice(0, LAND_COLUMNS).map(
          (height, x) =>
            height >= 0 && (
              <g key={x}>
                <rect class="earth" x={x} y={-height} width={1} height={height + 2} />
                <rect class="turf" x={x} y={-height} width={1} height={0.3} />
              </g>
            ),
        )}
      </svg>
      <p>{words.heights}</p>
      <svg
        class="plot"
        viewBox={`0 ${2 - top} ${PLOT_COLUMNS} ${top - low - 1}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={words.heights}
      >
        <rect class="window" x={0} y={-top} width={LAND_COLUMNS} height={top - low + 2} />
        <line x1={0} x2={PLOT_COLUMNS} y1={0.5} y2={0.5} />
        <polyline points={heights.map((height, x) => `${x},${-height} ${x + 1},${-height}`).join(' ')} />
      </svg>
      <p class="note">
        {words.pitPercent(Math.round((100 * heights.filter((height) => height < 0).length) / heights.length))}
      </p>
    </>
  );
}

/** Edit a transition matrix, and see the land that it makes. */
export function TerrainBench({ game, terrain = HILLS }: { game: Game; terrain?: Terrain | undefined }): VNode {
  const words = useWorkshopWords();
  const { chain, heightOf } = terrain;
  const { states } = chain;
  const subject = matrixSubject(game.id, chain);
  const draft = useDraft(subject);
  const { rows } = draft.value;
  const [seed, setSeed] = useState(1);

  const matrix = rows.map(chancesIn);
  const isRight = matrix.every((chances) => chances && sumsToOne(chances));
  const [copied, offer] = useCopyOut(rows, !isRight);
  // While a row is being edited it is scaled to 1, so that the land follows every keystroke.
  const scaled = states.map((from, row) => {
    const chances = matrix[row] ?? [];
    const sum = sumOf(chances);
    return sum > 0 ? chances.map((chance) => chance / sum) : states.map((to) => chain.chance(from, to));
  });
  const first = states.find((state) => heightOf(state) >= 0) ?? (states[0] as number);
  const heights = markovChain(states, scaled).walk(first, PLOT_COLUMNS, seededRandom(seed)).map(heightOf);

  const cellsAfter = (from: number, row: number): Cell[] =>
    states.flatMap((to, column) => {
      const typed = rows[row]?.[column] ?? null;
      const onChange = (text: string): void =>
        draft.change({ states, rows: withCell(rows, row, column, text) }, `${from} ${to}`);
      return typed === null
        ? []
        : [{ caption: `→${to}`, label: words.chance(from, to), typed, rule: CHANCE, onChange }];
    });
  const sumProblem = (from: number, chances: readonly number[] | undefined): string | undefined =>
    chances && !sumsToOne(chances) ? words.rowSum(from, Number(sumOf(chances).toFixed(6))) : undefined;

  return (
    <div class="bench">
      <div class="table">
        <Land heights={heights} />
        <div class="row">
          <Button onPress={() => setSeed(seed + 1)}>{words.newLand}</Button>
          <span class="note">
            {words.seed} {seed}
          </span>
        </div>
        {!isRight && <p class="note warning">{words.matrixHasErrors}</p>}
      </div>
      <div class="sidebar">
        <Panel title={words.matrix}>
          <p class="note">{words.matrixNote}</p>
          <DraftNotices draft={draft} />
          <div class="row">
            <Button onPress={() => offer(codeOf(draft.value))}>{words.copyCode}</Button>
            <Button onPress={() => draft.change(subject.original)}>{words.reset}</Button>
            <UndoButtons draft={draft} />
          </div>
          {copied}
          {states.map((from, row) => (
            <div key={from} class="matrix-row">
              <span class="note">{words.stateNamed(from, heightOf(from))}</span>
              <CellRow cells={cellsAfter(from, row)} problem={sumProblem(from, matrix[row])} />
            </div>
          ))}
        </Panel>
      </div>
    </div>
  );
}
