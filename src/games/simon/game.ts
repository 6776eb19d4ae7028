import { defineGame, type KeyNames, PALETTE } from 'tickcade';
import { controller } from './controller.ts';
import { MODES, NO_GOAL, OPTIONS, type SimonOptions } from './options.ts';
import { expectedPad, LEVEL_LENGTHS, rules } from './rules.ts';
import { view } from './view.ts';

function help({ level, grows, backwards, goal, timed }: SimonOptions, keys: KeyNames): string[] {
  return [
    `Watch the pads light up, then press them ${backwards ? 'in reverse, last one first' : 'in the same order'}. ${
      grows ? 'Each round adds a step to the sequence.' : `Each round has ${LEVEL_LENGTHS[level]} new steps.`
    }`,
    `A round scores 10, and one wrong pad ends the game. ${
      timed ? 'You have 3 seconds for each press.' : 'Take as long as you like.'
    }${goal === NO_GOAL ? '' : ` Finish ${goal} rounds to win.`}`,
    'Touch: tap the pads.',
    `Keys: ${keys.digits} as on the pads, or ${keys.up} for scarlet, ${keys.right} for blue, ${keys.left} for green and ${keys.down} for yellow.`,
  ];
}

export default defineGame({
  id: 'simon',
  title: 'Simon',
  color: PALETTE.yellow,
  credits: [
    'Modelled on a Simon game that engineering students wrote for the FEH Proteus touchscreen.',
    'Classic mode and the four pitches follow the electronic toy of 1978.',
  ],
  options: OPTIONS,
  modes: MODES,
  featured: 'classic',
  turns: true,
  offered: ({ grows }) => (grows ? ['goal', 'timed'] : ['level']),
  help,
  touchHelp: ({ backwards }) => `Watch, then tap the pads ${backwards ? 'in reverse' : 'in order'}`,
  keys: (_, { digits, arrows }) => `Press the pads with ${digits} or ${arrows}`,
  rules,
  controller,
  view,
  bots: { auto: () => expectedPad },
  // Watching a step and pressing it take about a second.
  tenMinutes: ({ goal }) => (goal === NO_GOAL ? 600 : undefined),
});
