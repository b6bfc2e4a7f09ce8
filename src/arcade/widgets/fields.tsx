import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../core/replay/format.ts';
import { useShell } from '../shell.ts';
import { Button } from './buttons.tsx';

interface ChoicesProps<T> {
  readonly label: string;
  readonly choices: readonly T[];
  readonly chosen: T;
  text(choice: T): string;
  onChoose(choice: T): void;
  isLocked?(choice: T): boolean;
}

/** A row of buttons of which one is selected. Unlike a `select`, it can be used with a gamepad. */
export function Choices<T>({ label, choices, chosen, text, onChoose, isLocked }: ChoicesProps<T>): VNode {
  const { words } = useShell();
  return (
    <fieldset class="choices">
      <legend>{label}</legend>
      {choices.map((choice) => {
        const locked = isLocked?.(choice) ?? false;
        return (
          <button
            key={choice}
            type="button"
            class="button small"
            aria-pressed={choice === chosen}
            disabled={locked}
            title={locked ? words.locked : undefined}
            onClick={() => onChoose(choice)}
          >
            {text(choice)}
          </button>
        );
      })}
    </fieldset>
  );
}

interface SliderProps {
  readonly label: string;
  readonly value: number;
  readonly shown: string;
  readonly min?: number;
  readonly max: number;
  readonly step?: number;
  /** Steps for each press of a gamepad. */
  readonly stride?: number;
  onChange(value: number): void;
}

export function Slider({ label, value, shown, min = 0, max, step = 1, stride, onChange }: SliderProps): VNode {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        step={step}
        value={value}
        aria-valuetext={shown}
        data-stride={stride}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span class="figure">{shown}</span>
    </label>
  );
}

/** As much of a name as a replay holds, without cutting a letter or an emoji in half. */
function shortened(name: string): string {
  if (name.length <= LONGEST_NAME) return name;
  return name.slice(0, new Intl.Segmenter().segment(name).containing(LONGEST_NAME)?.index);
}

export function NameField(): VNode {
  const { words, settings, saves } = useShell();
  const [draft, setDraft] = useState<string>();
  const onInput = (name: string): void => {
    setDraft(name.length > LONGEST_NAME ? name : undefined);
    saves.set('name', shortened(name));
  };
  return (
    <>
      <label class="field">
        {words.yourName}
        <input type="text" value={draft ?? settings.name} onInput={(event) => onInput(event.currentTarget.value)} />
      </label>
      {draft !== undefined && (
        <p class="note warning" role="status">
          {words.longName(`\u2068${settings.name}\u2069`)}
        </p>
      )}
    </>
  );
}

export function FileButton({ children, onFile }: { children: ComponentChildren; onFile(file: File): void }): VNode {
  const input = useRef<HTMLInputElement>(null);
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = '';
  };
  return (
    <>
      <Button onPress={() => input.current?.click()}>{children}</Button>
      <input ref={input} type="file" hidden onChange={onChange} />
    </>
  );
}
