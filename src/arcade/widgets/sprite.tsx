import { colours, type Pixels } from 'oraksil';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { imageOf } from '../../browser/renderer/image.ts';
import { useWhile } from '../hooks.ts';

/** Pixel art in the page. It is decoration: whatever it means is also written. */
export function Sprite({ art, class: kind = '' }: { art: Pixels; class?: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useWhile(() => canvas.current?.getContext('2d')?.putImageData(imageOf(art), 0, 0), [art]);
  return (
    <canvas
      ref={canvas}
      class={`sprite ${kind}`}
      width={art.width}
      height={art.height}
      style={{ '--width': art.width, '--long': Math.max(art.width, art.height) }}
    />
  );
}

/** Gives an element and all inside it a cabinet's colour. */
export function accentStyle(colour: number = colours.magenta): Record<string, string> {
  return { '--accent': `#${colour.toString(16).padStart(6, '0')}` };
}
