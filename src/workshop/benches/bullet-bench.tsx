import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRerender, useWhile } from '../../arcade/hooks.ts';
import { useShell } from '../../arcade/shell.ts';
import { FileButton, Slider } from '../../arcade/widgets/fields.tsx';
import { Panel } from '../../arcade/widgets/page.tsx';
import { messageOf } from '../../arcade/words/phrases.ts';
import { Rig } from '../rig.ts';
import { RigStage } from '../rig-stage.tsx';
import { StateInspector } from '../state-tree.tsx';
import { useWorkshopWords } from '../words.ts';
import { dodging } from './dodge.ts';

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

/** Drop in a BulletML file, or write one, and dodge it. */
export function BulletBench(): VNode {
  const shell = useShell();
  const words = useWorkshopWords();
  const rerender = useRerender();
  const [xml, setXml] = useState(PINWHEEL);
  const [rig] = useState(() => new Rig(shell, dodging(PINWHEEL), {}, 'you'));
  const [problem, setProblem] = useState('');
  const { machine } = rig;

  const load = (text: string): void => {
    try {
      const view = dodging(text);
      rig.restart();
      rig.rework(view);
      setProblem('');
    } catch (error) {
      setProblem(messageOf(error, shell.words));
    }
    setXml(text);
  };
  const open = async (file: File | undefined): Promise<void> =>
    file && load(await file.slice(0, MOST_BYTES_READ).text());
  const setRank = (rank: number): void => {
    rig.rework(machine.view, { rank });
    rerender();
  };
  useWhile((signal) => {
    const onDrag = (event: DragEvent): void => {
      event.preventDefault();
      if (event.type === 'drop') void open(event.dataTransfer?.files[0]);
    };
    for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, onDrag, { signal });
  }, []);

  const rank = machine.run.tuning.rank ?? 0;
  return (
    <RigStage rig={rig} onChange={rerender}>
      <Panel title={words.pattern}>
        <p class="note">{words.patternNote}</p>
        <div class="row">
          <FileButton onFile={open}>{words.openPattern}</FileButton>
        </div>
        <Slider label={words.rank} value={rank} shown={String(rank)} max={1} step={0.05} onChange={setRank} />
        {problem && <pre role="alert">{problem}</pre>}
        <StateInspector state={machine.run.state} />
        <textarea
          rows={17}
          wrap="off"
          spellcheck={false}
          aria-label={words.pattern}
          value={xml}
          onInput={(event) => load(event.currentTarget.value)}
        />
      </Panel>
    </RigStage>
  );
}
