/**
 * A browser may delete a site's storage unless it has agreed to keep it. Safari does so after seven days without a
 * visit. We ask only once there is something to keep, because Firefox puts the question to the player.
 */
export class Persistence {
  private answer: Promise<boolean> | undefined;
  /** Chromium's offer to install the site, which it makes only once. */
  private installOffer: (Event & { prompt?(): void }) | undefined;

  constructor() {
    addEventListener('beforeinstallprompt', (event) => {
      this.installOffer = event;
    });
  }

  /** Asks once a visit. True if the browser will keep the storage. On plain HTTP there is no way to ask. */
  request(): Promise<boolean> {
    this.answer ??= navigator.storage?.persist().catch(() => false) ?? Promise.resolve(false);
    return this.answer;
  }

  /** Opens the browser's own dialog for installing the site. False if it has none to offer. */
  install(): boolean {
    const offer = this.installOffer;
    this.installOffer = undefined;
    offer?.prompt?.();
    return offer !== undefined;
  }
}
