import type { Settings } from '../../formats/settings.ts';
import type { App } from '../app.ts';
import { button, el } from '../page/dom.ts';
import { pixelText } from '../page/pixels.ts';
import { Remapper } from './remapper.ts';

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

const MOTIONS: Record<Settings['motion'], string> = {
  system: 'As the system',
  reduced: 'Reduced',
  full: 'Full',
};

function row(label: string, hint: string, ...controls: HTMLElement[]): HTMLElement {
  return el('label', {}, el('span', {}, label, hint ? el('small', {}, ` ${hint}`) : undefined), ...controls);
}

function rowsFor(app: App, signal: AbortSignal): HTMLElement[] {
  const slider = (key: 'volume' | 'speed', label: string, min: number, hint = ''): HTMLElement => {
    const input = el('input', { type: 'range', min: String(min), max: '100', step: '10' });
    const output = el('span', { class: 'amount', 'aria-hidden': 'true' });
    input.addEventListener('input', () => {
      app.changeSettings({ [key]: input.valueAsNumber });
      if (key === 'volume') app.playTones([{ hz: 520, ms: 80, wave: 'triangle' }]);
    });
    app.watchSettings((settings) => {
      input.valueAsNumber = settings[key];
      input.ariaValueText = output.textContent = `${settings[key]}%`;
    }, signal);
    return row(label, hint, input, output);
  };
  const toggle = (key: KeyOf<boolean>, label: string, hint = ''): HTMLElement => {
    const input = el('input', { type: 'checkbox' });
    input.addEventListener('input', () => app.changeSettings({ [key]: input.checked }));
    app.watchSettings((settings) => {
      input.checked = settings[key];
    }, signal);
    return row(label, hint, input);
  };
  const motions = Object.keys(MOTIONS) as Settings['motion'][];
  const motion = el(
    'select',
    {},
    ...motions.map((value) =>
      el('option', { value, selected: value === app.settings.motion }, MOTIONS[value]),
    ),
  );
  motion.addEventListener('input', () => app.changeSettings({ motion: motions[motion.selectedIndex] }));
  return [
    slider('volume', 'Volume', 0),
    toggle('muted', 'Mute'),
    slider('speed', 'Game speed', 50, 'Slowed scores are marked *'),
    toggle('safeColors', 'Colour-blind-safe palette'),
    toggle('ledShapes', 'Shaped LEDs', 'A shape for each seat on the matrix'),
    row('Motion', '', motion),
    toggle('vibration', 'Vibration'),
    ...(document.fullscreenEnabled ? [toggle('fullScreen', 'Full screen')] : []),
  ];
}

export function openSettings(app: App): void {
  const open = new AbortController();
  const remapper = new Remapper(app, open.signal);
  const dialog = el(
    'dialog',
    { class: 'settings', 'aria-labelledby': 'settings-title' },
    el(
      'header',
      {},
      el('h2', { id: 'settings-title' }, pixelText('Settings')),
      button({ class: 'plain' }, () => dialog.close(), 'Done'),
    ),
    ...rowsFor(app, open.signal),
    remapper.element,
  );
  app.interceptGamepad = (code) => remapper.takeGamepad(code);
  dialog.addEventListener('close', () => {
    open.abort();
    app.interceptGamepad = undefined;
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
