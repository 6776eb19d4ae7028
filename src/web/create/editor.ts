import { javascript } from '@codemirror/lang-javascript';
import { forEachDiagnostic, setDiagnosticsEffect } from '@codemirror/lint';
import { type ChangeSpec, EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import type { Problem } from '../../workshop/problem.ts';
import { button, el } from '../page/dom.ts';
import { typescriptSupport } from './language.ts';
import { pictureChips } from './picture-chips.ts';
import { theme } from './theme.ts';

const MAX_LISTED = 20;
const MAX_REMEMBERED = 30;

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
  private left: EditorState[] = [];

  constructor(onEdit: (code: string) => void, signal: AbortSignal) {
    signal.addEventListener('abort', () => this.view.destroy());
    // Tab is left unbound, so that it moves on as it does everywhere else.
    this.extensions = [
      basicSetup,
      javascript({ typescript: true }),
      typescriptSupport(signal),
      theme,
      pictureChips,
      faultyLine,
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

  /** Shows other code, with the undo history that it had when it was left. That is no edit. */
  open(code: string): void {
    if (this.code) this.left = [this.view.state, ...this.left].slice(0, MAX_REMEMBERED);
    const earlier = this.left.find(({ doc }) => doc.toString() === code);
    this.view.setState(earlier ?? EditorState.create({ doc: code, extensions: this.extensions }));
    this.showProblem(undefined);
  }

  change(changes: ChangeSpec): void {
    this.view.dispatch({ changes });
  }

  showProblem(problem: Problem | undefined): void {
    this.problem = problem;
    this.view.dispatch({ effects: markLine.of(problem?.place?.line) });
    this.showList();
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
