import { amount, choice, type Mode, type OptionValues, toggle } from 'tickcade';

export const NO_GOAL = 0;

export const OPTIONS = {
  level: choice('Level', ['easy', 'hard']),
  grows: toggle('Grows'),
  backwards: toggle('Backwards'),
  goal: amount('Goal', [8, 14, 20, 31, NO_GOAL], { default: NO_GOAL, names: { [NO_GOAL]: 'Endless' } }),
  timed: toggle('3 s limit'),
};

export type SimonOptions = OptionValues<typeof OPTIONS>;

export const MODES = {
  original: { label: 'Original', about: 'A new sequence of 3 or 6 every round' },
  classic: {
    label: 'Classic',
    about: 'One sequence that grows and grows',
    preset: { grows: true, goal: 14, timed: true },
  },
  reverse: {
    label: 'Reverse',
    about: 'It grows, and you repeat it backwards',
    preset: { grows: true, backwards: true, goal: 8, timed: true },
  },
} satisfies Record<string, Mode<SimonOptions>>;
