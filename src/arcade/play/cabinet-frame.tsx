import type { View } from 'oraksil/browser';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useShell } from '../shell.ts';
import { FullScreenButton } from '../widgets/buttons.tsx';
import { Emblem, toneStyle } from '../widgets/sprite.tsx';
import { usePictureSize } from './playfield.tsx';

interface CabinetFrameProps {
  readonly view: View;
  readonly element?: RefObject<HTMLDivElement | null>;
  /** The playfield, and whatever lies over it. */
  readonly children: ComponentChildren;
  readonly buttons: ComponentChildren;
  /** Shown on the cabinet's sides, where there is room. */
  readonly facts: ComponentChildren;
  readonly guide?: ComponentChildren;
  /** What is under the playfield: touch controls, or a replay's. */
  readonly deck?: ComponentChildren;
  /** A card over everything, which has the controls while it shows. */
  readonly card?: ComponentChildren;
}

/** Dresses the space round a playfield as its cabinet. */
export function CabinetFrame({ view, element, children, buttons, facts, guide, deck, card }: CabinetFrameProps): VNode {
  const shell = useShell();
  const { width, height } = usePictureSize(view);
  const { id } = view.game;
  const other = shell.language === 'ko' ? 'en' : 'ko';
  return (
    <main class="stage" style={{ ...toneStyle(view.colour), '--aspect': width / height }}>
      <div ref={element ?? null} class="machine" inert={Boolean(card)}>
        <header class="side near">
          <h1>
            {shell.title(id)} <span lang={other}>{shell.title(id, other)}</span>
          </h1>
          <Emblem view={view} />
          <div class="facts">{facts}</div>
        </header>
        <div class="bay">
          <div class="glass">{children}</div>
        </div>
        <div class="side far">
          <div class="rail">
            {buttons}
            <FullScreenButton isIcon />
          </div>
          <div class="facts">{guide}</div>
        </div>
        {deck}
      </div>
      {card}
    </main>
  );
}
