import type { Direction } from '../view/controls.ts';
import { buttonInput, hatInput, type PadInput, STANDARD, stickInput } from './pad-state.ts';

/** What a player has chosen on one model of pad, by `bindingName` or `PAUSE`. */
export type ChosenInputs = Readonly<Record<string, readonly PadInput[]>>;
/** A player's choices for one game, by model: button 3 of one model is not button 3 of another. */
export type ChosenButtons = Readonly<Record<string, ChosenInputs>>;

/** The name under which the choice for Pause is stored. */
export const PAUSE = 'pause';

/** Buttons of the standard mapping. */
const DIRECTION_BUTTONS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
const ACTION_BUTTONS = [[0], [1, 5, 7], [2, 4, 6], [3]];
/** Start, on a standard pad and on most others. */
const START_BUTTON = 9;

/**
 * What controls a stick's direction, or an action's button, until the player chooses. Of a pad that is not standard,
 * only the first two axes, a hat and the first buttons can be guessed: its other axes may be triggers.
 */
export function defaultInputs(model: string, slot: number, direction?: Direction): PadInput[] {
  const isStandard = model === STANDARD;
  if (!direction) return (isStandard ? (ACTION_BUTTONS[slot] ?? []) : [slot]).map(buttonInput);
  if (slot > 0) return isStandard ? [stickInput(slot, direction)] : [];
  return [stickInput(0, direction), isStandard ? buttonInput(DIRECTION_BUTTONS[direction]) : hatInput(direction)];
}

export function pauseInputs(chosen: ChosenButtons | undefined, model: string): readonly PadInput[] {
  return chosen?.[model]?.[PAUSE] ?? [buttonInput(START_BUTTON)];
}
