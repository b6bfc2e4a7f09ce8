import { findDrift, replayOf, type Wishes } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRerender, useWhile } from '../arcade/hooks.ts';
import { wishesOf } from '../arcade/play/play-route.tsx';
import { hashOf } from '../arcade/routes.ts';
import { type Shell, useShell } from '../arcade/shell.ts';
import { Button } from '../arcade/widgets/buttons.tsx';
import { Choices } from '../arcade/widgets/fields.tsx';
import { Panel } from '../arcade/widgets/page.tsx';
import { RunChoices } from '../arcade/widgets/run-choices.tsx';
import { messageOf } from '../arcade/words/phrases.ts';
import { type Driver, Rig } from './rig.ts';
import { RigStage } from './rig-stage.tsx';
import { StateInspector } from './state-tree.tsx';
import { TUNING_PREFIX, TuningPanel } from './tuning-panel.tsx';
import { useWorkshopWords } from './words.ts';

function tunedWishes(shell: Shell, view: View, query: URLSearchParams): Wishes {
  const tuning = [...query]
    .filter(([name]) => name.startsWith(TUNING_PREFIX))
    .map(([name, value]) => [name.slice(TUNING_PREFIX.length), Number(value || Number.NaN)]);
  return { ...wishesOf(shell, view, query), tuning: Object.fromEntries(tuning) };
}

function Instruments({ view, rig }: { view: View; rig: Rig }): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const rerender = useRerender();
  const [verdict, setVerdict] = useState('');
  const { machine } = rig;
  const { run } = machine;
  const rework = (tuning?: Wishes['tuning']): void => {
    rig.rework(view, tuning);
    rerender();
  };
  const showHitboxes = (isShown: boolean): void => {
    rig.showsHitboxes = isShown;
    machine.redraw();
    rerender();
  };
  const handTo = (driver: Driver): void => {
    rig.takeOver(driver);
    rerender();
  };
  useWhile(() => void (view !== machine.view && rework()), [view]);
  return (
    <RigStage rig={rig} onChange={rerender}>
      <Panel title={words.tabs.game}>
        <RunChoices
          view={view}
          mode={run.conditions.mode}
          options={run.conditions.options}
          isAllOpen
          onChoose={(mode, options) => shell.go(hashOf('workshop', view.game.id, { mode, ...options }))}
        />
        <div class="row">
          {view.bot && (
            <Choices
              label={words.driver}
              choices={['you', 'bot'] as const}
              chosen={rig.driver}
              text={(driver) => words.drivers[driver]}
              onChoose={handTo}
            />
          )}
        </div>
        <label class="check">
          <input
            type="checkbox"
            checked={rig.showsHitboxes}
            onChange={(event) => showHitboxes(event.currentTarget.checked)}
          />
          {words.hitboxes}
        </label>
        <div class="row">
          <Button onPress={() => setVerdict(findDrift(run.game, replayOf(run))?.message ?? words.noDrift(run.now))}>
            {words.checkRules}
          </Button>
        </div>
        <p class="note" role="status">
          {verdict}
        </p>
        <StateInspector state={run.state} />
      </Panel>
      <TuningPanel run={run} onTune={rework} />
    </RigStage>
  );
}

/** The game itself, with its tuning, its state and its timeline. */
export function GameBench({ view, query }: { view: View; query: URLSearchParams }): VNode {
  const shell = useShell();
  const [built] = useState(() => {
    try {
      return new Rig(shell, view, tunedWishes(shell, view, query), view.bot ? 'bot' : 'you');
    } catch (error) {
      return messageOf(error, shell.words);
    }
  });
  return typeof built === 'string' ? <pre role="alert">{built}</pre> : <Instruments view={view} rig={built} />;
}
