import { amount, choice, type Mode, type OptionValues, toggle } from 'tickcade';
import { TOUR } from './levels.ts';

export const OPTIONS = {
  level: choice('Level', ['wall', ...TOUR]),
  lives: amount('Lives', [1, 3, 5], { range: [1, 9] }),
  capsules: toggle('Capsules'),
  paddle: choice('Paddle', ['boxes', 'follows']),
  bounce: choice('Bounce', ['mirror', 'aimed']),
};

export type BricksOptions = OptionValues<typeof OPTIONS>;

export const MODES = {
  original: { label: 'Original', about: '22 bricks and one ball' },
  arcade: {
    label: 'Arcade',
    about: `${TOUR.length} levels, capsules and three lives`,
    preset: { level: 'sunrise', lives: 3, capsules: true, paddle: 'follows', bounce: 'aimed' },
  },
} satisfies Record<string, Mode<BricksOptions>>;
