import { findDesync, type RunOptions, replayOf } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRerender, useWhile } from '../arcade/hooks.ts';
import { runOptionsOf } from '../arcade/play/course.ts';
import { hashOf } from '../arcade/routes.ts';
import { type Shell, useShell } from '../arcade/shell.ts';
import { Button } from '../arcade/widgets/buttons.tsx';
import { Choices } from '../arcade/widgets/fields.tsx';
import { Panel } from '../arcade/widgets/page.tsx';
import { RunChoices } from '../arcade/widgets/run-choices.tsx';
import { messageOf } from '../arcade/words/phrases.ts';
import type { Renderer } from '../browser/renderer/renderer.ts';
import { viewOfMode } from '../browser/view/combine.ts';
import { keyOf, load, save } from './drafts/storage.ts';
import { StateInspector } from './state-tree.tsx';
import { type Changes, choicesIn, tuningIn, useTuningDraft } from './tuning-draft.ts';
import { TuningPanel } from './tuning-panel.tsx';
import { useWorkshopWords } from './words.ts';
import { type Driver, WorkshopSession } from './workshop-session.ts';
import { WorkshopStage } from './workshop-stage.tsx';

/** What the address asks for. If it asks for nothing, the mode and options that were last opened. */
function runOptionsToOpen(shell: Shell, view: View, query: URLSearchParams): RunOptions {
  const { id, modes } = view.game;
  const key = keyOf(shell, id, 'choices');
  const { seed, ...choices } = choicesIn(query);
  const tuning = tuningIn(query);
  if (Object.keys(choices).length > 0 || seed !== undefined || tuning) {
    const runOptions = runOptionsOf(shell, view, query);
    save(key, String(new URLSearchParams(choices)));
    return { ...runOptions, tuning };
  }
  try {
    const last = new URLSearchParams(load(key));
    const runOptions = runOptionsOf(shell, view, last);
    // With the mode in its address, Back and a reload return to this one, whichever is chosen later.
    if (runOptions.mode && Object.keys(modes).length > 1) {
      history.replaceState(history.state, '', hashOf('workshop', id, { mode: runOptions.mode, ...choicesIn(last) }));
    }
    return runOptions;
  } catch {
    // The game no longer has that mode or choice.
    return runOptionsOf(shell, view, query);
  }
}

function GamePanels({ view, session, query }: { view: View; session: WorkshopSession; query: URLSearchParams }): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const rerender = useRerender();
  const [verdict, setVerdict] = useState('');
  const { loop } = session.game;
  const { run } = loop;
  const draft = useTuningDraft(view.game, run.conditions.mode, query);
  const reload = (tuning: Changes): void => {
    session.reload(view, tuning);
    rerender();
  };
  const tune = (tuning: Changes, name?: string): void => {
    reload(tuning);
    draft.change(loop.run.conditions.tuning, name);
  };
  const showHitboxes = (isShown: boolean): void => {
    session.showsHitboxes = isShown;
    loop.redraw();
    rerender();
  };
  const setDriver = (driver: Driver): void => {
    session.takeOver(driver);
    rerender();
  };
  // The draft also changes by Undo, in another tab, and when the code under it is edited.
  const drafted = JSON.stringify(draft.value);
  useWhile(() => {
    if (view !== loop.view || drafted !== JSON.stringify(run.conditions.tuning)) reload(draft.value);
  }, [view, drafted]);
  return (
    <WorkshopStage session={session} onChange={rerender}>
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
              chosen={session.driver}
              text={(driver) => words.drivers[driver]}
              onChoose={setDriver}
            />
          )}
        </div>
        <label class="check">
          <input
            type="checkbox"
            checked={session.showsHitboxes}
            onChange={(event) => showHitboxes(event.currentTarget.checked)}
          />
          {words.hitboxes}
        </label>
        <div class="row">
          <Button onPress={() => setVerdict(findDesync(run.game, replayOf(run))?.message ?? words.noDesync(run.now))}>
            {words.checkRules}
          </Button>
        </div>
        <p class="note" role="status">
          {verdict}
        </p>
        <StateInspector state={run.state} />
      </Panel>
      <TuningPanel run={run} draft={draft} onTune={tune} />
    </WorkshopStage>
  );
}

/** The game itself, with its tuning, its state and its timeline. */
export function GameBench({
  view,
  renderer,
  query,
}: {
  view: View;
  renderer: Renderer;
  query: URLSearchParams;
}): VNode {
  const shell = useShell();
  const [built] = useState(() => {
    try {
      const runOptions = runOptionsToOpen(shell, view, query);
      const { bot } = viewOfMode(view, { mode: runOptions.mode ?? view.game.defaultMode });
      return new WorkshopSession(shell, renderer, view, runOptions, bot ? 'bot' : 'you');
    } catch (error) {
      return messageOf(error, shell.words);
    }
  });
  return typeof built === 'string' ? (
    <pre role="alert">{built}</pre>
  ) : (
    <GamePanels view={view} session={built} query={query} />
  );
}
