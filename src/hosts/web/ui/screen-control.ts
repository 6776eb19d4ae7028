import type { App } from '../app.ts';

let lock: Promise<WakeLockSentinel | undefined> | undefined;

/** Keeps the screen from dimming. The browser drops the lock with a hidden tab, which also pauses the game. */
export function keepAwake(isWanted: boolean): void {
  if (isWanted) {
    // If the browser refuses, as when the battery is low, we do not ask again until play stops and starts.
    lock ??= navigator.wakeLock?.request('screen').catch(() => undefined);
  } else {
    void lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }
}

/** A page may go full screen only from a gesture, so the remembered setting takes hold at the first one. */
export function followFullScreenSetting(app: App): void {
  // An iPhone has none of the Fullscreen API, and a frame may be forbidden to use it.
  if (!document.fullscreenEnabled) return;
  const follow = (): void => {
    if (app.settings.fullScreen === (document.fullscreenElement !== null)) return;
    if (!app.settings.fullScreen) void document.exitFullscreen();
    else if (navigator.userActivation.isActive) document.documentElement.requestFullscreen().catch(() => {});
  };
  for (const gesture of ['click', 'keyup']) addEventListener(gesture, follow);
  app.watchSettings(follow);
  document.addEventListener('fullscreenchange', () => {
    // If the player leaves full screen through the browser, we turn the setting off too.
    if (!document.fullscreenElement && app.settings.fullScreen) app.changeSettings({ fullScreen: false });
  });
}
