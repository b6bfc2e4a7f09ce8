import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { activePad } from '../../browser/devices/pad-menus.ts';
import { useAwaited } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { Choices } from '../widgets/fields.tsx';
import { CONTROL_WORDS } from '../words/controls.ts';
import { KeyTable } from './key-table.tsx';
import { PadTable } from './pad-table.tsx';

function Tables({ id }: { id: string }): VNode {
  const shell = useShell();
  const view = useAwaited(() => shell.view(id));
  if (!('value' in view)) return <p class="note">{shell.words['error' in view ? 'notLoaded' : 'loading']}</p>;
  const pad = activePad();
  return (
    <>
      <KeyTable view={view.value} />
      {pad ? (
        <PadTable key={pad.model} view={view.value} model={pad.model} />
      ) : (
        <p class="note">{CONTROL_WORDS[shell.language].noPad}</p>
      )}
    </>
  );
}

export function KeySettings(): VNode {
  const shell = useShell();
  const ids = shell.games.map((game) => game.id);
  const [id, setId] = useState(ids[0] ?? '');
  return (
    <>
      {ids.length > 1 && (
        <Choices
          label={shell.words.game}
          choices={ids}
          chosen={id}
          text={(other) => shell.title(other)}
          onChoose={(other) => setId(other)}
        />
      )}
      <Tables key={id} id={id} />
    </>
  );
}
