import type { View } from 'oraksil/browser';
import type { ComponentChildren, VNode } from 'preact';
import { useAwaited } from '../hooks.ts';
import { HOME } from '../routes.ts';
import { useShell } from '../shell.ts';
import { messageOf } from '../words/phrases.ts';
import { Card } from './card.tsx';
import { Link } from './link.tsx';

/** A whole page that says why something cannot be opened. */
export function Problem({ error }: { error: unknown }): VNode {
  const shell = useShell();
  const { words } = shell;
  return (
    <main class="backdrop">
      <Card title={words.cannotOpen} isPage onBack={() => shell.go(HOME)}>
        <p role="alert">{messageOf(error, words)}</p>
        <Link class="button primary" to={HOME} first>
          {words.home}
        </Link>
      </Card>
    </main>
  );
}

interface WaitingProps<T> {
  work(signal: AbortSignal, report: (progress: number) => void): Promise<T>;
  children(value: T): ComponentChildren;
  readonly label?: string;
}

/** Shows progress until the work is done, then its children, or else what went wrong. */
export function Waiting<T>({ work, children, label }: WaitingProps<T>): VNode {
  const { words } = useShell();
  const state = useAwaited(work);
  if ('value' in state) return <>{children(state.value)}</>;
  if ('error' in state) return <Problem error={state.error} />;
  return (
    <main class="backdrop waiting">
      <label>
        {label ?? words.loading}
        <progress value={state.progress} />
      </label>
    </main>
  );
}

/** Gives its children a game's view, once its stored runs have been checked: the newest, when it is being edited. */
export function WithView({ id, children }: { id: string; children(view: View): ComponentChildren }): VNode {
  const shell = useShell();
  const load = async (signal: AbortSignal, report: (progress: number) => void): Promise<View> => {
    const view = await shell.view(id);
    const reportCheck = (): void => {
      const progress = shell.checker.progressOf(id);
      if (progress !== undefined) report(progress);
    };
    shell.signals.addEventListener('change', reportCheck, { signal });
    await shell.checker.check(view.game);
    shell.signals.removeEventListener('change', reportCheck);
    return view;
  };
  return <Waiting work={load}>{(view) => children(shell.views.get(id) ?? view)}</Waiting>;
}
