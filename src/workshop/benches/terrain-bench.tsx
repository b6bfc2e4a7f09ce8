import { seededRandom } from 'oraksil';
import { markovChain } from 'oraksil/parts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import type { Terrain } from '../../browser/view/insight.ts';
import { useWorkshopWords } from '../words.ts';
import { NumberCell, withCell } from './number-cell.tsx';

const LAND_COLUMNS = 40;
const PLOT_COLUMNS = 200;
/** A larger matrix shows only the cells that it began with. */
const MOST_SHOWN_WHOLE = 8;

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
        {words.pitShare(Math.round((100 * heights.filter((height) => height < 0).length) / heights.length))}
      </p>
    </>
  );
}

/** Edit a transition matrix, and see the land that it makes. */
export function TerrainBench({ terrain = HILLS }: { terrain?: Terrain | undefined }): VNode {
  const words = useWorkshopWords();
  const { chain, heightOf } = terrain;
  const { states } = chain;
  const original = (): (readonly string[])[] =>
    states.map((from) => states.map((to) => String(Number(chain.chance(from, to).toFixed(7)))));
  const [cells, setCells] = useState(original);
  const [seed, setSeed] = useState(1);

  const matrix = cells.map((row) => row.map((cell) => Math.max(0, Number(cell))));
  const sums = matrix.map((row) => Number(row.reduce((sum, chance) => sum + chance, 0).toFixed(5)));
  const wrong = sums.findIndex((sum) => sum !== 1);
  // While a row is being edited it is scaled to 1, so that the land follows every keystroke.
  const scaled = matrix.map((row, from) =>
    row.map((chance, to) => (sums[from] ? chance / row.reduce((sum, other) => sum + other, 0) : Number(from === to))),
  );
  const first = states.find((state) => heightOf(state) >= 0) ?? 0;
  const heights = markovChain(states, scaled).walk(first, PLOT_COLUMNS, seededRandom(seed)).map(heightOf);

  return (
    <div class="bench">
      <div class="table">
        <Land heights={heights} />
        <div class="row">
          <Button onPress={() => setSeed(seed + 1)}>{words.newLand}</Button>
          <Button onPress={() => setCells(original())}>{words.reset}</Button>
          <span class="note">
            {words.seed} {seed}
          </span>
        </div>
        {wrong >= 0 && <pre role="alert">{words.rowSum(states[wrong] ?? wrong, sums[wrong] ?? 0)}</pre>}
      </div>
      <div class="shelves">
        <Panel title={words.matrix}>
          <p class="note">{words.matrixNote}</p>
          {states.map((from, row) => (
            <div key={from} class="matrix-row">
              <span class={sums[row] === 1 ? 'note' : 'note warning'}>{words.stateNamed(from, heightOf(from))}</span>
              {states.map(
                (to, column) =>
                  (states.length <= MOST_SHOWN_WHOLE || chain.chance(from, to) > 0) && (
                    <span key={to}>
                      →{to}{' '}
                      <NumberCell
                        label={words.chance(from, to)}
                        step={0.05}
                        value={cells[row]?.[column] ?? ''}
                        onChange={(value) => setCells(withCell(cells, row, column, value))}
                      />
                    </span>
                  ),
              )}
            </div>
          ))}
        </Panel>
      </div>
    </div>
  );
}
