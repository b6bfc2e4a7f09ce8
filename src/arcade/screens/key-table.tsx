import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allBindingsOf, bindingName } from '../../browser/devices/bindings.ts';
import { type Clash, chooseKey, clashesIn, keyProblemOf } from '../../browser/devices/key-choice.ts';
import { useLatest, useWhile } from '../hooks.ts';
import { keyboardOf } from '../keyboard-layout.ts';
import { useShell } from '../shell.ts';
import { CONTROL_WORDS } from '../words/controls.ts';
import { keyText } from '../words/input-names.ts';
import { actionLabels, BindingTable } from './binding-table.tsx';

/** Lets the player choose a game's keys, and says why when one cannot be used. */
export function KeyTable({ view }: { view: View }): VNode {
  const shell = useShell();
  const { saves, settings } = shell;
  const words = CONTROL_WORDS[shell.language];
  const { id } = view.game;
  const chosen = settings.keys[id] ?? {};
  const bindings = allBindingsOf(view, chosen);
  const labels = actionLabels(shell, view, bindings);
  const keys = Object.fromEntries(bindings.map((binding) => [bindingName(binding), binding.keys]));
  const [listening, setListening] = useState<string>();
  const [message, setMessage] = useState('');

  const text = (code: string): string => keyText(shell, code);
  const ownerOf = (code: string): string =>
    labels[Object.keys(keys).find((name) => keys[name]?.includes(code)) ?? ''] ?? '';
  const clashText = ({ modifier, key }: Clash): string => words.clash(text(modifier), text(key));
  const listen = (name?: string, newMessage = ''): void => {
    setListening(name);
    setMessage(newMessage);
  };
  const choose = (name: string, code: string): void => {
    const { changes, clashes } = chooseKey(keys, name, code, keyboardOf(shell));
    if (!changes) {
      const otherKeyOf = ({ modifier, key }: Clash): string => (key === code ? modifier : key);
      setMessage(
        clashes.map((clash) => `${clashText(clash)} ${words.changeFirst(ownerOf(otherKeyOf(clash)))}`)[0] ?? '',
      );
      return;
    }
    saves.set('keys', { ...settings.keys, [id]: { ...chosen, ...changes } });
    const removals = clashes.map(
      (clash) => `${clashText(clash)} ${words.keyRemoved(text(clash.key), ownerOf(clash.key))}`,
    );
    const swaps = Object.entries(changes)
      .filter(([other]) => other !== name && keys[other]?.includes(code))
      .map(([other, codes]) => words.alsoChanged(labels[other] ?? '', codes.map(text).join(', ') || words.unassigned));
    listen(undefined, [...removals, ...swaps].join(' '));
  };
  const onKey = useLatest((event: KeyboardEvent): void => {
    const { code, key } = event;
    // Tab still moves the focus, so that nobody is trapped here.
    if (code !== 'Tab') event.preventDefault();
    if (event.repeat || !listening) return;
    const problem = keyProblemOf(code, key);
    if (code === 'Escape') listen(undefined, words.unchanged);
    else if (problem) listen(code === 'Tab' ? undefined : listening, words.keyProblems[problem](text(code)));
    else choose(listening, code);
  });
  useWhile(
    (signal) =>
      listening && window.addEventListener('keydown', (event) => onKey.current(event), { signal, capture: true }),
    [listening],
  );

  // Keys from a backup or an earlier version were never checked. They stay as they are, with a warning.
  const warnings = [
    ...Object.values(chosen)
      .flat()
      .flatMap((code) => {
        const problem = keyProblemOf(code);
        return problem ? [words.keyProblems[problem](text(code))] : [];
      }),
    ...clashesIn(keys, keyboardOf(shell)).map(clashText),
  ];
  const reset = (): void => {
    saves.set('keys', { ...settings.keys, [id]: {} });
    listen();
  };
  return (
    <fieldset class="bindings">
      <legend>{words.keyboard}</legend>
      <BindingTable
        labels={labels}
        inputs={keys}
        inputText={text}
        listening={listening}
        prompt={shell.words.pressAKey}
        onListen={listen}
        message={message}
        note={listening ? words.keyPrompt(labels[listening] ?? '') : warnings.join(' ')}
        resetLabel={shell.words.resetKeys}
        onReset={reset}
      />
    </fieldset>
  );
}
