import type { Run } from 'oraksil';
import { clamp } from 'oraksil';
import type { VNode } from 'preact';
import { publicAddress } from '../arcade/public-address.ts';
import { hashOf } from '../arcade/routes.ts';
import { useShell } from '../arcade/shell.ts';
import { Button } from '../arcade/widgets/buttons.tsx';
import { Slider } from '../arcade/widgets/fields.tsx';
import { Panel } from '../arcade/widgets/page.tsx';
import { modeOf } from '../core/play/conditions.ts';
import { type Tunable, tunableOf } from '../core/play/tuning.ts';
import { useCopyOut } from './copy-out.tsx';
import { DraftNotices, UndoButtons } from './drafts/draft-tools.tsx';
import { type Changes, TUNING_PREFIX, type TuningDraft } from './tuning-draft.ts';
import { useWorkshopWords } from './words.ts';

/** A power of ten that gives a slider a hundred steps or more. */
function stepOf({ min, max, whole }: Tunable): number {
  const step = Number(`1e${Math.floor(Math.log10((max - min) / 100 || 1))}`);
  return whole ? 1 : Math.min(step, 1);
}

/** The mode's tuning table with its current values, as source. */
function codeOf({ game, conditions, tuning }: Run): string {
  const lines = Object.entries(modeOf(game, conditions.mode).tuning).map(([name, entry]) => {
    const written =
      typeof entry === 'number'
        ? tuning[name]
        : `${entry.whole ? 'counted' : 'tuned'}(${tuning[name]}, ${entry.min}, ${entry.max})`;
    return `  ${name}: ${written},${name in conditions.tuning ? ` // was ${tunableOf(entry).value}` : ''}\n`;
  });
  return `{\n${lines.join('')}}`;
}

interface TuningPanelProps {
  readonly run: Run;
  readonly draft: TuningDraft;
  /** `name` is the value that was moved. */
  onTune(tuning: Changes, name?: string): void;
}

export function TuningPanel({ run, draft, onTune }: TuningPanelProps): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const { mode, seed, options, tuning: changed } = run.conditions;
  const [copied, offer] = useCopyOut(changed);
  const link = (): string => {
    const tuning = Object.fromEntries(Object.entries(changed).map(([name, value]) => [TUNING_PREFIX + name, value]));
    return publicAddress(shell) + hashOf('workshop', run.game.id, { mode, seed, ...options, ...tuning });
  };
  return (
    <Panel title={words.tuning}>
      <div class="row">
        <Button onPress={() => offer(codeOf(run))}>{words.copyCode}</Button>
        <Button onPress={() => offer(link())}>{shell.words.copy}</Button>
        <Button onPress={() => onTune({})}>{words.reset}</Button>
        <UndoButtons draft={draft} />
      </div>
      {copied}
      <p class="note">{words.tuningNote}</p>
      {draft.leaveLink && (
        <div class="draft-notice">
          <p>{words.fromLink}</p>
          <div class="row">
            <Button onPress={draft.leaveLink}>{words.backToDraft}</Button>
          </div>
        </div>
      )}
      <DraftNotices draft={draft} />
      <div class="sliders">
        {Object.entries(modeOf(run.game, mode).tuning).map(([name, entry]) => {
          const range = tunableOf(entry);
          const step = stepOf(range);
          const value = run.tuning[name] ?? range.value;
          // Steps count from the low end, so it is rounded to one.
          const min = Number((Math.ceil(range.min / step - 1e-9) * step).toPrecision(10));
          const onChange = (to: number): void => onTune({ ...changed, [name]: clamp(to, range.min, range.max) }, name);
          return (
            <Slider
              key={name}
              label={name}
              value={value}
              shown={`${name in changed ? '*' : ''}${Number(value.toPrecision(5))}`}
              min={min}
              max={range.max}
              step={step}
              onChange={onChange}
            />
          );
        })}
      </div>
    </Panel>
  );
}
