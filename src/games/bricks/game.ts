import { defineGame, type KeyNames, PALETTE } from 'tickcade';
import { auto } from './bots/index.ts';
import { controller } from './controller.ts';
import { type BricksOptions, MODES, OPTIONS } from './options.ts';
import { rules } from './rules.ts';
import { view } from './view.ts';

function help({ level, lives, capsules, paddle, bounce }: BricksOptions, keys: KeyNames): string[] {
  return [
    `Break every brick, for a point a hit. ${lives === 1 ? 'Lose the ball and the game ends.' : `You have ${lives} lives.`}${
      level === 'wall' ? '' : ' Bricks with studs take more hits; striped ones never break.'
    }`,
    bounce === 'aimed'
      ? 'The nearer the end of the paddle, the flatter the ball leaves it.'
      : 'The ball leaves the paddle as off a mirror.',
    ...(capsules ? ['Capsules score 5: W wide, S slow, C catch, 3 three balls, L laser, + extra life.'] : []),
    ...(paddle === 'boxes'
      ? [
          'Touch: the half that you touch first sends the ball that way. Then tap or hold < and >.',
          ...(capsules ? [`A tap or ${keys.a} lets a caught ball go. Hold either to fire.`] : []),
          `Keys: ${keys.left} and ${keys.right}.`,
        ]
      : [
          'Touch or mouse: the paddle follows you. A drag beside the screen moves it too. Tap to serve, hold to fire.',
          `Keys: ${keys.left} and ${keys.right} move. ${keys.a} serves and fires.`,
        ]),
  ];
}

export default defineGame({
  id: 'bricks',
  title: 'Bricks',
  color: PALETTE.teal,
  credits: [
    'Modelled on a brick breaker that engineering students wrote for the FEH Proteus touchscreen.',
    'The idea comes from Breakout of 1976, and the capsules from Arkanoid of 1986.',
  ],
  options: OPTIONS,
  modes: MODES,
  featured: 'arcade',
  offered: ({ mode }) => (mode === 'arcade' ? ['level', 'lives', 'capsules', 'paddle'] : []),
  help,
  touchHelp: ({ paddle }) =>
    paddle === 'follows' ? 'Drag to move the paddle' : 'Hold < or > to move the paddle',
  keys: (_, { left, right, a }) => `${left} and ${right} move, ${a} serves`,
  thumbs: ({ paddle }) =>
    paddle === 'follows'
      ? [{ surface: 'Drag here to move the paddle' }]
      : [
          { label: 'Left', button: 'left' },
          { label: 'Right', button: 'right' },
        ],
  rules,
  controller,
  view,
  bots: { auto },
  showcase: { mode: 'arcade', level: 'heart' },
});
