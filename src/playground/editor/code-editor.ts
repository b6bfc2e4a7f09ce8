import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintKeymap, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { Annotation, Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { nextTask } from '../../browser/slices.ts';
import { lineStyles, setProblemLine } from './line-styles.ts';

export interface OpenFile {
  readonly path: string;
  readonly text: string;
  readonly isReadOnly: boolean;
}

export interface EditorOptions {
  onEdit(path: string, text: string): void;
  /** Whether the project has room for this many more characters. It is asked only of a large paste. */
  hasRoomFor(characters: number): boolean;
  /** More for one file, such as its completions. */
  extensionsFor(path: string): Extension;
}

const LARGE_PASTE = 10_000;

/** Marks a change that the learner did not type. */
const fromOutside = Annotation.define<boolean>();
const wording = new Compartment();

/**
 * Dictation and some on-screen keyboards insert several lines at once. When the browser does that itself in a file that
 * is scrolled, CodeMirror reads the page back wrongly, and loses a line break far above the cursor.
 */
const insertLines = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, editor): boolean {
    if (inputType !== 'insertText' || !data || !/[\r\n]/.test(data) || editor.state.readOnly) return false;
    editor.dispatch(editor.state.replaceSelection(data), { scrollIntoView: true, userEvent: 'input.type' });
    return true;
  },
});

const BASICS: Extension = [
  insertLines,
  lineNumbers(),
  highlightSpecialChars(),
  highlightActiveLine(),
  history(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  javascript({ typescript: true }),
  syntaxHighlighting(classHighlighter),
  lineStyles,
  EditorView.darkTheme.of(true),
  // Ctrl+Enter is the page's: it plays or checks.
  keymap.of([
    { key: 'Mod-Enter', run: () => true },
    { key: 'Tab', run: acceptCompletion },
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...searchKeymap,
    ...historyKeymap,
    ...lintKeymap,
    indentWithTab,
  ]),
];

/** The smallest change that turns one text into another, so that the cursor and the scroll position stay. */
function changeBetween(old: string, text: string): { from: number; to: number; insert: string } {
  const shortest = Math.min(old.length, text.length);
  let [from, end] = [0, 0];
  while (from < shortest && old[from] === text[from]) from++;
  while (end < shortest - from && old.at(-1 - end) === text.at(-1 - end)) end++;
  return { from, to: old.length - end, insert: text.slice(from, text.length - end) };
}

/** CodeMirror, with an undo history, a cursor and a scroll position for each file. */
export class CodeEditor {
  readonly view: EditorView;
  private readonly options: EditorOptions;
  private readonly closed = new Map<string, { state: EditorState; scroll: ReturnType<EditorView['scrollSnapshot']> }>();
  private path: string | undefined;
  private words: Extension = [];

  private constructor(options: EditorOptions) {
    this.options = options;
    this.view = new EditorView();
  }

  /** Put its `view.dom` in the page. Each step is slow the first time, so each has a task to itself. */
  static async open(file: OpenFile, options: EditorOptions): Promise<CodeEditor> {
    await nextTask();
    const editor = new CodeEditor(options);
    await nextTask();
    const state = editor.newState(file);
    await nextTask();
    editor.view.setState(state);
    editor.path = file.path;
    await nextTask();
    return editor;
  }

  /** Shows a file. If its text has been changed from outside, that change can be undone like any other. */
  show({ path, text, isReadOnly }: OpenFile): void {
    const { view } = this;
    if (path !== this.path) {
      if (this.path) this.closed.set(this.path, { state: view.state, scroll: view.scrollSnapshot() });
      const before = this.closed.get(path);
      this.path = path;
      view.setState(before?.state ?? this.newState({ path, text, isReadOnly }));
      view.dispatch({ effects: [before?.scroll ?? EditorView.scrollIntoView(0), wording.reconfigure(this.words)] });
    }
    const old = view.state.doc.toString();
    if (old !== text)
      view.dispatch({
        changes: changeBetween(old, text),
        annotations: [fromOutside.of(true), isolateHistory.of('full')],
      });
  }

  /** `label` is for screen readers. `phrases` are CodeMirror's own words, such as those of its search panel. */
  setWords(label: string, phrases: Readonly<Record<string, string>>): void {
    this.words = [
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorState.phrases.of(phrases),
    ];
    this.view.dispatch({ effects: wording.reconfigure(this.words) });
  }

  /** Puts the cursor at the end of a line, in the middle of the editor. */
  goTo(line: number): void {
    const { doc } = this.view.state;
    const { to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
    this.view.dispatch({ selection: { anchor: to }, effects: EditorView.scrollIntoView(to, { y: 'center' }) });
  }

  markProblem(line: number | undefined): void {
    this.view.dispatch({ effects: setProblemLine.of(line) });
  }

  underline(diagnostics: readonly Diagnostic[]): void {
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  private newState({ path, text, isReadOnly }: OpenFile): EditorState {
    const onUpdate = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.every((change) => change.annotation(fromOutside)))
        this.options.onEdit(path, state.doc.toString());
    });
    const ifRoom = EditorState.changeFilter.of((change) => {
      const added = change.newDoc.length - change.startState.doc.length;
      return added < LARGE_PASTE || change.annotation(fromOutside) || this.options.hasRoomFor(added);
    });
    const extensions = [
      ifRoom,
      this.options.extensionsFor(path),
      BASICS,
      wording.of([]),
      EditorState.readOnly.of(isReadOnly),
      onUpdate,
    ];
    return EditorState.create({ doc: text, extensions });
  }
}
