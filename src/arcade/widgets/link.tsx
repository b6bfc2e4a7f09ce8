import type { ComponentChildren, VNode } from 'preact';
import { type Intent, useShell } from '../shell.ts';

interface LinkProps {
  readonly to: string;
  readonly intent?: Intent | undefined;
  readonly class?: string;
  readonly label?: string;
  /** Takes the focus when its screen opens. */
  readonly first?: boolean;
  readonly children: ComponentChildren;
}

/** A real link to another screen, which can carry an intent when it is followed in this tab. */
export function Link({ to, intent, label, first, children, class: kind }: LinkProps): VNode {
  const shell = useShell();
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    shell.go(to, intent);
  };
  // Space is the button under most players' thumbs, so it follows a link just as it presses a button.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.code !== 'Space') return;
    event.preventDefault();
    if (!event.repeat) shell.go(to, intent);
  };
  return (
    <a href={to} class={kind} aria-label={label} data-first={first || undefined} onClick={follow} onKeyDown={onKeyDown}>
      {children}
    </a>
  );
}
