import type { SettingName } from '../../../storage/formats/settings.ts';

export const SETTING_LABELS: Record<SettingName, string> = {
  volume: 'Volume',
  musicVolume: 'Music',
  muted: 'Mute',
  speed: 'Game speed',
  safeColors: 'Colour-blind-safe palette',
  ledShapes: 'Shaped LEDs',
  motion: 'Motion',
  vibration: 'Vibration',
  fullScreen: 'Full screen',
  bindings: 'Controls',
};
