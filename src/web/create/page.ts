import { InputError, quote } from '../../core/errors.ts';
import { slugOf } from '../../core/wording.ts';
import { GAME_FILE, type SharedGame } from '../../formats/draft.ts';
import { checkSize, naming } from '../../formats/reading.ts';
import type { Program } from '../../workshop/problem.ts';
import type { Starter } from '../../workshop/tutorial.ts';
import { GAME_LINK_PREFIX } from '../address.ts';
import type { App, Page } from '../app.ts';
import { keepCreateOffline } from '../create-cache.ts';
import { button, el, setText } from '../page/dom.ts';
import { download } from '../page/download.ts';
import { filePicker } from '../page/file-picker.ts';
import { dismiss, notify, reporting } from '../page/notices.ts';
import { pixelText } from '../page/pixels.ts';
import { shareLink } from '../page/share.ts';
import { homeLink } from '../page/toolbar.ts';
import { onChange } from '../storage/tabs.ts';
import { Chooser } from './chooser.ts';
import { Desk } from './desk.ts';
import { Editor } from './editor.ts';
import { importPicture, pictureAddress } from './pictures.ts';
import { Runner } from './runner.ts';
import { EXAMPLES, TUTORIAL } from './starters.ts';
import './create.css';

const CODE_FILE = /\.([jt]s|txt)$/i;
const STARTERS = [...TUTORIAL, ...EXAMPLES];
const FIRST_STARTER = 3;

/** What the page's place in the history holds: a game to remix, or what was open before a reload. */
type Arrival = { remix?: SharedGame; draft?: string; starter?: number } | null;

class CreatePage implements Page {
  readonly title = 'Create · Tickcade';
  readonly element: HTMLElement;
  readonly controls: Page['controls'];
  readonly desk: Desk;
  private readonly editor: Editor;
  private readonly runner: Runner;
  private readonly chooser: Chooser;
  private readonly name = el('input', { class: 'link name', 'aria-label': 'Name', maxlength: '64' });
  private readonly saved = el('span', { class: 'saved' });
  private readonly link = el('input', { class: 'link', 'aria-label': 'Link', readonly: true, hidden: true });
  private readonly deleteButton = button({ class: 'plain' }, () => this.deleteDraft(), 'Delete');

  constructor(
    private readonly app: App,
    private readonly signal: AbortSignal,
  ) {
    this.desk = new Desk(app.library, () => this.showDesk());
    this.editor = new Editor((code) => this.edit(code), signal);
    this.runner = new Runner(app, (problem) => this.editor.showProblem(problem), signal);
    this.chooser = new Chooser(this.desk, (chosen) => this.open(chosen));
    this.name.addEventListener('input', () => this.desk.rename(this.name.value));
    this.name.addEventListener('change', () => {
      this.name.value = this.desk.open.name;
    });
    const { cabinet, tools } = this.runner.studio;
    const action = (label: string, work: () => unknown): HTMLElement =>
      button({ class: 'plain' }, () => void reporting(work), label);
    const bar = el(
      'header',
      { class: 'bar' },
      homeLink(),
      el('h1', {}, pixelText('Create')),
      this.chooser.element,
      this.name,
      this.saved,
      el(
        'div',
        { class: 'actions' },
        action('Copy', () => this.open(this.desk.add(this.desk.open))),
        this.deleteButton,
        filePicker('Add picture', '.png,.pic', (file) => this.takeFiles([file])),
        filePicker('Open', '.ts,.js', (file) => this.takeFiles([file])),
        action('Download', () => download('game.ts', this.editor.code)),
        action('Export', () => this.export()),
        button({ class: 'plain bright' }, () => void reporting(() => this.share()), 'Share link'),
      ),
      this.link,
    );
    this.controls = cabinet.controls;
    this.element = el(
      'main',
      { class: 'studio create' },
      bar,
      this.editor.element,
      el('div', { class: 'side' }, cabinet.element, tools),
    );
  }

  start(): void {
    const { desk } = this;
    const { remix, draft, starter }: NonNullable<Arrival> = history.state ?? {};
    const before = desk.drafts.find(({ id }) => id === draft) ?? STARTERS[starter ?? -1];
    this.runner.studio.cabinet.start();
    this.open(remix ? desk.add(remix) : (before ?? this.fallback));
    const follow = async (): Promise<void> =>
      (await desk.reload()) ? this.open(desk.open) : this.showDesk();
    onChange('drafts', follow, this.signal);
    addEventListener('beforeunload', (event) => desk.isStored || event.preventDefault(), {
      signal: this.signal,
    });
    void keepCreateOffline();
  }

  /** Code comes first, since pictures dropped with it are meant for it. */
  async takeFiles(files: File[]): Promise<void> {
    const isCode = ({ name }: File): number => Number(CODE_FILE.test(name));
    for (const file of files.toSorted((a, b) => isCode(b) - isCode(a))) {
      if (/\.json$/i.test(file.name)) await (await import('../files.ts')).openFile(this.app, file);
      else if (
        !(await reporting(() =>
          naming(`${quote(file.name)} cannot be used.`, () =>
            isCode(file) ? this.openCode(file) : this.addPicture(file),
          ),
        ))
      )
        return;
    }
  }

  private get fallback(): Starter {
    return this.desk.drafts[0] ?? STARTERS[FIRST_STARTER] ?? this.desk.open;
  }

  private open(chosen: Starter): void {
    this.desk.open = chosen;
    this.name.value = chosen.name;
    this.link.hidden = true;
    this.editor.open(chosen.code);
    void this.runner.run(this.editor.code, true);
    this.showDesk();
  }

  private edit(code: string): void {
    this.desk.edit(code);
    this.link.hidden = true;
    dismiss('problem');
    this.runner.runSoon(code);
    this.showDesk();
  }

  private showDesk(): void {
    if (this.signal.aborted) return;
    const { draft, open, isStored } = this.desk;
    const arrival: Arrival = draft ? { draft: draft.id } : { starter: STARTERS.indexOf(open) };
    if (JSON.stringify(arrival) !== JSON.stringify(history.state)) history.replaceState(arrival, '');
    if (document.activeElement !== this.name) this.name.value = open.name;
    this.chooser.update();
    this.deleteButton.disabled = !draft;
    setText(this.saved, draft ? (isStored ? 'Saved' : 'Not saved: download it') : 'Type to start a draft');
  }

  private deleteDraft(): void {
    const { desk } = this;
    const { draft } = desk;
    if (!draft || !confirm(`Delete ${quote(draft.name)}?`)) return;
    desk.remove(draft);
    this.open(this.fallback);
  }

  private async openCode(file: File): Promise<void> {
    checkSize(file.size, GAME_FILE);
    const code = (await file.text()).replace(/\r\n?/g, '\n');
    if (code.trim() === '') throw new InputError('It is empty.');
    if (code.includes('\0'))
      throw new InputError('It is not text in UTF-8. Save it as that, and open it again.');
    const name = /\btitle:\s*(['"`])(.+?)\1/.exec(code)?.[2] ?? file.name.replace(CODE_FILE, '');
    this.open(this.desk.add({ name, code }));
  }

  private async addPicture(file: File): Promise<void> {
    const address = await pictureAddress(file);
    const { code } = this.editor;
    await naming('With it, the game would be too large.', () =>
      checkSize(code.length + address.length, GAME_FILE),
    );
    const { variable, change } = importPicture(code, file.name, address);
    this.editor.change(change);
    notify('done', `Added ${quote(file.name)}. Draw it with screen.drawSprite(${variable}, x, y).`);
  }

  private async workingProgram(): Promise<Program> {
    const program = await this.runner.working();
    if (program) return program;
    throw new InputError(
      'The game does not run yet. Mend the problem under the code first; Download works at any time.',
    );
  }

  private async share(): Promise<void> {
    await this.workingProgram();
    const { code } = this.editor;
    await naming('This game cannot be shared as a link.', () =>
      checkSize(JSON.stringify(code).length + 1000, GAME_FILE),
    );
    const shared: SharedGame = { format: 'tickcade-game', version: 1, name: this.runner.studio.title, code };
    await shareLink(
      GAME_LINK_PREFIX,
      shared,
      this.link,
      'This game is too large for a link. Use smaller pictures, or Export.',
    );
  }

  private async export(): Promise<void> {
    const [program, { exportedPage }] = await Promise.all([this.workingProgram(), import('./export.ts')]);
    const { title } = this.runner.studio;
    download(`${slugOf(title)}.html`, exportedPage(title, program));
  }
}

/** An editor beside the running device. */
export async function createPage(app: App, signal: AbortSignal): Promise<Page> {
  const page = new CreatePage(app, signal);
  await page.desk.reload();
  return page;
}
