import { CREATE_CACHE, keepCreateOffline } from './create-cache.ts';

/** Keeps the site for offline use, and holds a new build back until the player asks for it. */
export class Updates {
  /** A new build is waiting, or another tab has already switched to it. */
  isReady = false;
  /** This page's own files may be gone from the cache, so the next page must be loaded afresh. */
  isOutdated = false;
  private registration: ServiceWorkerRegistration | undefined;
  private wasAsked = false;

  async start(): Promise<void> {
    const { serviceWorker } = navigator;
    let isControlled = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      if (this.wasAsked) location.reload();
      // The first worker takes charge of the page that installed it, and that is no update.
      else if (isControlled) this.isReady = this.isOutdated = true;
      isControlled = true;
    });
    const registration = await serviceWorker.register('./sw.js');
    const look = (): void => {
      if (registration.waiting && serviceWorker.controller) this.isReady = true;
    };
    const watch = (): void => registration.installing?.addEventListener('statechange', look);
    this.registration = registration;
    registration.addEventListener('updatefound', watch);
    watch();
    look();
    // A new build has new files for Create too.
    if (await caches.has(CREATE_CACHE)) await keepCreateOffline();
  }

  /** Asks the server for a new build. Offline, there is simply none. */
  check(): void {
    this.registration?.update().catch(() => {});
  }

  apply(): void {
    const waiting = this.registration?.waiting;
    this.wasAsked = true;
    if (waiting) waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }
}
