import { defineGame, type KeyNames, PALETTE } from 'tickcade';
import { auto } from './bots/index.ts';
import { controller } from './controller.ts';
import { MODES, OPTIONS, type SnakeOptions } from './options.ts';
import { rules } from './rules.ts';
import { view } from './view.ts';

function steeringKeys({ arrows, otherArrows }: KeyNames): string {
  return otherArrows ? `${arrows} or ${otherArrows}` : arrows;
}

function help({ walls, maze, foods, quickens, steering }: SnakeOptions, keys: KeyNames): string[] {
  const hazards = [walls && 'the edge', maze !== 'none' && 'a stone', 'your own body'].filter(Boolean);
  return [
    `Each apple makes you one longer, and your length is your score. Fill the board to win.${
      foods > 1 ? ` There are ${foods} apples at a time.` : ''
    }${quickens ? ' Every fifth apple speeds you up.' : ''}`,
    `Hitting ${hazards.join(' or ')} ends the game.${walls ? '' : ' Leave by one edge and you enter by the other.'}`,
    steering === 'regions'
      ? 'Touch: the diagonals of the screen make four regions. Touch one to steer that way.'
      : 'Touch: swipe anywhere, the way you want to go. Or tap that side of the screen.',
    `Keys: ${steeringKeys(keys)}. You can enter two turns ahead.`,
  ];
}

export default defineGame({
  id: 'snake',
  title: 'Snake',
  color: PALETTE.green,
  credits: [
    'Modelled on a Snake game that engineering students wrote for the FEH Proteus touchscreen.',
    'The idea goes back to the arcade game Blockade of 1976.',
  ],
  options: OPTIONS,
  modes: MODES,
  featured: 'feast',
  turns: true,
  offered: ({ mode }) => [
    ...(mode === 'maze' ? ['maze', 'walls'] : []),
    ...(mode === 'feast' ? ['foods', 'walls'] : []),
    'step',
    'quickens',
    'cell',
    'steering',
  ],
  help,
  keys: (_, keys) => `Steer with ${steeringKeys(keys)}`,
  thumbs: ({ steering }) => [steering === 'regions' ? 'arrows' : { surface: 'Swipe anywhere to steer' }],
  hasOptionalThumbs: true,
  rules,
  controller,
  view,
  bots: { auto },
  showcase: { mode: 'feast', cell: 20, foods: 3 },
});
