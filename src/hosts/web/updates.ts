import {
  CREATE_CACHE,
  dropEarlierBuilds,
  keepCreateOffline,
  keepEarlierBuild,
  markBuildInUse,
} from './caches.ts';

/** Keeps the site for offline use, and holds a new build back until the player asks for it. */
export class Updates {
  /** A new build is waiting, or another tab has already switched to it. */
  isReady = false;
  /** Another tab has switched to a new build, so the next page is loaded afresh. */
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
    markBuildInUse();
    const look = (): void => {
      if (registration.waiting && serviceWorker.controller) this.isReady = true;
    };
    const watch = (): void => registration.installing?.addEventListener('statechange', look);
    this.registration = registration;
    registration.addEventListener('updatefound', watch);
    watch();
    look();
    if (!registration.waiting) await dropEarlierBuilds();
    // A new build has new files for Create too.
    if (await caches.has(CREATE_CACHE)) await keepCreateOffline();
  }

  /** Asks the server for a new build. Offline, there is simply none. */
  check(): void {
    this.registration?.update().catch(() => {});
  }

  async apply(): Promise<void> {
    // Where there is no room for that, the update goes ahead all the same.
    await keepEarlierBuild().catch(() => {});
    const waiting = this.registration?.waiting;
    this.wasAsked = true;
    if (waiting) waiting.postMessage({ type: 'SKIP_WAITING' });
    else location.reload();
  }
}
