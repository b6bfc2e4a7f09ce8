import { millisecondsAt } from 'oraksil';
import { lookUp } from '../../core/errors.ts';
import { frameOfTag, type SheetTag } from '../sheets/sheet.ts';

/** Which of a sprite sheet's tags is playing, and for how many ticks it has. It is plain data. */
export interface Animator<Name extends string = string> {
  tag: Name;
  ticks: number;
}

type Tags<Name extends string> = Readonly<Record<Name, SheetTag>>;

export function createAnimator<Name extends string>(tags: Tags<Name>, tag: NoInfer<Name>): Animator<Name> {
  lookUp<SheetTag>(tags, tag, 'tag');
  return { tag, ticks: 0 };
}

/** Plays a tag for one tick. If another was playing, this one starts from its first frame. */
export function stepAnimator<Name extends string>(animator: Animator<Name>, tag: NoInfer<Name> = animator.tag): void {
  animator.ticks = tag === animator.tag ? animator.ticks + 1 : 0;
  animator.tag = tag;
}

/** Whether a tag has played as many times as its Repeat in Aseprite says, or once if it has none. */
export function isAnimationDone<Name extends string>({ tag, ticks }: Animator<Name>, tags: Tags<Name>): boolean {
  const { durations, repeat } = lookUp<SheetTag>(tags, tag, 'tag');
  return millisecondsAt(ticks) >= (repeat || 1) * durations.reduce((sum, duration) => sum + duration, 0);
}

/** The sheet's frame to show. A tag loops, unless it has a Repeat, after which it stays on its last frame. */
export function animatorFrame<Name extends string>(animator: Animator<Name>, tags: Tags<Name>): number {
  const tag = lookUp<SheetTag>(tags, animator.tag, 'tag');
  if (tag.repeat && isAnimationDone(animator, tags)) return tag.order.at(-1) ?? 0;
  return frameOfTag(tag, millisecondsAt(animator.ticks));
}
