// Completion and hover docs, from the type checker.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete';
import { type Extension, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, hoverTooltip, keymap, showTooltip, type Tooltip } from '@codemirror/view';
import type { Remote } from 'comlink';
import type { Description, Suggestion, TypeChecker } from './type-checker.ts';

/** Gives the checker, once it holds this text for the file. */
export type CheckerFor = (text: string) => Promise<Remote<TypeChecker> | undefined>;

const ICONS: Readonly<Record<string, string>> = {
  const: 'constant',
  let: 'variable',
  parameter: 'variable',
  alias: 'variable',
  string: 'text',
};

function render({ signature, docs }: Description): HTMLElement {
  const element = Object.assign(document.createElement('div'), { className: 'type-docs' });
  element.append(Object.assign(document.createElement('code'), { textContent: signature }));
  if (docs) element.append(Object.assign(document.createElement('p'), { textContent: docs }));
  return element;
}

function completionOf(
  checker: Remote<TypeChecker>,
  path: string,
  position: number,
  suggestion: Suggestion,
): Completion {
  const { label, kind, order, source } = suggestion;
  const details = (): ReturnType<typeof checker.detailsOf> => checker.detailsOf(path, position, suggestion);
  const addWithImport = (editor: EditorView, _: Completion, from: number, to: number): void => {
    editor.dispatch(insertCompletionText(editor.state, label, from, to));
    const above = editor.state.sliceDoc(0, from);
    // The learner may type on meanwhile. The import goes in unless what is above the name has changed.
    void details().then(({ edits }) => editor.state.sliceDoc(0, from) === above && editor.dispatch({ changes: edits }));
  };
  return {
    label,
    type: ICONS[kind] ?? kind,
    detail: source,
    boost: 20 - Number.parseInt(order, 10),
    info: async () => render(await details()),
    apply: source ? addWithImport : label,
  };
}

const setDocs = StateEffect.define<Tooltip | null>();
/** The docs that were asked for with the keyboard. They go when the cursor moves. */
const docsAtCursor = StateField.define<Tooltip | null>({
  create: () => null,
  update: (docs, { effects, docChanged, selection }) =>
    effects.find((effect) => effect.is(setDocs))?.value ?? (docChanged || selection ? null : docs),
  provide: (field) => showTooltip.from(field),
});

export function typeHelp(path: string, checkerFor: CheckerFor): Extension {
  const complete = async (context: CompletionContext): Promise<CompletionResult | null> => {
    const word = context.matchBefore(/[\w$]*/);
    const isWanted = context.explicit || context.matchBefore(/(?<![\w.])[A-Za-z_$][\w$]*|(?<!\b\d+)\.[\w$]*|\(['"]/);
    const checker = isWanted && (await checkerFor(context.state.doc.toString()));
    if (!checker || !word || context.aborted) return null;
    const suggestions = await checker.suggestions(path, context.pos);
    return {
      from: word.from,
      options: suggestions.map((one) => completionOf(checker, path, context.pos, one)),
      validFor: /^[\w$]*$/,
    };
  };
  const docsAt = async ({ state }: EditorView, position: number): Promise<Tooltip | null> => {
    const description = await (await checkerFor(state.doc.toString()))?.describe(path, position);
    if (!description) return null;
    return { pos: description.from, end: description.to, above: true, create: () => ({ dom: render(description) }) };
  };
  const showDocs = (editor: EditorView): boolean => {
    const { state } = editor;
    void docsAt(editor, state.selection.main.head).then(
      (docs) => editor.state.doc === state.doc && editor.dispatch({ effects: setDocs.of(docs) }),
    );
    return true;
  };
  return [
    autocompletion({ override: [complete] }),
    hoverTooltip(docsAt),
    docsAtCursor,
    keymap.of([{ key: 'F1', run: showDocs }]),
  ];
}
