import type { Game } from 'oraksil';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { useLatest, useRerender, useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { FileButton, Slider } from '../../arcade/widgets/fields.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import { messageOf } from '../../arcade/words/phrases.ts';
import type { Renderer } from '../../browser/renderer/renderer.ts';
import { DraftNotices, UndoButtons } from '../drafts/draft-tools.tsx';
import { type DraftSubject, useDraft } from '../drafts/use-draft.ts';
import { StateInspector } from '../state-tree.tsx';
import { useWorkshopWords } from '../words.ts';
import { WorkshopSession } from '../workshop-session.ts';
import { WorkshopStage } from '../workshop-stage.tsx';
import { DEFAULT_RANK, dodging } from './dodge.ts';

/** Enough of a file for the reader to refuse it as too large. */
const MOST_BYTES_READ = 2 * 1024 * 1024;

const PINWHEEL = `<bulletml>
  <action label="top">
    <repeat>
      <times>200</times>
      <action>
        <fire>
          <direction type="sequence">47</direction>
          <speed>1.2 + $rank * 2</speed>
          <bullet/>
        </fire>
        <wait>2</wait>
      </action>
    </repeat>
  </action>
</bulletml>`;

function patternSubject(game: string): DraftSubject<{ xml: string; rank: number }> {
  return {
    names: [game, 'bullets'],
    original: { xml: PINWHEEL, rank: DEFAULT_RANK },
    schema: v.object({ xml: v.string(), rank: v.pipe(v.number(), v.minValue(0), v.maxValue(1)) }),
    baseOf: () => null,
    fits: () => true,
    codeOf: ({ xml }) => xml,
  };
}

/** Drop in a BulletML file, or write one, and dodge it. */
export function BulletBench({ game, renderer }: { game: Game; renderer: Renderer }): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const rerender = useRerender();
  const subject = patternSubject(game.id);
  const draft = useDraft(subject);
  const latest = useLatest(draft);
  const { xml, rank } = draft.value;
  const [session] = useState(() => new WorkshopSession(shell, renderer, dodging(PINWHEEL), {}, 'you'));
  const [problem, setProblem] = useState('');
  const { loop } = session.game;

  useWhile(() => {
    try {
      const view = dodging(xml);
      session.restart();
      session.reload(view);
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error, shell.words));
    }
    rerender();
  }, [xml]);
  useWhile(() => {
    session.reload(loop.view, { rank });
    rerender();
  }, [rank]);
  const open = async (file: File | undefined): Promise<void> => {
    const text = await file?.slice(0, MOST_BYTES_READ).text();
    if (text !== undefined) latest.current.change({ ...latest.current.value, xml: text });
  };
  useWhile((signal) => {
    const onDrag = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === 'drop') void open(event.dataTransfer?.files[0]);
    };
    for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, onDrag, { signal });
  }, []);

  const { outcome } = loop.run.status;
  return (
    <WorkshopStage session={session} onChange={rerender}>
      <Panel title={words.pattern}>
        <p class="note">{words.patternNote}</p>
        <div class="row">
          <FileButton onFile={open}>{words.openPattern}</FileButton>
          <Button onPress={() => draft.change(subject.original)}>{words.reset}</Button>
          <UndoButtons draft={draft} />
        </div>
        <DraftNotices draft={draft} />
        <Slider
          label={words.rank}
          value={rank}
          shown={String(rank)}
          max={1}
          step={0.05}
          onChange={(to) => draft.change({ xml, rank: to }, 'rank')}
        />
        {problem && <pre role="alert">{problem}</pre>}
        {outcome === 'lost' && <pre role="alert">{words.tooBusy}</pre>}
        {outcome === 'drawn' && <p role="status">{words.tooLong}</p>}
        <StateInspector state={loop.run.state} />
        <textarea
          rows={17}
          wrap="off"
          spellcheck={false}
          aria-label={words.pattern}
          aria-invalid={problem !== ''}
          value={xml}
          onInput={(event) => draft.change({ xml: event.currentTarget.value, rank }, 'xml')}
        />
      </Panel>
    </WorkshopStage>
  );
}
