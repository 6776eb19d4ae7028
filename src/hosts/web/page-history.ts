// The browser's history, in which Back first closes whatever is open on the page. Each open level has an entry of
// its own. Closing one on the page leaves its entry behind, to be used again or skipped, because a history can only
// be shortened some time later.

interface Entry {
  /** Counts up from page to page. */
  page: number;
  /** How many of the same page's entries come before it. */
  depth: number;
  data?: unknown;
}

interface Levels {
  count: number;
  closeOne(): void;
}

/** The topmost comes first. */
const open: Record<'dialog' | 'console', Levels | undefined> = { dialog: undefined, console: undefined };

let current: Entry = { page: 0, depth: 0, ...history.state };
/** After Back, we add no entry until the player acts again. So a game from a link cannot keep them on its page. */
let hasActed = false;
let showPage = (): void => {};

export function onNewPage(show: () => void): void {
  showPage = show;
}

/** Goes to an address of this site without a reload. `data` is for the page there, such as a replay to watch. */
export function goTo(address: string, data?: unknown): void {
  current = { page: current.page + 1, depth: 0, data };
  history.pushState(current, '', address === '?' ? location.pathname : address);
  showPage();
}

/** What came with this page. It is still there after a reload. */
export function pageData(): unknown {
  return current.data;
}

export function setPageData(data: unknown): void {
  current = { ...current, data };
  history.replaceState(current, '');
}

/** Call whenever the number of things that Back should close may have changed. */
export function setLevels(layer: keyof typeof open, levels: Levels | undefined): void {
  open[layer] = levels;
  const count = Object.values(open).reduce((sum, each) => sum + (each?.count ?? 0), 0);
  while (hasActed && current.depth < count) {
    current = { ...current, depth: current.depth + 1 };
    history.pushState(current, '');
  }
}

function onTravel({ state }: PopStateEvent): void {
  const before = current;
  current = { page: before.page + 1, depth: 0, ...state };
  hasActed = false;
  if (current.page !== before.page) {
    setPageData(current.data);
    showPage();
    return;
  }
  setPageData(before.data);
  if (current.depth > before.depth) return;
  const top = Object.values(open).find((levels) => levels?.count);
  if (top) top.closeOne();
  else history.back();
}

setPageData(current.data);
addEventListener('popstate', onTravel);
for (const type of ['pointerdown', 'keydown', 'click']) {
  const onAct = (): void => {
    hasActed = true;
  };
  addEventListener(type, onAct, true);
}
