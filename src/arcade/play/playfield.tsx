import type { Run, Size } from 'oraksil';
import type { MountOptions, View } from 'oraksil/browser';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { DeviceGroup } from '../../browser/devices/devices.ts';
import { connectToPage } from '../../browser/mount/connect.ts';
import { MountedGame } from '../../browser/mount/mounted-game.ts';
import { directSurface } from '../../browser/mount/surface.ts';
import { loadRenderer } from '../../browser/renderer/load.ts';
import type { Renderer } from '../../browser/renderer/renderer.ts';
import { useMedia, useWhile } from '../hooks.ts';
import { usePauseButtonOf } from '../navigation.ts';
import { type Shell, useShell } from '../shell.ts';
import { Waiting } from '../widgets/waiting.tsx';

export function usePlayfieldSize(view: View): Size {
  return (useMedia('(orientation: portrait)') && view.portrait) || view.game.size;
}

/** Gives its children the page's one renderer, once it has been fetched. */
export function WithRenderer({ children }: { children(renderer: Renderer): ComponentChildren }): VNode {
  return <Waiting work={loadRenderer}>{children}</Waiting>;
}

/** Mounts a run on the page's one canvas, with the arcade's speaker and the player's own controls. */
export function mountInArcade(
  shell: Shell,
  renderer: Renderer,
  view: View,
  run: Run,
  options: MountOptions,
  groups?: readonly DeviceGroup[],
): MountedGame {
  const { keys, buttons } = shell.settings;
  const controls = { keys: keys[view.game.id], buttons: buttons[view.game.id], groups };
  return new MountedGame(view, options, { surface: directSurface(renderer), speaker: shell.speaker, controls, run });
}

interface PlayfieldProps {
  readonly game: MountedGame;
  readonly record?: number | undefined;
  readonly look?: string | undefined;
  /** How it takes the devices. Default: it pauses when the player looks away. */
  readonly connect?: typeof connectToPage | undefined;
}

/**
 * Shows a mounted game, and destroys it when it leaves the page. The nearest `data-touch-area` around it takes its
 * touches.
 */
export function Playfield({ game, record, look, connect = connectToPage }: PlayfieldProps): VNode {
  const { language, reducedMotion } = useShell().settings;
  const element = useRef<HTMLDivElement>(null);
  usePauseButtonOf(game.run.game.id);
  useWhile(() => game.configure({ language, reducedMotion, record, look }), [language, reducedMotion, record, look]);
  useWhile((signal) => {
    const area = element.current?.closest<HTMLElement>('[data-touch-area]');
    element.current?.append(game.element);
    if (area) connect(game, area);
    signal.addEventListener('abort', () => game.destroy());
  }, []);
  return <div ref={element} class="playfield" />;
}

/** Places a game's pad and buttons under the thumbs. */
export function TouchControls({ game }: { game: MountedGame }): VNode {
  const left = useRef<HTMLDivElement>(null);
  const right = useRef<HTMLDivElement>(null);
  const { language } = useShell();
  useWhile(() => {
    const { steering, buttons } = game.touchControls;
    left.current?.replaceChildren(steering ?? '');
    right.current?.replaceChildren(buttons ?? '');
  }, [game.devices, language]);
  return (
    <>
      <div ref={left} class="thumb left-thumb" />
      <div ref={right} class="thumb right-thumb" />
    </>
  );
}
