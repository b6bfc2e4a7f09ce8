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
  /** The controls, shown to a newcomer for the first seconds of their first run. */
  readonly hint?: ComponentChildren;
  /** What a player must be able to see during play: that the run is not ranked, or the gap to a rival. */
  readonly notice?: ComponentChildren;
  /** What is under the playfield: touch controls, or a replay's. */
  readonly deck?: ComponentChildren;
  /** A card over everything, which has the controls while it shows. */
  readonly card?: ComponentChildren;
}

/** Dresses the space round a playfield as its cabinet. */
export function CabinetFrame(props: CabinetFrameProps): VNode {
  const { view, element, children, buttons, facts, guide, hint, notice, deck, card } = props;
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
          <div class="glass">
            {children}
            {notice}
            {hint && <div class="lesson">{hint}</div>}
          </div>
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
