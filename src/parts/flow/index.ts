export { type Animator, animatorFrame, createAnimator, isAnimationDone, stepAnimator } from './animator.ts';
export {
  choiceBoxes,
  createDialogue,
  type Dialogue,
  type DialogueLine,
  type DialogueScript,
  startDialogue,
  stepDialogue,
  typedShare,
} from './dialogue.ts';
export { createDrag, type Drag, type DragStep, stepDrag } from './drag.ts';
export { createMenu, type Menu, type MenuInput, menuRows, stepMenu } from './menu.ts';
export { afterTicks, everyTicks, stepTimer, type Timer } from './timer.ts';
export { createTransition, startTransition, stepTransition, type Transition } from './transition.ts';
export { type Easing, ease, isTweenDone, startTween, type Tween, tweenValue } from './tween.ts';
