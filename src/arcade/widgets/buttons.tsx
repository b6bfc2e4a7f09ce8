import type { Pixels } from 'oraksil';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';
import { fullScreenIcon } from './icons.ts';
import { Sprite } from './sprite.tsx';

interface ButtonProps {
  onPress(): void;
  readonly children: ComponentChildren;
}

/** The one thing on a screen that a player most likely wants. It takes the focus when the screen opens or, with `takesFocus`, when it appears. */
export function PrimaryButton({
  onPress,
  children,
  takesFocus,
}: ButtonProps & { readonly takesFocus?: boolean }): VNode {
  const element = useRef<HTMLButtonElement>(null);
  useWhile(() => takesFocus && element.current?.focus(), []);
  return (
    <button ref={element} type="button" class="button primary" data-first onClick={onPress}>
      {children}
    </button>
  );
}

export function Button({ onPress, children }: ButtonProps): VNode {
  return (
    <button type="button" class="button small" onClick={onPress}>
      {children}
    </button>
  );
}

export function IconButton({ icon, label, onPress }: { icon: Pixels; label: string; onPress(): void }): VNode {
  return (
    <button type="button" class="button icon" aria-label={label} title={label} onClick={onPress}>
      <Sprite art={icon} />
    </button>
  );
}

function toggleFullScreen(): void {
  // A browser may refuse, as when a gamepad's press does not count as a gesture. The game is then just as it was.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => undefined,
  );
}

export function FullScreenButton({ isIcon = false }: { isIcon?: boolean }): VNode | null {
  const { words } = useShell();
  if (!document.fullscreenEnabled) return null;
  if (isIcon) return <IconButton icon={fullScreenIcon} label={words.fullScreen} onPress={toggleFullScreen} />;
  return <Button onPress={toggleFullScreen}>{words.fullScreen}</Button>;
}
