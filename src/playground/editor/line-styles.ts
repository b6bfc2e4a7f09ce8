import { type Extension, type Range, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';

/** A wrapped line goes on this many characters further in than it began. */
const HANGING_INDENT = 4;

/** Decorations that are worked out again for whatever part of the file is on screen. */
export function decorateVisible(decorate: (editor: EditorView) => Range<Decoration>[]): Extension {
  return ViewPlugin.define(
    (editor) => ({
      decorations: Decoration.set(decorate(editor), true),
      update(update: ViewUpdate): void {
        if (update.transactions.length > 0 || update.viewportChanged)
          this.decorations = Decoration.set(decorate(update.view), true);
      },
    }),
    { decorations: ({ decorations }) => decorations },
  );
}

/** Keeps the indentation of wrapped lines, and marks the lines that say `// TODO`. */
const indentsAndTasks = decorateVisible(({ state: { doc }, viewport }) => {
  const decorations: Range<Decoration>[] = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { from, text } = doc.line(number);
    const style = `--hanging: ${Math.min(Math.max(text.search(/\S/), 0), 24) + HANGING_INDENT}ch`;
    decorations.push(
      Decoration.line({ attributes: { style }, class: text.includes('// TODO') ? 'task-line' : '' }).range(from),
    );
  }
  return decorations;
});

/** Marks the line that stopped the program, or with `undefined` none. */
export const setProblemLine = StateEffect.define<number | undefined>();

const problemLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }): DecorationSet {
    const effect = effects.find((other) => other.is(setProblemLine));
    if (!effect) return marks.map(changes);
    if (!effect.value) return Decoration.none;
    const { from } = newDoc.line(Math.min(effect.value, newDoc.lines));
    return Decoration.set(Decoration.line({ class: 'problem-line' }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export const lineStyles: Extension = [EditorView.lineWrapping, indentsAndTasks, problemLine];
