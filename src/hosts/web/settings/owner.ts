import type { Settings } from '../../../storage/formats/settings.ts';

/** What the settings dialog needs of the app that opens it. */
export interface SettingsOwner {
  readonly settings: Settings;
  /** Sees each gamepad press first, and returns true to keep it. */
  interceptGamepad: ((code: string) => boolean) | undefined;
  changeSettings(changes: Partial<Settings>): Promise<void>;
  /** Calls back now, and whenever the settings change. */
  watchSettings(listener: (settings: Settings) => void, signal?: AbortSignal): void;
}
