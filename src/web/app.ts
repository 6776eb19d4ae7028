import { DEFAULT_SETTINGS, type Settings } from '../formats/settings.ts';
import { Speaker } from './device/speaker.ts';
import { notify } from './page/notices.ts';
import { KEYS, Library } from './storage/library.ts';
import { browserStore, Shelf } from './storage/shelf.ts';

const STORAGE_WARNING =
  "This browser's storage is blocked or full. You can play, but scores and games last only until you leave.";

/** What lasts for a whole visit, from page to page. */
export class App {
  readonly library = new Library(new Shelf(browserStore(), () => notify('storage', STORAGE_WARNING)));
  readonly speaker = new Speaker();
  /** The games whose intro has been shown. */
  readonly introduced = new Set<string>();
  settings: Settings = DEFAULT_SETTINGS;
  private readonly changes = new EventTarget();

  constructor(
    /** Goes to an address of this site without a reload. `data` is a replay to watch there. */
    readonly go: (address: string, data?: unknown) => void,
  ) {}

  async loadSettings(): Promise<void> {
    this.apply(await this.library.settings());
  }

  changeSettings(changes: Partial<Settings>): void {
    this.apply({ ...this.settings, ...changes, changedAt: Date.now() });
    void this.library.write(new Map([[KEYS.settings, this.settings]]));
  }

  /** Calls back now, and whenever the settings change. */
  watchSettings(listener: (settings: Settings) => void, signal: AbortSignal): void {
    listener(this.settings);
    this.changes.addEventListener('change', () => listener(this.settings), { signal });
  }

  private apply(settings: Settings): void {
    this.settings = settings;
    this.speaker.volume = settings.muted ? 0 : 1;
    this.changes.dispatchEvent(new Event('change'));
  }
}

export interface Page {
  title: string;
  element: HTMLElement;
  /** Runs once the element is in the document. */
  start?(): void;
}
