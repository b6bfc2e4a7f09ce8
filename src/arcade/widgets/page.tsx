import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useCommand, useWhile } from '../hooks.ts';
import { HOME } from '../routes.ts';
import { useShell } from '../shell.ts';
import { focusFirst } from './card.tsx';
import { Link } from './link.tsx';
import { accentStyle } from './sprite.tsx';

/** A page of panels, with its title and the way back. */
export function Page({
  title,
  colour,
  children,
}: {
  title: string;
  colour?: number | undefined;
  children: ComponentChildren;
}): VNode {
  const shell = useShell();
  const element = useRef<HTMLElement>(null);
  useCommand('back', () => shell.go(HOME));
  useWhile(() => focusFirst(element.current), []);
  return (
    <main ref={element} class="backdrop page" style={accentStyle(colour)}>
      <header>
        <Link class="button small" to={HOME}>
          ← {shell.words.home}
        </Link>
        <h1>{title}</h1>
      </header>
      <div class="panels">{children}</div>
    </main>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
