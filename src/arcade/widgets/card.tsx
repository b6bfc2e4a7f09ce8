import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { useCommand, useWhile } from '../hooks.ts';

export function focusFirst(parent: Element | null): void {
  parent?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true });
}

interface CardProps {
  readonly title: string;
  /** A card is a dialog over a game, unless it is all that its page holds. */
  readonly isPage?: boolean;
  /** Until this is false, nothing on the card can be pressed. */
  readonly isGuarded?: boolean;
  readonly onBack?: (() => void) | undefined;
  readonly children: ComponentChildren;
}

export function Card({ title, isPage = false, isGuarded = false, onBack, children }: CardProps): VNode {
  const element = useRef<HTMLElement>(null);
  const id = useId();
  const Heading = isPage ? 'h1' : 'h2';
  useCommand('back', isGuarded ? undefined : onBack);
  useWhile(() => focusFirst(element.current), [isGuarded, title]);
  return (
    <div class="overlay">
      <section
        ref={element}
        class="card"
        {...(isPage ? {} : { role: 'dialog' })}
        aria-labelledby={id}
        inert={isGuarded}
      >
        <Heading id={id}>{title}</Heading>
        {children}
      </section>
    </div>
  );
}
