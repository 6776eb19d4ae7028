import type { Program } from '../../../authoring/problem.ts';
import type { Starter } from '../../../authoring/tutorial.ts';
import { at } from '../../../common/arithmetic.ts';
import { InputError, quote } from '../../../common/errors.ts';
import { byteLength } from '../../../common/text.ts';
import { slugOf } from '../../../common/wording.ts';
import { DraftStore, type SaveState } from '../../../storage/draft-store.ts';
import { type Draft, GAME_FILE, GAME_LINK, type SharedGame } from '../../../storage/formats/draft.ts';
import { checkSize, withErrorPrefix } from '../../../storage/formats/reading.ts';
import type { App, Page } from '../app.ts';
import { keepCreateOffline } from '../caches.ts';
import { pageData, setPageData } from '../page-history.ts';
import { GAME_LINK_PREFIX } from '../routes/address.ts';
import { button, el, setText } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import { filePicker } from '../ui/file-picker.ts';
import { KeepAdvice } from '../ui/keep-advice.ts';
import { dismiss, notify, withErrorNotice } from '../ui/notices.ts';
import { pixelText } from '../ui/pixels.ts';
import { readText } from '../ui/read-file.ts';
import { shareLink } from '../ui/share.ts';
import { homeLink } from '../ui/toolbar.ts';
import { DraftList } from './draft-list.ts';
import { Editor } from './editor.ts';
import { LivePreview } from './live-preview.ts';
import { OpenCode } from './open-code.ts';
import { EXAMPLES, TUTORIAL } from './starters.ts';
import './create.css';

const CODE_FILE = /\.([jt]s|txt)$/i;
const STARTERS = [...TUTORIAL, ...EXAMPLES];
const FIRST_STARTER = 3;
const SAVE_WORDS: Record<SaveState, string> = {
  saved: 'Saved',
  saving: 'Saving',
  failed: 'Not saved: download it',
};

/** What the page's place in the history holds: a game to remix, or what was open before a reload. */
type Arrival = { remix?: SharedGame; draft?: string; starter?: number };

class CreatePage implements Page {
  readonly title = 'Create · Tickcade';
  readonly element: HTMLElement;
  readonly controls: Page['controls'];
  private readonly code: OpenCode;
  private readonly advice: KeepAdvice;
  private readonly editor: Editor;
  private readonly preview: LivePreview;
  private readonly draftList: DraftList;
  private readonly name = el('input', { class: 'link name', 'aria-label': 'Name', maxlength: '64' });
  private readonly saved = el('span', { class: 'saved' });
  private readonly link = el('input', { class: 'link', 'aria-label': 'Link', readonly: true, hidden: true });
  private readonly deleteButton = button({ class: 'plain' }, () => this.deleteDraft(), 'Delete');

  constructor(
    private readonly app: App,
    private readonly drafts: DraftStore,
    private readonly signal: AbortSignal,
  ) {
    this.code = new OpenCode(drafts);
    this.advice = new KeepAdvice(app.persistence, 'This browser may delete it. Download a copy');
    this.editor = new Editor((code) => this.edit(code), signal);
    this.preview = new LivePreview(app, (problem) => this.editor.showProblem(problem), signal);
    this.draftList = new DraftList(drafts, (chosen) => this.open(chosen));
    this.name.addEventListener('input', () => {
      this.code.rename(this.name.value);
      this.showDrafts();
    });
    this.name.addEventListener('change', () => {
      this.name.value = this.code.current.name;
    });
    const { view, tools } = this.preview.panel;
    const action = (label: string, work: () => unknown): HTMLElement =>
      button({ class: 'plain' }, () => void withErrorNotice(work), label);
    const bar = el(
      'header',
      { class: 'bar' },
      homeLink(),
      el('h1', {}, pixelText('Create')),
      this.draftList.element,
      this.name,
      el('div', { class: 'storage' }, this.saved, this.advice.element),
      el(
        'div',
        { class: 'actions' },
        action('Copy', () => this.open(drafts.add(this.code.current))),
        this.deleteButton,
        filePicker('Add file', (file) => this.takeFiles([file])),
        filePicker('Open', (file) => this.takeFiles([file])),
        action('Download', () => download('game.ts', this.editor.code)),
        action('Export', () => this.export()),
        button({ class: 'plain bright' }, () => void withErrorNotice(() => this.share()), 'Share link'),
      ),
      this.link,
    );
    this.controls = view.controls;
    this.element = el(
      'main',
      { class: 'with-tools create' },
      bar,
      this.editor.element,
      el('div', { class: 'side' }, view.element, tools),
    );
  }

  start(): void {
    const { drafts } = this;
    const { remix, draft = '', starter = -1 } = (pageData() ?? {}) as Arrival;
    this.preview.panel.view.start();
    drafts.listener = {
      onChange: () => this.followStorage(),
      onSplit: (id, copy) => this.followSplit(id, copy),
    };
    drafts.retry();
    this.open(remix ? drafts.add(remix) : (drafts.get(draft) ?? STARTERS[starter] ?? this.fallback));
    void keepCreateOffline();
  }

  /** Code comes first, since pictures and sounds dropped with it are meant for it. */
  async takeFiles(files: File[]): Promise<void> {
    const isCode = ({ name }: File): number => Number(CODE_FILE.test(name));
    for (const file of files.toSorted((a, b) => isCode(b) - isCode(a))) {
      if (/\.json$/i.test(file.name)) await (await import('../files.ts')).openFile(this.app, file);
      else if (
        !(await withErrorNotice(() =>
          withErrorPrefix(`${quote(file.name)} cannot be used.`, () =>
            isCode(file)
              ? this.openCode(file)
              : import('./assets.ts').then(({ addAsset }) => addAsset(this.editor, file)),
          ),
        ))
      )
        return;
    }
  }

  private get fallback(): Starter {
    return this.drafts.all[0] ?? at(STARTERS, FIRST_STARTER);
  }

  private open(chosen: Starter): void {
    this.code.current = chosen;
    this.name.value = chosen.name;
    this.link.hidden = true;
    this.editor.open(chosen.code, this.code.draft?.id);
    void this.preview.run(this.editor.code, true);
    this.showDrafts();
  }

  private edit(code: string): void {
    this.code.edit(code);
    this.link.hidden = true;
    dismiss('problem');
    this.preview.runSoon(code);
    this.showDrafts();
  }

  private followStorage(): void {
    if (this.signal.aborted) return;
    if (this.code.catchUp()) this.open(this.code.current);
    else this.showDrafts();
  }

  private followSplit(id: string, copy: Draft): void {
    if (this.code.draft?.id === id) this.code.current = copy;
    notify(
      'question',
      `Another tab changed this draft too. Both are kept: this tab's is now called ${quote(copy.name)}.`,
    );
  }

  private showDrafts(): void {
    const { draft, current } = this.code;
    const arrival: Arrival = draft ? { draft: draft.id } : { starter: STARTERS.indexOf(current) };
    if (JSON.stringify(arrival) !== JSON.stringify(pageData())) setPageData(arrival);
    if (document.activeElement !== this.name) this.name.value = current.name;
    this.editor.draftId = draft?.id;
    this.draftList.update(current);
    this.deleteButton.disabled = !draft;
    const state = draft && this.drafts.stateOf(draft.id);
    const unsaved = this.drafts.all.filter(
      ({ id }) => id !== draft?.id && this.drafts.stateOf(id) === 'failed',
    );
    const others =
      unsaved.length > 0 ? `. Not saved: ${unsaved.map(({ name }) => quote(name)).join(', ')}` : '';
    setText(this.saved, (state ? SAVE_WORDS[state] : 'Type to start a draft') + others);
    if (state !== 'saving') void this.advice.update(state === 'saved');
  }

  private deleteDraft(): void {
    const { draft } = this.code;
    if (!draft || !confirm(`Delete ${quote(draft.name)}?`)) return;
    this.drafts.remove(draft.id);
    this.open(this.fallback);
  }

  private async openCode(file: File): Promise<void> {
    const code = (await readText(file, GAME_FILE)).replace(/\r\n?/g, '\n');
    if (code.trim() === '') throw new InputError('It is empty.');
    if (code.includes('\0'))
      throw new InputError('It is not text in UTF-8. Save it as that, and open it again.');
    const name = /\btitle:\s*(['"`])(.+?)\1/.exec(code)?.[2] ?? file.name.replace(CODE_FILE, '');
    this.open(this.drafts.add({ name, code }));
  }

  private async workingProgram(): Promise<Program> {
    const program = await this.preview.working();
    if (program) return program;
    throw new InputError(
      'The game does not run yet. Mend the problem under the code first; Download works at any time.',
    );
  }

  private async sharedGame(): Promise<SharedGame> {
    await this.workingProgram();
    const { code } = this.editor;
    await withErrorPrefix('This game cannot be shared as a link.', () =>
      checkSize(byteLength(JSON.stringify(code)) + 1000, GAME_LINK),
    );
    return { format: 'tickcade-game', version: 1, name: this.preview.panel.title, code };
  }

  private share(): Promise<void> {
    return shareLink(
      GAME_LINK_PREFIX,
      this.sharedGame(),
      this.link,
      'This game is too large for a link. Use smaller pictures and sounds, or Export.',
    );
  }

  private async export(): Promise<void> {
    const [program, { exportedPage }] = await Promise.all([this.workingProgram(), import('./export.ts')]);
    const { title } = this.preview.panel;
    download(`${slugOf(title)}.html`, exportedPage(title, program, this.code.draft?.id));
  }
}

/** It lasts for the whole visit, so that a draft that storage has refused is still there after a look at another page. */
let visitDrafts: Promise<DraftStore> | undefined;

async function openDrafts(app: App): Promise<DraftStore> {
  const drafts = await DraftStore.open(app.records);
  addEventListener('beforeunload', (event) => {
    if (drafts.all.some(({ id }) => drafts.stateOf(id) !== 'saved')) event.preventDefault();
  });
  return drafts;
}

/** An editor beside the running device. */
export async function createPage(app: App, signal: AbortSignal): Promise<Page> {
  visitDrafts ??= openDrafts(app);
  const drafts = await visitDrafts;
  signal.throwIfAborted();
  return new CreatePage(app, drafts, signal);
}
