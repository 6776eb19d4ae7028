import { choice, type Mode, type OptionValues, toggle } from 'tickcade';

export const OPTIONS = {
  quickens: toggle('Quickens'),
  jump: choice('Jump', ['fixed', 'variable']),
  obstacles: choice('Obstacles', ['single', 'varied']),
  boxes: choice('Hit boxes', ['plain', 'snug']),
  nights: toggle('Nights', false, { cosmetic: true }),
  touch: choice('Touch', ['halves', 'gestures'], { cosmetic: true }),
};

export type DinoOptions = OptionValues<typeof OPTIONS>;

export const MODES = {
  original: { label: 'Original', about: 'One speed and one big jump' },
  arcade: {
    label: 'Arcade',
    about: 'Faster and faster, by day and by night',
    preset: {
      quickens: true,
      jump: 'variable',
      obstacles: 'varied',
      boxes: 'snug',
      nights: true,
      touch: 'gestures',
    },
  },
} satisfies Record<string, Mode<DinoOptions>>;
