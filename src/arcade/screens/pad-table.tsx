import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allBindingsOf, bindingName, padInputsOf } from '../../browser/devices/bindings.ts';
import { type ChosenInputs, PAUSE, pauseInputs } from '../../browser/devices/pad-bindings.ts';
import { capturePadInput } from '../../browser/devices/pad-menus.ts';
import { type PadInput, STANDARD } from '../../browser/devices/pad-state.ts';
import { reassign } from '../../browser/devices/reassign.ts';
import { useLatest, useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { CONTROL_WORDS } from '../words/controls.ts';
import { padInputText } from '../words/input-names.ts';
import { actionLabels, BindingTable } from './binding-table.tsx';

/** Lets the player choose a game's buttons on one model of gamepad. */
export function PadTable({ view, model }: { view: View; model: string }): VNode {
  const shell = useShell();
  const { saves, settings } = shell;
  const words = CONTROL_WORDS[shell.language];
  const { id } = view.game;
  const chosen = settings.buttons[id] ?? {};
  const bindings = allBindingsOf(view, {}, chosen);
  const labels: Record<string, string> = { ...actionLabels(shell, view, bindings), [PAUSE]: shell.words.pause };
  const inputs: ChosenInputs = {
    ...Object.fromEntries(bindings.map((binding) => [bindingName(binding), padInputsOf(binding, model)])),
    [PAUSE]: pauseInputs(chosen, model),
  };
  const [listening, setListening] = useState<string>();
  const [secondsLeft, setSecondsLeft] = useState(0);
  const [message, setMessage] = useState('');

  const text = (input: PadInput): string => padInputText(shell, model, input);
  const listen = (name?: string, newMessage = ''): void => {
    setListening(name);
    setMessage(newMessage);
  };
  const save = (own: ChosenInputs, newMessage = ''): void => {
    saves.set('buttons', { ...settings.buttons, [id]: { ...chosen, [model]: own } });
    listen(undefined, newMessage);
  };
  const choose = (name: string, input: PadInput): void => {
    // Each player has a pad of their own, and all of them pause.
    const isRival = (other: string): boolean =>
      [name, other].includes(PAUSE) || other.split(':')[0] === name.split(':')[0];
    const changes = reassign(
      Object.fromEntries(Object.entries(inputs).filter(([other]) => isRival(other))),
      name,
      input,
    );
    const swaps = Object.entries(changes)
      .filter(([other]) => other !== name)
      .map(([other, own]) => words.alsoChanged(labels[other] ?? '', own.map(text).join(', ') || words.unassigned));
    save({ ...chosen[model], ...changes }, swaps.join(' '));
  };
  const onEnd = useLatest((input?: PadInput): void =>
    input && listening ? choose(listening, input) : listen(undefined, words.unchanged),
  );
  useWhile(
    (signal) => {
      if (!listening) return;
      capturePadInput(model, { onWait: setSecondsLeft, onEnd: (input) => onEnd.current(input) }, signal);
      const onKey = (event: KeyboardEvent): void => {
        if (event.code !== 'Escape') return;
        event.preventDefault();
        onEnd.current();
      };
      window.addEventListener('keydown', onKey, { signal, capture: true });
    },
    [listening],
  );

  return (
    <fieldset class="bindings">
      <legend>{words.gamepad}</legend>
      {model !== STANDARD && <p class="note warning">{words.unknownPad(model)}</p>}
      <BindingTable
        labels={labels}
        inputs={inputs}
        inputText={text}
        listening={listening}
        prompt={words.pressAButton(secondsLeft)}
        onListen={listen}
        message={message}
        note={listening ? words.buttonPrompt(labels[listening] ?? '') : ''}
        resetLabel={words.resetButtons}
        onReset={() => save({})}
      />
    </fieldset>
  );
}
