import type { App } from '../app.ts';
import { button, el } from './dom.ts';
import { icon, pixelText } from './pixels.ts';

export function toolButton(name: string, picture: Node, onClick: () => void): HTMLButtonElement {
  const element = button({ class: 'tool', 'aria-label': name, title: name }, onClick, picture);
  // A click leaves the focus where it was, so that Space goes on working the game and not this button.
  element.addEventListener('mousedown', (event) => event.preventDefault());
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

/** The bar over a device: the way home, a title, and tools. */
export function toolbar(app: App, signal: AbortSignal, title: string, tools: readonly Node[]): HTMLElement {
  return el(
    'header',
    { class: 'toolbar' },
    el('a', { class: 'tool', href: '?', 'aria-label': 'All games', title: 'All games' }, icon('home')),
    el('h1', {}, pixelText(title)),
    ...tools,
    muteButton(app, signal),
    toolButton('Settings', icon('settings'), () => void app.openSettings()),
  );
}
