import type { App } from '../app.ts';
import { button, type Child, el } from './dom.ts';
import { icon } from './pixels.ts';

export function toolButton(name: string, picture: Node, onClick: () => void): HTMLButtonElement {
  const element = button({ class: 'tool', 'aria-label': name, title: name }, onClick, picture);
  // A click leaves the focus where it was, so that Space goes on working the game and not this button.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return element;
}

/** Turns a tool button into another. */
export function relabel(element: HTMLButtonElement, name: string, picture: Node): void {
  Object.assign(element, { title: name, ariaLabel: name });
  element.replaceChildren(picture);
}

export function stepBackButton(onClick: () => void): HTMLButtonElement {
  const element = toolButton('Step back', icon('step'), onClick);
  element.classList.add('mirrored');
  return element;
}

function muteButton(app: App, signal: AbortSignal): HTMLButtonElement {
  const element = toolButton('Mute', icon('sound'), () => app.changeSettings({ muted: !app.settings.muted }));
  app.watchSettings(({ muted }) => {
    element.setAttribute('aria-pressed', String(muted));
    element.replaceChildren(icon(muted ? 'muted' : 'sound'));
  }, signal);
  return element;
}

export function homeLink(): HTMLElement {
  return el('a', { class: 'tool', href: '?', 'aria-label': 'All games', title: 'All games' }, icon('home'));
}

/** The bar over a device: its own items, and then sound and settings. */
export function toolbar(app: App, signal: AbortSignal, items: readonly Child[]): HTMLElement {
  return el(
    'header',
    { class: 'toolbar' },
    ...items,
    muteButton(app, signal),
    toolButton('Settings', icon('settings'), () => void app.openSettings()),
  );
}
