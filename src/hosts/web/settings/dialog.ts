import { MUSIC_CHANNEL } from '../../../audio/tone.ts';
import {
  DEFAULT_SETTINGS,
  differingSettings,
  type SettingName,
  type Settings,
} from '../../../storage/formats/settings.ts';
import { noteScreenChange } from '../input/double-presses.ts';
import { canVibrate } from '../input/gamepads.ts';
import { speakerOf } from '../sound/speaker.ts';
import { IS_APPLE_TOUCH } from '../ui/apple.ts';
import { showDialog } from '../ui/dialog.ts';
import { button, el } from '../ui/dom.ts';
import { SETTING_LABELS } from './labels.ts';
import type { SettingsOwner } from './owner.ts';
import { Remapper } from './remapper.ts';

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

const MOTIONS: Record<Settings['motion'], string> = {
  system: 'As the system',
  reduced: 'Reduced',
  full: 'Full',
};

function row(key: SettingName, hint: string, ...controls: HTMLElement[]): HTMLElement {
  return el(
    'label',
    {},
    el('span', {}, SETTING_LABELS[key], hint ? el('small', {}, ` ${hint}`) : undefined),
    ...controls,
  );
}

function rowsFor(app: SettingsOwner, signal: AbortSignal): HTMLElement[] {
  const slider = (key: KeyOf<number> & SettingName, min: number, hint = ''): HTMLElement => {
    const input = el('input', { type: 'range', min: String(min), max: '100', step: '10' });
    const output = el('span', { class: 'amount', 'aria-hidden': 'true' });
    input.addEventListener('input', () => {
      void app.changeSettings({ [key]: input.valueAsNumber }).then(() => {
        const channel = key === 'musicVolume' ? MUSIC_CHANNEL : undefined;
        if (key !== 'speed') speakerOf(app).play([{ hz: 520, ms: 80, wave: 'triangle', channel }]);
      });
    });
    app.watchSettings((settings) => {
      input.valueAsNumber = settings[key];
      input.ariaValueText = output.textContent = `${settings[key]}%`;
    }, signal);
    return row(key, hint, input, output);
  };
  const toggle = (key: KeyOf<boolean>, hint = ''): HTMLElement => {
    const input = el('input', { type: 'checkbox' });
    input.addEventListener('input', () => app.changeSettings({ [key]: input.checked }));
    app.watchSettings((settings) => {
      input.checked = settings[key];
    }, signal);
    return row(key, hint, input);
  };
  const motions = Object.keys(MOTIONS) as Settings['motion'][];
  const motion = el('select', {}, ...motions.map((value) => el('option', { value }, MOTIONS[value])));
  app.watchSettings((settings) => {
    motion.value = settings.motion;
  }, signal);
  motion.addEventListener('input', () => app.changeSettings({ motion: motions[motion.selectedIndex] }));
  return [
    slider('volume', 0, IS_APPLE_TOUCH ? 'The silent switch mutes games too' : ''),
    slider('musicVolume', 0),
    toggle('muted'),
    slider('speed', 50, 'Slowed scores are marked *'),
    toggle('safeColors'),
    toggle('ledShapes', 'A shape for each seat on the matrix'),
    row('motion', '', motion),
    ...(canVibrate() ? [toggle('vibration')] : []),
    ...(document.fullscreenEnabled ? [toggle('fullScreen')] : []),
  ];
}

/** A second press undoes it, until anything else is changed. */
function resetButton(app: SettingsOwner, signal: AbortSignal): HTMLElement {
  let before: Settings | undefined;
  const element = button({ class: 'plain' }, () => {
    const undone = before;
    before = undone ? undefined : app.settings;
    noteScreenChange();
    app.changeSettings(undone ?? DEFAULT_SETTINGS);
  });
  app.watchSettings((settings) => {
    if (differingSettings(settings, DEFAULT_SETTINGS).length > 0) before = undefined;
    element.textContent = before ? 'Undo reset' : 'Reset all settings';
  }, signal);
  return element;
}

export async function openSettings(app: SettingsOwner, pageRows: readonly HTMLElement[]): Promise<void> {
  const open = new AbortController();
  const remapper = new Remapper(app, open.signal);
  const resets = el(
    'div',
    { class: 'actions' },
    button({ class: 'plain' }, () => app.changeSettings({ bindings: {} }), 'Reset controls'),
    resetButton(app, open.signal),
  );
  app.interceptGamepad = (code) => remapper.takeGamepad(code);
  await showDialog('Settings', 'Done', ...rowsFor(app, open.signal), ...pageRows, remapper.element, resets);
  open.abort();
  app.interceptGamepad = undefined;
}
