import type { Size } from 'oraksil';
import type { View } from 'oraksil/browser';
import type { RefObject, VNode } from 'preact';
import { everyFrame } from '../../browser/clock.ts';
import type { Machine } from '../../browser/machine.ts';
import { scaleFor } from '../../browser/painter/fit.ts';
import { loadPainter } from '../../browser/painter/load.ts';
import type { Painter } from '../../browser/painter/painter.ts';
import { useLatest, useMedia, useWhile } from '../hooks.ts';
import { useShell } from '../shell.ts';

/** A still picture is painted only once in this many frames: enough to recover from a resize or a lost context. */
const STILL_FRAMES = 12;

export function usePictureSize(view: View): Size & { portrait: boolean } {
  const portrait = useMedia('(orientation: portrait)');
  return { ...((portrait && view.portrait) || view.game.size), portrait };
}

export interface PlayfieldProps {
  readonly machine: Machine;
  readonly element: RefObject<HTMLDivElement | null>;
  readonly record?: number | undefined;
  beforeTicks?(): void;
  afterTicks?(): void;
  /** The rules or the view threw. */
  onError(error: unknown): void;
  /** The browser took the graphics card away. */
  onContextLost?(): void;
}

/** Runs a machine, and shows it on the page's one canvas. */
export function Playfield(props: PlayfieldProps): VNode {
  const shell = useShell();
  const { machine, record, element } = props;
  const { language, reducedMotion } = shell.settings;
  const { portrait } = usePictureSize(machine.view);
  const latest = useLatest(props);

  useWhile(
    () => machine.present({ language, reducedMotion, portrait, record }),
    [machine, language, reducedMotion, portrait, record],
  );
  useWhile((signal) => {
    const show = (painter: Painter): void => {
      if (signal.aborted) return;
      element.current?.append(painter.canvas);
      painter.canvas.addEventListener('webglcontextlost', () => latest.current.onContextLost?.(), { signal });
      let frames = 0;
      const stop = everyFrame((time) => {
        const { machine: shown, beforeTicks, afterTicks, onError } = latest.current;
        try {
          beforeTicks?.();
          shown.playUntil(time);
          afterTicks?.();
          if (shown.isStill && frames++ % STILL_FRAMES !== 0) return;
          const { picture, progress } = shown.frame();
          const scale = scaleFor(picture, (element.current?.clientWidth ?? 0) * devicePixelRatio);
          painter.resize({ width: picture.width * scale, height: picture.height * scale });
          painter.paint(picture, progress, scale);
        } catch (error) {
          onError(error);
        }
      });
      signal.addEventListener('abort', () => {
        stop();
        painter.canvas.remove();
        shell.speaker.rewind();
      });
    };
    loadPainter().then(show, (error: unknown) => latest.current.onError(error));
  }, []);

  return <div ref={element} class="playfield" role="img" aria-label={shell.title(machine.view.game.id)} />;
}
