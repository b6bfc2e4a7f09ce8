import { findDrift, replayOf, type Wishes } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRerender, useWhile } from '../arcade/hooks.ts';
import { wishesOf } from '../arcade/play/course.ts';
import { hashOf } from '../arcade/routes.ts';
import { type Shell, useShell } from '../arcade/shell.ts';
import { Button } from '../arcade/widgets/buttons.tsx';
import { Choices } from '../arcade/widgets/fields.tsx';
import { Panel } from '../arcade/widgets/page.tsx';
import { RunChoices } from '../arcade/widgets/run-choices.tsx';
import { messageOf } from '../arcade/words/phrases.ts';
import type { Painter } from '../browser/painter/painter.ts';
import { viewOfMode } from '../browser/view/combine.ts';
import { keyOf, load, save } from './drafts/storage.ts';
import { type Driver, Rig } from './rig.ts';
import { RigStage } from './rig-stage.tsx';
import { StateInspector } from './state-tree.tsx';
import { type Changes, choicesIn, tuningIn, useTuningDraft } from './tuning-draft.ts';
import { TuningPanel } from './tuning-panel.tsx';
import { useWorkshopWords } from './words.ts';

/** What the address asks for. If it asks for nothing, the mode and options that were last opened. */
function wishesToOpen(shell: Shell, view: View, query: URLSearchParams): Wishes {
  const { id, modes } = view.game;
  const key = keyOf(shell, id, 'choices');
  const { seed, ...choices } = choicesIn(query);
  const tuning = tuningIn(query);
  if (Object.keys(choices).length > 0 || seed !== undefined || tuning) {
    const wishes = wishesOf(shell, view, query);
    save(key, String(new URLSearchParams(choices)));
    return { ...wishes, tuning };
  }
  try {
    const last = new URLSearchParams(load(key));
    const wishes = wishesOf(shell, view, last);
    // With the mode in its address, Back and a reload return to this one, whichever is chosen later.
    if (wishes.mode && Object.keys(modes).length > 1) {
      history.replaceState(history.state, '', hashOf('workshop', id, { mode: wishes.mode, ...choicesIn(last) }));
    }
    return wishes;
  } catch {
    // The game no longer has that mode or choice.
    return wishesOf(shell, view, query);
  }
}

function Instruments({ view, rig, query }: { view: View; rig: Rig; query: URLSearchParams }): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const rerender = useRerender();
  const [verdict, setVerdict] = useState('');
  const { loop } = rig.game;
  const { run } = loop;
  const draft = useTuningDraft(view.game, run.conditions.mode, query);
  const rework = (tuning: Changes): void => {
    rig.rework(view, tuning);
    rerender();
  };
  const tune = (tuning: Changes, name?: string): void => {
    rework(tuning);
    draft.change(loop.run.conditions.tuning, name);
  };
  const showHitboxes = (isShown: boolean): void => {
    rig.showsHitboxes = isShown;
    loop.redraw();
    rerender();
  };
  const handTo = (driver: Driver): void => {
    rig.takeOver(driver);
    rerender();
  };
  // The draft also changes by Undo, in another tab, and when the code under it is edited.
  const drafted = JSON.stringify(draft.value);
  useWhile(() => {
    if (view !== loop.view || drafted !== JSON.stringify(run.conditions.tuning)) rework(draft.value);
  }, [view, drafted]);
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
          {loop.modeView.bot && (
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
      <TuningPanel run={run} draft={draft} onTune={tune} />
    </RigStage>
  );
}

/** The game itself, with its tuning, its state and its timeline. */
export function GameBench({ view, painter, query }: { view: View; painter: Painter; query: URLSearchParams }): VNode {
  const shell = useShell();
  const [built] = useState(() => {
    try {
      const wishes = wishesToOpen(shell, view, query);
      const { bot } = viewOfMode(view, { mode: wishes.mode ?? view.game.defaultMode });
      return new Rig(shell, painter, view, wishes, bot ? 'bot' : 'you');
    } catch (error) {
      return messageOf(error, shell.words);
    }
  });
  return typeof built === 'string' ? (
    <pre role="alert">{built}</pre>
  ) : (
    <Instruments view={view} rig={built} query={query} />
  );
}
