import type { View } from 'oraksil/browser';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useMedia, useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { FullScreenButton } from '../widgets/buttons.tsx';
import { Emblem } from '../widgets/emblem.tsx';
import { accentStyle } from '../widgets/sprite.tsx';
import { usePlayfieldSize } from './playfield.tsx';

interface CabinetFrameProps {
  readonly view: View;
  /** The playfield. Nothing else is ever put over it during play. */
  readonly children: ComponentChildren;
  /** How many playfields that is. They stand side by side, or in an upright window one above another. Default 1. */
  readonly screens?: number;
  readonly buttons: ComponentChildren;
  /** Shown on the cabinet's sides, where there is room. */
  readonly facts: ComponentChildren;
  readonly guide?: ComponentChildren;
  /** The controls, shown to a newcomer for the first seconds of their first run. */
  readonly hint?: ComponentChildren;
  /** What a player must be able to see during play: that the run is not ranked, or the gap to a rival. */
  readonly notice?: ComponentChildren;
  /** Touch controls, or a replay's playback controls. */
  readonly controls?: ComponentChildren;
  /** A dialog over everything, which takes the input while it shows. */
  readonly card?: ComponentChildren;
}

/** Tries both of the style sheet's layouts, and keeps the one that leaves the playfield larger. */
function chooseLayout(stage: HTMLElement): void {
  const widthIn = (layout: string): number => {
    stage.dataset.layout = layout;
    return stage.querySelector('.playfield-box')?.clientWidth ?? 0;
  };
  stage.dataset.layout = widthIn('rows') > widthIn('columns') ? 'rows' : 'columns';
}

function useAspect(view: View, screens: number): number {
  const own = usePlayfieldSize(view);
  const isUpright = useMedia('(orientation: portrait)');
  const { width, height } = screens > 1 ? view.game.size : own;
  return (width / height) * (isUpright ? 1 / screens : screens);
}

/** Draws an arcade cabinet in the space round a playfield. */
export function CabinetFrame(props: CabinetFrameProps): VNode {
  const { view, children, screens = 1, buttons, facts, guide, hint, notice, controls, card } = props;
  const shell = useShell();
  const aspect = useAspect(view, screens);
  const { id } = view.game;
  const other = shell.language === 'ko' ? 'en' : 'ko';
  const stage = useRef<HTMLElement>(null);
  useWhile(
    (signal) => {
      const { current } = stage;
      if (!current) return;
      chooseLayout(current);
      const observer = new ResizeObserver(() => chooseLayout(current));
      observer.observe(current);
      signal.addEventListener('abort', () => observer.disconnect());
    },
    [view, aspect, Boolean(controls)],
  );
  return (
    <main ref={stage} class="stage" style={{ ...accentStyle(view.colour), '--aspect': aspect }}>
      <div data-touch-area class="play-layout" inert={Boolean(card)}>
        <header class="side near">
          <h1>
            {shell.title(id)} <span lang={other}>{shell.title(id, other)}</span>
          </h1>
          <Emblem view={view} />
          <div class="facts">{facts}</div>
        </header>
        <div class="playfield-border">
          <div class="playfield-box">{children}</div>
        </div>
        <div class="toolbar">
          {buttons}
          <FullScreenButton isIcon />
        </div>
        <div class="messages">
          {notice && <div class="notice">{notice}</div>}
          {hint ? <div class="first-run-hint">{hint}</div> : <div class="facts">{guide}</div>}
        </div>
        {controls}
      </div>
      {card}
    </main>
  );
}
