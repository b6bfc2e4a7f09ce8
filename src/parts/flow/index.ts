export { type Animator, animatorFrame, createAnimator, isAnimationDone, stepAnimator } from './animator.ts';
export { afterTicks, everyTicks, stepTimer, type Timer } from './timer.ts';
export { createTransition, startTransition, stepTransition, type Transition } from './transition.ts';
export { type Easing, ease, isTweenDone, startTween, type Tween, tweenValue } from './tween.ts';
