import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Binding, bindingName, bindingsOf } from '../../browser/devices/bindings.ts';
import { useAwaited, useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { Choices } from '../widgets/fields.tsx';
import { keyText } from '../words/phrases.ts';

function KeyTable({ view }: { view: View }): VNode {
  const shell = useShell();
  const { words, vault, settings } = shell;
  const { id, players } = view.game;
  const chosen = settings.keys[id] ?? {};
  const bindings = bindingsOf(view, chosen);
  const [listening, setListening] = useState<string>();

  useWhile(
    (signal) => {
      const target = bindings.find((binding) => bindingName(binding) === listening);
      if (!target) return;
      const onKey = (event: KeyboardEvent): void => {
        event.preventDefault();
        if (event.repeat) return;
        setListening(undefined);
        // Escape pauses and Tab moves the focus, so neither can be taken.
        if (/^(Escape|Tab|)$/.test(event.code)) return;
        // An action that loses its only key gets the one that was given up, so that none is left without.
        const robbed = bindings.filter((other) => other !== target && other.keys.includes(event.code));
        const left = (other: Binding): readonly string[] =>
          other.keys.length > 1 ? other.keys.filter((key) => key !== event.code) : target.keys;
        const changes = [...robbed.map((other) => [bindingName(other), left(other)]), [listening, [event.code]]];
        vault.set('keys', { ...settings.keys, [id]: { ...chosen, ...Object.fromEntries(changes) } });
      };
      window.addEventListener('keydown', onKey, { signal, capture: true });
    },
    [listening],
  );

  const nameOf = ({ player, direction, channel }: Binding): string =>
    `${players > 1 ? `${words.player(player + 1)} ` : ''}${shell.label(view, direction ?? channel)}`;
  return (
    <>
      <div class="key-table">
        {bindings.map((binding) => (
          <button
            key={bindingName(binding)}
            type="button"
            class="button small"
            onClick={() => setListening(bindingName(binding))}
            onBlur={() => setListening(undefined)}
          >
            <span>{nameOf(binding)}</span>{' '}
            <span>
              {listening === bindingName(binding)
                ? words.pressAKey
                : binding.keys.map((key) => <kbd key={key}>{keyText(key, words)}</kbd>)}
            </span>
          </button>
        ))}
      </div>
      <div class="row">
        <Button onPress={() => vault.set('keys', { ...settings.keys, [id]: {} })}>{words.resetKeys}</Button>
      </div>
    </>
  );
}

function LoadedKeyTable({ id }: { id: string }): VNode {
  const shell = useShell();
  const view = useAwaited(() => shell.view(id));
  return 'value' in view ? (
    <KeyTable view={view.value} />
  ) : (
    <p class="note">{shell.words['error' in view ? 'notLoaded' : 'loading']}</p>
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
      <LoadedKeyTable key={id} id={id} />
    </>
  );
}
