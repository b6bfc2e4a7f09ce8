import type { MountedGame } from 'oraksil/browser';
import type { ComponentChildren, VNode } from 'preact';
import { useCommand, useWhile } from '../arcade/hooks.ts';
import { Playfield, TouchControls, usePlayfieldSize } from '../arcade/play/playfield.tsx';
import { useShell } from '../arcade/shell.ts';
import { IconButton } from '../arcade/widgets/buttons.tsx';
import { pauseIcon, playIcon } from '../arcade/widgets/icons.ts';

interface PreviewProps {
  readonly game: MountedGame;
  /** While the user is playing, the keys and the gamepad go to the game and not to the page. */
  readonly isPlaying: boolean;
  /** Shown over the playfield. */
  readonly children?: ComponentChildren;
}

/** A game's playfield in the workshop, with its touch controls. */
export function Preview({ game, isPlaying, children }: PreviewProps): VNode {
  const shell = useShell();
  const { width, height } = usePlayfieldSize(game.loop.modeView);
  useCommand('back', () => game.pause());
  useWhile(
    (signal) => {
      shell.isPlaying = isPlaying;
      signal.addEventListener('abort', () => Object.assign(shell, { isPlaying: false }));
    },
    [isPlaying],
  );
  return (
    <div data-touch-area class="preview" style={{ '--aspect': width / height }}>
      <div class="playfield-box">
        <Playfield game={game} />
        {children}
      </div>
      {isPlaying && shell.device === 'touch' && <TouchControls game={game} />}
    </div>
  );
}

export function togglePause(game: MountedGame): void {
  if (game.isPaused) game.resume();
  else game.pause();
}

export function PauseButton({ game }: { game: MountedGame }): VNode {
  const { words } = useShell();
  return (
    <IconButton
      icon={game.isPaused ? playIcon : pauseIcon}
      label={game.isPaused ? words.play : words.pause}
      onPress={() => togglePause(game)}
    />
  );
}
