import { historyField } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { forEachDiagnostic, setDiagnosticsEffect } from '@codemirror/lint';
import { type ChangeSpec, EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import type { Problem } from '../../../authoring/problem.ts';
import { byteLength } from '../../../common/text.ts';
import { GAME_FILE } from '../../../storage/formats/draft.ts';
import { button, el } from '../ui/dom.ts';
import { notify } from '../ui/notices.ts';
import { assetChips } from './asset-chips.ts';
import { typescriptSupport } from './language.ts';
import { theme } from './theme.ts';

const MAX_LISTED = 20;
const WITH_HISTORY = { history: historyField };

/** The text and undo history of each draft that has been left in this visit, by id. */
const leftDrafts = new Map<string, unknown>();

/** Refuses an edit after which the game could not be opened from a file again. */
const sizeLimit = EditorState.changeFilter.of(({ newDoc, startState }) => {
  const { maxBytes } = GAME_FILE;
  // No character takes more than three bytes for each place in a string.
  const fits =
    3 * newDoc.length <= maxBytes ||
    newDoc.length <= startState.doc.length ||
    byteLength(newDoc.toString()) <= maxBytes;
  if (!fits)
    notify('problem', `That would make the game larger than ${maxBytes / 2 ** 20} MB, which is the limit.`);
  return fits;
});

const markLine = StateEffect.define<number | undefined>();

/** The line at which the game fails to compile or run. */
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(markLine));
    if (!effect) return marks.map(changes);
    const line: number | undefined = effect.value;
    if (line === undefined || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'faulty' }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The code, and under it a list of what is wrong with it. */
export class Editor {
  /** The draft whose code is shown, if it is one. */
  draftId: string | undefined;
  private readonly view = new EditorView();
  private readonly list = el('div', {
    class: 'errors',
    role: 'group',
    'aria-label': 'Problems',
    'aria-live': 'polite',
  });
  readonly element = el('section', { class: 'editor', 'aria-label': 'Editor' }, this.view.dom, this.list);
  private readonly extensions: Extension;
  private problem: Problem | undefined;
  private listed = '';

  constructor(onEdit: (code: string) => void, signal: AbortSignal) {
    signal.addEventListener('abort', () => {
      this.leave();
      this.view.destroy();
    });
    // Tab is left unbound, so that it moves on as it does everywhere else.
    this.extensions = [
      basicSetup,
      javascript({ typescript: true }),
      typescriptSupport(signal),
      theme,
      assetChips,
      faultyLine,
      sizeLimit,
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ 'aria-label': 'Code', tabindex: '0' }),
      // The page takes dropped files. CodeMirror would paste them as text.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) onEdit(this.code);
        if (transactions.some(({ effects }) => effects.some((effect) => effect.is(setDiagnosticsEffect))))
          this.showList();
      }),
    ];
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Shows other code, with the undo history that its draft had when it was left. That is no edit. */
  open(code: string, draftId?: string): void {
    this.leave();
    this.draftId = draftId;
    const { extensions } = this;
    const left = leftDrafts.get(draftId ?? '');
    let state = left
      ? EditorState.fromJSON(left, { extensions }, WITH_HISTORY)
      : EditorState.create({ doc: code, extensions });
    // What another tab has changed meanwhile can be undone too.
    if (left && state.doc.toString() !== code)
      state = state.update({ changes: { from: 0, to: state.doc.length, insert: code } }).state;
    this.view.setState(state);
    this.showProblem(undefined);
  }

  /** False if the game would have become too large. */
  change(changes: ChangeSpec): boolean {
    const transaction = this.view.state.update({ changes });
    this.view.dispatch(transaction);
    return transaction.docChanged;
  }

  showProblem(problem: Problem | undefined): void {
    this.problem = problem;
    this.view.dispatch({ effects: markLine.of(problem?.place?.line) });
    this.showList();
  }

  private leave(): void {
    if (this.draftId) leftDrafts.set(this.draftId, this.view.state.toJSON(WITH_HISTORY));
  }

  private showList(): void {
    const { problem, view } = this;
    const rows = problem ? [{ line: problem.place?.line, message: problem.message }] : [];
    forEachDiagnostic(view.state, ({ message }, from) =>
      rows.push({ line: view.state.doc.lineAt(from).number, message }),
    );
    rows.splice(MAX_LISTED);
    if (JSON.stringify(rows) === this.listed) return;
    this.listed = JSON.stringify(rows);
    this.list.replaceChildren(
      ...rows.map(({ line, message }) =>
        button({}, () => this.goTo(line), line !== undefined && el('b', {}, `Line ${line}: `), message),
      ),
    );
  }

  private goTo(line = 1): void {
    const { doc } = this.view.state;
    this.view.dispatch({
      selection: { anchor: doc.line(Math.min(line, doc.lines)).to },
      scrollIntoView: true,
    });
    this.view.focus();
  }
}
