import type { Bot, PlayerModelName, RunOptions } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { Choices } from '../../arcade/widgets/fields.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import { scoreText } from '../../arcade/words/phrases.ts';
import { inSlices } from '../../browser/slices.ts';
import { viewOfMode } from '../../browser/view/combine.ts';
import { playerModels } from '../../core/bots/models.ts';
import { type ModelRun, playModelRun, summariseSkill } from '../../core/bots/skill.ts';
import { describeError } from '../../core/errors.ts';
import { MEDALS } from '../../core/ranking.ts';
import { useTuningDraft } from '../tuning-draft.ts';
import { useWorkshopWords } from '../words.ts';
import { ChoosesMode, type ModeBenchProps } from './chooses-mode.tsx';
import { EndingsPlot } from './endings-plot.tsx';

const MODELS = Object.keys(playerModels) as PlayerModelName[];
const SEEDS_AT_A_TIME = 10;

type Survey = Readonly<Record<PlayerModelName, readonly ModelRun[]>>;

/** Plays seed after seed in the background, and gives the runs so far. */
function useSurvey(bot: Bot, runOptions: RunOptions, seeds: number): [Survey, error: string | undefined] {
  const [survey, setSurvey] = useState<Survey>({ novice: [], regular: [], expert: [] });
  const [error, setError] = useState<string>();
  useWhile(
    (signal) => {
      const play = async (runs: Survey): Promise<void> => {
        const model = MODELS.reduce((least, other) => (runs[other].length < runs[least].length ? other : least));
        if (runs[model].length >= seeds) return;
        const run = await inSlices(playModelRun(bot, model, { ...runOptions, seed: runs[model].length + 1 }), {
          signal,
        });
        signal.throwIfAborted();
        const next = { ...runs, [model]: [...runs[model], run] };
        setSurvey(next);
        return play(next);
      };
      play(survey).catch((thrown: unknown) => signal.aborted || setError(describeError(thrown)));
    },
    [seeds],
  );
  return [survey, error];
}

function Results({ bot, runOptions }: { bot: Bot; runOptions: RunOptions }): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const [seeds, setSeeds] = useState(SEEDS_AT_A_TIME);
  const [axis, setAxis] = useState<'distance' | 'seconds'>('distance');
  const [survey, error] = useSurvey(bot, runOptions, seeds);
  const rows = MODELS.map((model) => ({ label: words.models[model], runs: survey[model] }));
  const played = rows.flatMap(({ runs }) => runs);
  const hasDistance = played.some(({ distance }) => distance !== undefined);
  return (
    <>
      {hasDistance && (
        <Choices
          label={words.whereRunsEnd}
          choices={['distance', 'seconds'] as const}
          chosen={axis}
          text={(name) => words.axes[name]}
          onChoose={(name) => setAxis(name)}
        />
      )}
      <EndingsPlot rows={rows} axis={hasDistance ? axis : 'seconds'} />
      <ul class="medians">
        {rows.map(({ label, runs }) => {
          const { seconds, score, medal } = summariseSkill(runs);
          const earned = medal === 'none' ? words.noMedal : (shell.words.medals[MEDALS.indexOf(medal)] ?? '');
          return (
            runs.length > 0 && <li key={label}>{words.median(label, Math.round(seconds), scoreText(score), earned)}</li>
          );
        })}
      </ul>
      {error && <pre role="alert">{error}</pre>}
      <div class="row">
        <progress
          value={played.length}
          max={seeds * MODELS.length}
          aria-label={words.seedsPlayed(survey.expert.length, seeds)}
        />
        <span class="note">{words.seedsPlayed(survey.expert.length, seeds)}</span>
        <Button onPress={() => setSeeds(seeds + SEEDS_AT_A_TIME)}>{words.moreSeeds}</Button>
      </div>
    </>
  );
}

function Balance({ view, query, runOptions, choices }: ModeBenchProps): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const { mode = view.game.defaultMode } = runOptions;
  const { value: tuning } = useTuningDraft(view.game, mode, query);
  const { bot } = viewOfMode(view, { mode });
  return (
    <div class="bench">
      <div class="table">
        {bot ? (
          <Results
            key={JSON.stringify([tuning, shell.edits])}
            bot={view.bot ?? bot}
            runOptions={{ ...runOptions, tuning }}
          />
        ) : (
          <p>{words.needsBot}</p>
        )}
      </div>
      <div class="sidebar">
        <Panel title={words.tabs.balance}>
          {choices}
          <p class="note">{words.balanceNote}</p>
          {Object.keys(tuning).length > 0 && <p class="note warning">{words.usesDraft}</p>}
        </Panel>
      </div>
    </div>
  );
}

/** Has the three model players play the game, and plots where their runs end. */
export function BalanceBench({ view, query }: { view: View; query: URLSearchParams }): VNode {
  return <ChoosesMode view={view} query={query} bench="balance" Bench={Balance} />;
}
