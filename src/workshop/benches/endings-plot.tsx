import type { VNode } from 'preact';
import { scoreText } from '../../arcade/words/phrases.ts';
import { type ModelRun, summariseSkill } from '../../core/bots/skill.ts';
import { useWorkshopWords } from '../words.ts';

const COLOURS = ['#f6757a', '#feae34', '#2ce8f5', '#63c74d', '#ead4aa', '#b55088', '#c0cbdc', '#0099db'];
/** Marks in a row take turns at this many heights, so that those close together can be told apart. */
const LEVELS = 4;

interface EndingsPlotProps {
  readonly rows: readonly { readonly label: string; readonly runs: readonly ModelRun[] }[];
  readonly axis: 'distance' | 'seconds';
}

/** One mark for each run, where it ended. A mark's letter and colour both tell what ended it. */
export function EndingsPlot({ rows, axis }: EndingsPlotProps): VNode {
  const words = useWorkshopWords();
  const all = rows.flatMap(({ runs }) => runs);
  const furthest = Math.max(1, ...all.map((run) => run[axis] ?? 0));
  const { endedBy } = summariseSkill(all);
  const causes = Object.keys(endedBy).sort();
  const markOf = (cause: string, position: object = {}, title?: string): VNode => {
    const index = causes.indexOf(cause);
    return (
      <span class="mark" title={title} style={{ background: COLOURS[index % COLOURS.length], ...position }}>
        {(index + 10).toString(36).toUpperCase()}
      </span>
    );
  };
  return (
    <figure class="endings" aria-label={words.whereRunsEnd}>
      {rows.map(({ label, runs }) => (
        <div key={label} class="lane">
          <span class="note">{label}</span>
          <div>
            {runs
              .toSorted((a, b) => (a[axis] ?? 0) - (b[axis] ?? 0))
              .map((run, order) => {
                const position = {
                  left: `${(100 * (run[axis] ?? 0)) / furthest}%`,
                  top: `${(100 * (order % LEVELS)) / LEVELS}%`,
                };
                return markOf(
                  run.endedBy,
                  position,
                  `${words.seed} ${run.seed}: ${run.endedBy}, ${scoreText(Math.round(run[axis] ?? 0))}`,
                );
              })}
          </div>
        </div>
      ))}
      <p class="scale note">
        <span>0</span>
        <span>{words.axes[axis]}</span>
        <span>{scoreText(Math.round(furthest))}</span>
      </p>
      <figcaption class="row note">
        {causes.map((cause) => (
          <span key={cause}>
            {markOf(cause)} {cause} {Math.round((100 * (endedBy[cause] ?? 0)) / all.length)}%
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
