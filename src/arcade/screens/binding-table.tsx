import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Binding, bindingName } from '../../browser/devices/bindings.ts';
import type { Assignments } from '../../browser/devices/reassign.ts';
import { useWhile } from '../hooks.ts';
import { type Shell, useShell } from '../shell.ts';
import { Button } from '../widgets/buttons.tsx';
import { CONTROL_WORDS } from '../words/controls.ts';

/** What to call each action, by `bindingName`. */
export function actionLabels(shell: Shell, view: View, bindings: readonly Binding[]): Record<string, string> {
  const labelOf = ({ player, direction, channel, slot }: Binding): string =>
    [
      view.game.players > 1 && shell.words.player(player + 1),
      (!direction || slot > 0) && shell.label(view, channel),
      direction && shell.label(view, direction),
    ]
      .filter(Boolean)
      .join(' ');
  return Object.fromEntries(bindings.map((binding) => [bindingName(binding), labelOf(binding)]));
}

interface BindingTableProps {
  readonly labels: Readonly<Record<string, string>>;
  readonly inputs: Assignments;
  inputText(input: string): string;
  /** The action that is waiting for a press, and what it shows meanwhile. */
  readonly listening: string | undefined;
  readonly prompt: string;
  /** With nothing, the player has moved on without choosing. */
  onListen(name?: string): void;
  /** The result of the last press. While there is none, `note` shows instead. */
  readonly message: string;
  readonly note: string;
  readonly resetLabel: string;
  onReset(): void;
}

/** A button for each action, which shows the keys or gamepad inputs that control it. */
export function BindingTable(props: BindingTableProps): VNode {
  const { labels, inputs, inputText, listening, prompt, onListen, message, note, resetLabel, onReset } = props;
  const status = useRef<HTMLParagraphElement>(null);
  useWhile(() => message && status.current?.scrollIntoView({ block: 'nearest' }), [message]);
  const { unassigned } = CONTROL_WORDS[useShell().language];
  const capsOf = (own: readonly string[]): VNode[] | string =>
    own.length > 0 ? own.map((input) => <kbd key={input}>{inputText(input)}</kbd>) : unassigned;
  return (
    <>
      <div class="key-table">
        {Object.entries(inputs).map(([name, own]) => (
          <button
            key={name}
            type="button"
            class={name === listening ? 'button small lit' : 'button small'}
            onClick={({ currentTarget }) => {
              // Safari gives a clicked button no focus, and so no blur to cancel by.
              currentTarget.focus();
              onListen(name === listening ? undefined : name);
            }}
            onBlur={() => name === listening && onListen()}
          >
            <span>{labels[name]}</span> <span>{name === listening ? prompt : capsOf(own)}</span>
          </button>
        ))}
      </div>
      <div class="row">
        <Button onPress={onReset}>{resetLabel}</Button>
        <p ref={status} class="note warning" aria-live="polite">
          {message || note}
        </p>
      </div>
    </>
  );
}
