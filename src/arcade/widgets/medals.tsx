import type { VNode } from 'preact';
import { useShell } from '../shell.ts';
import { medalArt, noMedalArt } from './icons.ts';
import { Sprite } from './sprite.tsx';

export function Medals({ count }: { count: number }): VNode {
  const { words } = useShell();
  return (
    <span class="medals" role="img" aria-label={words.medalsEarned(count)}>
      {medalArt.map((art, index) => (
        <Sprite key={index} art={index < count ? art : noMedalArt} />
      ))}
    </span>
  );
}
