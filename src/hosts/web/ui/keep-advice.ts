import type { Persistence } from '../persistence.ts';
import { IS_APPLE_TOUCH } from './apple.ts';
import { button, el } from './dom.ts';
import { notify } from './notices.ts';

const HOW_TO_INSTALL = IS_APPLE_TOUCH
  ? "Safari deletes what a site has stored after seven days without a visit. To install Tickcade, tap Share and then Add to Home Screen. The installed app starts empty, so export a backup in the home page's Settings here, and import it there."
  : "To install Tickcade, look for Install, Add to Home Screen or Add to Dock in the menu of your browser. If the installed app starts empty, export a backup in the home page's Settings here, and import it there.";

/** A line that says that the browser may delete what is stored, and what to do about it. */
export class KeepAdvice {
  readonly element: HTMLElement;

  /** `warning` is followed by the offer to install. */
  constructor(
    private readonly persistence: Persistence,
    warning: string,
  ) {
    const install = (): unknown => persistence.install() || notify('question', HOW_TO_INSTALL);
    const isInstalled = matchMedia('(display-mode: standalone)').matches;
    const words = el('span', {}, warning, isInstalled ? '.' : ', or install Tickcade.');
    const offer = !isInstalled && button({ class: 'plain' }, install, 'Install');
    this.element = el('span', { class: 'keep-advice', hidden: true }, words, offer);
  }

  /** It shows only while there is something to keep, and the browser has not agreed to keep it. */
  async update(hasSomethingToKeep: boolean): Promise<void> {
    this.element.hidden = !hasSomethingToKeep || (await this.persistence.request());
  }
}
