import type { ComponentChildren, VNode } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { useWhile } from '../../arcade/hooks.ts';
import { Button } from '../../arcade/widgets/buttons.tsx';
import { usePlaygroundWords } from '../words/index.ts';

interface DialogProps {
  readonly title: string;
  readonly class?: string;
  onClose(): void;
  readonly children: ComponentChildren;
}

/** The browser's own modal dialog, which keeps the focus inside, closes on Escape, and gives the focus back. */
export function Dialog({ title, class: kind, onClose, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useWhile(() => element.current?.showModal(), []);
  return (
    <dialog
      ref={element}
      class={kind}
      aria-labelledby={id}
      onClose={onClose}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={id}>{title}</h2>
        <Button onPress={() => element.current?.close()}>{usePlaygroundWords().close}</Button>
      </header>
      {children}
    </dialog>
  );
}
