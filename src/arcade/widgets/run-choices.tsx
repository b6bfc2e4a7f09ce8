import type { Options } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { VNode } from 'preact';
import { partOf } from '../../core/play/combine.ts';
import { PLAYERS_OPTION } from '../../core/play/seats.ts';
import { useShell } from '../shell.ts';
import { choicesOf, isLocked } from '../storage/choices.ts';
import { Choices } from './fields.tsx';

interface RunChoicesProps {
  readonly view: View;
  readonly mode: string;
  readonly options: Options;
  /** Whether to describe the mode in a line. Default true. */
  readonly hasHint?: boolean;
  /** Offers locked choices too, and the number of players, which elsewhere is however many join. */
  readonly isAllOpen?: boolean;
  onChoose(mode: string, options: Options): void;
}

/** A game's modes, and the choices of the one that is selected. Of the locked ones, only the next is shown. */
export function RunChoices({
  view,
  mode,
  options,
  hasHint = true,
  isAllOpen = false,
  onChoose,
}: RunChoicesProps): VNode {
  const shell = useShell();
  const { game } = view;
  const label = (name: string): string => shell.label(view, name);
  const modes = [game.defaultMode, ...Object.keys(game.modes).filter((name) => name !== game.defaultMode)];
  const isCounted = !isAllOpen && partOf(game, mode).players > 1;
  const offered = choicesOf(game, mode).filter(([name]) => !(isCounted && name === PLAYERS_OPTION));
  return (
    <>
      {modes.length > 1 && (
        <Choices
          label={shell.words.mode}
          choices={modes}
          chosen={mode}
          text={label}
          onChoose={(name) => onChoose(name, {})}
        />
      )}
      {hasHint && <p class="note">{view.text?.[shell.language][`${mode}Hint`]}</p>}
      {offered.map(([name, option]) => {
        const locked = isAllOpen
          ? []
          : option.choices.filter((choice) => isLocked(game, shell.saves.progress, option, choice));
        return (
          <Choices
            key={name}
            label={label(name)}
            choices={option.choices.filter((choice) => locked.indexOf(choice) < 1)}
            chosen={String(options[name] ?? option.default)}
            text={label}
            isLocked={(choice) => locked.includes(choice)}
            onChoose={(choice) => onChoose(mode, { ...options, [name]: choice })}
          />
        );
      })}
    </>
  );
}
