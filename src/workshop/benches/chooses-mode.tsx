import type { Options, RunOptions } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { ComponentType, VNode } from 'preact';
import { runOptionsOf } from '../../arcade/play/course.ts';
import { hashOf } from '../../arcade/routes.ts';
import { useShell } from '../../arcade/shell.ts';
import { RunChoices } from '../../arcade/widgets/run-choices.tsx';
import { messageOf } from '../../arcade/words/phrases.ts';

export interface ModeBenchProps {
  readonly view: View;
  readonly query: URLSearchParams;
  readonly runOptions: RunOptions;
  /** The buttons that choose another mode or option. */
  readonly choices: VNode;
}

interface ChoosesModeProps extends Pick<ModeBenchProps, 'view' | 'query'> {
  readonly bench: string;
  readonly Bench: ComponentType<ModeBenchProps>;
}

/** Gives a bench the mode and options in its address, or says what is wrong with them. */
export function ChoosesMode({ view, query, bench, Bench }: ChoosesModeProps): VNode {
  const shell = useShell();
  try {
    const runOptions = runOptionsOf(shell, view, query);
    const choices = (
      <RunChoices
        view={view}
        mode={runOptions.mode ?? view.game.defaultMode}
        options={(runOptions.options ?? {}) as Options}
        isAllOpen
        onChoose={(mode, options) => shell.go(hashOf('workshop', view.game.id, { bench, mode, ...options }))}
      />
    );
    return <Bench view={view} query={query} runOptions={runOptions} choices={choices} />;
  } catch (error) {
    return <pre role="alert">{messageOf(error, shell.words)}</pre>;
  }
}
