import { type Rect, rect } from 'oraksil';
import { lookUp } from '../../core/errors.ts';
import { createMenu, type Menu, type MenuInput, menuRows, stepMenu } from './menu.ts';

const TYPING_TICKS = 45;

/** One thing that is said. It holds no text: its name, its speaker and its choices are keys of the view's words. */
export interface DialogueLine<Name extends string = string> {
  readonly speaker?: string;
  /** How long it takes to type, in every language, so that a replay is the same in all. Default 45. */
  readonly ticks?: number;
  /** The line that follows. Without one, or any choices, the dialogue ends. */
  readonly next?: Name;
  /** Each answer, and the line that it leads to. `null` ends the dialogue. */
  readonly choices?: Readonly<Record<string, Name | null>>;
}

/** What can be said, and where. It never changes, so keep it out of the state. */
export interface DialogueScript<Name extends string = string> {
  /** The box on the screen. A long line makes it grow upwards. */
  readonly box: Readonly<Rect>;
  /** The height of each choice. They are listed at the bottom of the box. */
  readonly rowHeight: number;
  readonly lines: { readonly [Key in Name]: DialogueLine<NoInfer<Name>> };
}

/** Where a conversation has got to. It is plain data. */
export interface Dialogue<Name extends string = string> {
  /** `null` while nobody is talking. */
  line: Name | null;
  typedTicks: number;
  menu: Menu;
}

export function createDialogue<Name extends string = string>(): Dialogue<Name> {
  return { line: null, typedTicks: 0, menu: createMenu() };
}

/** Shows a line from its beginning, or with `null` closes the dialogue. */
export function startDialogue<Name extends string>(dialogue: Dialogue<Name>, line: NoInfer<Name> | null): void {
  Object.assign(dialogue, { line, typedTicks: 0, menu: createMenu() });
}

export function lineOf({ line }: Dialogue, { lines }: DialogueScript): DialogueLine {
  return line === null ? {} : lookUp(lines, line, 'line of dialogue');
}

/** Pixels between the box's edge and what is in it. */
export function marginOf({ rowHeight }: DialogueScript): number {
  return rowHeight / 2;
}

/** How much of the present line has been typed, from 0 to 1. */
export function typedShare(dialogue: Dialogue, script: DialogueScript): number {
  const { ticks = TYPING_TICKS } = lineOf(dialogue, script);
  return dialogue.typedTicks >= ticks ? 1 : dialogue.typedTicks / ticks;
}

/** Where the present line's choices are on the screen. */
export function choiceBoxes(dialogue: Dialogue, script: DialogueScript): Rect[] {
  const { box, rowHeight } = script;
  const count = Object.keys(lineOf(dialogue, script).choices ?? {}).length;
  const margin = marginOf(script);
  const top = box.y + box.height - margin - count * rowHeight;
  return menuRows(rect(box.x + margin, top, box.width - 2 * margin, count * rowHeight), count);
}

/** Confirming, or a click anywhere, finishes the typing or goes on. */
const ANYWHERE = [rect(0, 0, Number.MAX_VALUE, Number.MAX_VALUE)];

/** Plays one tick. On the one in which the player leaves a line, it gives that line and the choice, if there was one. */
export function stepDialogue<Name extends string>(
  dialogue: Dialogue<Name>,
  script: DialogueScript<Name>,
  input: MenuInput,
): { readonly line: Name; readonly choice: string | undefined } | undefined {
  const { line } = dialogue;
  if (line === null) return undefined;
  const { ticks = TYPING_TICKS, next = null, choices = {} } = lineOf(dialogue, script);
  if (dialogue.typedTicks < ticks) {
    const skips = stepMenu(dialogue.menu, ANYWHERE, input) !== undefined;
    dialogue.typedTicks = skips ? ticks : dialogue.typedTicks + 1;
    // A press that began before the choices were shown must not choose one.
    if (dialogue.typedTicks >= ticks && Object.keys(choices).length > 0) dialogue.menu = createMenu();
    return undefined;
  }
  const boxes = choiceBoxes(dialogue, script);
  const chosen = stepMenu(dialogue.menu, boxes.length > 0 ? boxes : ANYWHERE, input);
  if (chosen === undefined) return undefined;
  const [choice, following] = Object.entries(choices)[chosen] ?? [undefined, next];
  startDialogue(dialogue, following as Name | null);
  return { line, choice };
}
