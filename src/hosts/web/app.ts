import type { Preferences } from '../../console/host-interface.ts';
import { DIRECTIONS } from '../../engine/input.ts';
import { type KeyNames, STANDARD_KEY_NAMES } from '../../engine/key-names.ts';
import { DEFAULT_SETTINGS, type Settings, SettingsSchema } from '../../storage/formats/settings.ts';
import { isWorthKeeping, KEYS } from '../../storage/keys.ts';
import { RecordStore } from '../../storage/record-store.ts';
import { BrowserDatabase } from './browser-database.ts';
import { pageLayout } from './device/page-layout.ts';
import { controlFor, keyNamesOf } from './input/bindings.ts';
import { ignoreDoubleTaps, isDoublePress } from './input/double-presses.ts';
import { steerFocus } from './input/focus.ts';
import { listenToGamepads } from './input/gamepads.ts';
import type { ControlTarget } from './input/keyboard.ts';
import { clickWithSecondFinger } from './input/second-finger.ts';
import { Persistence } from './persistence.ts';
import type { SettingsOwner } from './settings/owner.ts';
import { wakeSoundAtGestures } from './sound/audio-context.ts';
import { isDialogOpen } from './ui/dialog.ts';
import { notify } from './ui/notices.ts';

const STORAGE_WARNING =
  "This browser's storage is blocked or full. You can go on, but what it would keep lasts only until you leave.";

export interface Page {
  title: string;
  element: HTMLElement;
  /** Runs once the element is in the document. */
  start?(): void;
  /** Takes the gamepad, which otherwise moves the page's focus. */
  readonly controls?: ControlTarget;
  /** Called when the player can no longer play, as when Settings opens or a gamepad is unplugged. */
  interrupt?(): void;
  /** A game is running, paused or just over, so an update must not be offered now. */
  readonly isBusy?: boolean;
  /** Takes the files dropped on the page, which are otherwise opened as replays or backups. */
  takeFiles?(files: File[]): Promise<void>;
  /** Rows that Settings has only on this page. */
  ownSettings?(): HTMLElement[];
}

/** What lasts for a whole visit, from page to page. */
export class App implements SettingsOwner {
  readonly records: RecordStore;
  readonly persistence = new Persistence();
  readonly settingsLoaded: Promise<void>;
  /** The games whose intro has been shown. */
  readonly introduced = new Set<string>();
  settings: Settings = DEFAULT_SETTINGS;
  private keys: KeyNames = STANDARD_KEY_NAMES;
  page: Pick<Page, 'controls' | 'interrupt' | 'isBusy' | 'takeFiles' | 'ownSettings'> | undefined;
  interceptGamepad: ((code: string) => boolean) | undefined;
  private settingsWrites = 0;
  private readonly changes = new EventTarget();
  private readonly systemMotion = matchMedia('(prefers-reduced-motion: reduce)');

  constructor(
    database: string,
    /** Goes to another page of the site. An exported game has none. */
    readonly go: (address: string, data?: unknown) => void = () => {},
  ) {
    this.records = new RecordStore(new BrowserDatabase(database), {
      onFirstFailure: () => notify('storage', STORAGE_WARNING),
      onStored: (keys) => keys.some(isWorthKeeping) && void this.persistence.request(),
    });
    this.settingsLoaded = this.loadSettings();
    this.records.watch((keys) => keys.includes(KEYS.settings) && void this.loadSettings());
    wakeSoundAtGestures();
    ignoreDoubleTaps();
    clickWithSecondFinger();
    listenToGamepads({
      press: (code, source, player) => this.onGamepad(code, source, player),
      release: (source) => this.page?.controls?.release(source),
      unplugged: () => this.page?.interrupt?.(),
    });
  }

  /** Motion that is only decoration should be left out. */
  get calm(): boolean {
    return this.settings.motion === 'system' ? this.systemMotion.matches : this.settings.motion === 'reduced';
  }

  get preferences(): Preferences {
    return {
      speed: this.settings.speed,
      calm: this.calm,
      keys: this.keys,
      isUpright: pageLayout() === 'upright',
    };
  }

  /** Waits for the stored settings, so that an early change does not put the standard ones in their place. */
  async changeSettings(changes: Partial<Settings>): Promise<void> {
    await this.settingsLoaded;
    this.settingsWrites++;
    this.apply({ ...this.settings, ...changes, changedAt: Date.now() });
    void this.records.put(KEYS.settings, this.settings);
  }

  watchSettings(listener: (settings: Settings) => void, signal?: AbortSignal): void {
    listener(this.settings);
    this.changes.addEventListener('change', () => listener(this.settings), { signal });
  }

  async openSettings(): Promise<void> {
    this.page?.interrupt?.();
    const { openSettings } = await import('./settings/dialog.ts');
    if (!isDialogOpen()) await openSettings(this, this.page?.ownSettings?.() ?? []);
  }

  private async loadSettings(): Promise<void> {
    const { settingsWrites } = this;
    const stored = await this.records.read(KEYS.settings, SettingsSchema);
    // A change made here meanwhile is newer than what was read.
    if (stored && settingsWrites === this.settingsWrites) this.apply(stored);
  }

  private apply(settings: Settings): void {
    this.settings = settings;
    this.keys = keyNamesOf(settings.bindings);
    this.changes.dispatchEvent(new Event('change'));
  }

  private onGamepad(code: string, source: string, player: number): void {
    if (this.interceptGamepad?.(code)) return;
    const target = isDialogOpen() ? undefined : this.page?.controls;
    const bound = target ? target.controlFor(code) : controlFor(this.settings.bindings, 'touchscreen', code);
    const control = DIRECTIONS.find((direction) => direction === code) ?? bound;
    if (control === undefined || isDoublePress(control, source)) return;
    if (target) target.press(control, source, player);
    else if (control === 'settings') void this.openSettings();
    else steerFocus(control);
  }
}
