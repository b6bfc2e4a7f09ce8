import { colours, type Pixels, pixels, rect } from 'oraksil';
import { choiceBoxes, type Dialogue, type DialogueScript, typedShare } from 'oraksil/parts';
import { lookUp } from '../../core/errors.ts';
import { lineOf, marginOf } from '../../parts/flow/dialogue.ts';
import { linesOf } from '../draw/lines.ts';
import { measureText, wrapText } from './measure-text.ts';
import { drawMenu, type MenuOptions } from './menu.ts';
import { drawPanel } from './panel.ts';
import type { Screen, ViewNames } from './screen.ts';

export interface DialogueOptions<Layer extends string = string, Sprite extends string = string>
  extends MenuOptions<Layer> {
  /** A nine-slice picture or sprite for the box. */
  panel?: Pixels | Sprite;
}

let plainPanel: Pixels | undefined;

/** The first part of some text, in whole characters. */
function typed(text: string, share: number): string {
  const characters = linesOf(text).flatMap((line) => [...line, '\n']);
  return characters.slice(0, Math.floor(share * characters.length)).join('');
}

/** Draws a dialogue's box, with its line typed as far as the rules have got. It draws nothing while nobody is talking. */
export function drawDialogue<Names extends ViewNames>(
  screen: Screen<Names>,
  dialogue: Dialogue,
  script: DialogueScript,
  options: DialogueOptions<Names['layer'], Names['sprite']> = {},
): void {
  if (dialogue.line === null) return;
  plainPanel ??= pixels('.wwww. wwkkww wkkkkw wkkkkw wwkkww .wwww.');
  const { panel = plainPanel, layer, font = screen.font, scale = 2, colour, accent = colours.amber } = options;
  const { box, rowHeight } = script;
  const { speaker, choices = {} } = lineOf(dialogue, script);
  const word = (key: string): string => lookUp<string>(screen.words, key, 'word');
  const margin = marginOf(script);
  const style = { layer, font, scale };
  const wrapped = (key: string): string => wrapText(word(key), box.width - 2 * margin, style);

  // The whole line is wrapped first, so that no word jumps down while it is being typed.
  const text = wrapped(dialogue.line);
  const name = speaker === undefined ? '' : wrapped(speaker);
  const nameHeight = name ? measureText(name, style).height : 0;
  const boxes = choiceBoxes(dialogue, script);
  const needed = 2 * margin + nameHeight + measureText(text, style).height + boxes.length * rowHeight;
  const height = Math.max(box.height, needed);
  const top = box.y + box.height - height;
  const x = box.x + margin;
  const share = typedShare(dialogue, script);

  drawPanel(screen, panel, rect(box.x, top, box.width, height), {
    layer,
    scale,
    smooth: panel === plainPanel ? false : undefined,
  });
  screen.text(name, { x, y: top + margin }, { ...style, colour: accent });
  screen.text(typed(text, share), { x, y: top + margin + nameHeight }, { ...style, colour });
  if (share === 1) drawMenu(screen, dialogue.menu, boxes, Object.keys(choices).map(word), options);
}
