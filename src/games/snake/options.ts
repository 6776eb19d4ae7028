import { amount, choice, type Mode, type OptionValues, toggle } from 'tickcade';

export const OPTIONS = {
  step: amount('Speed', [11, 8, 5], {
    default: 8,
    range: [1, 60],
    names: { 11: 'Slow', 8: 'Normal', 5: 'Fast' },
  }),
  quickens: toggle('Quickens'),
  cell: amount('Board', [20, 14, 10], {
    default: 10,
    range: [5, 20],
    names: { 20: 'Small', 14: 'Medium', 10: 'Large' },
  }),
  walls: toggle('Walls', true),
  maze: choice('Maze', ['none', 'pillars', 'corners', 'lanes', 'arena', 'rooms', 'pinwheel']),
  foods: amount('Foods', [1, 3, 5, 9], { range: [1, 20] }),
  steering: choice('Touch', ['regions', 'swipes'], { cosmetic: true }),
};

export type SnakeOptions = OptionValues<typeof OPTIONS>;

export const MODES = {
  original: { label: 'Original', about: 'Four walls and one apple' },
  wrap: {
    label: 'Wrap',
    about: 'No walls: leave one side, enter the other',
    preset: { walls: false, cell: 14, steering: 'swipes' },
  },
  maze: {
    label: 'Maze',
    about: 'Thread your way through six layouts',
    preset: { maze: 'pillars', cell: 14, steering: 'swipes' },
  },
  feast: {
    label: 'Feast',
    about: 'Several apples at once',
    preset: { foods: 5, cell: 14, steering: 'swipes' },
  },
} satisfies Record<string, Mode<SnakeOptions>>;
