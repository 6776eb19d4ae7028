import { defineGame, type KeyNames, PALETTE, ticksFor } from 'tickcade';
import { auto } from './bots/index.ts';
import { controller } from './controller.ts';
import { type DinoOptions, MODES, OPTIONS } from './options.ts';
import { rules } from './rules.ts';
import { view } from './view.ts';

function keysLine({ a, up, down }: KeyNames): string {
  return `${a} or ${up} jumps, ${down} ducks`;
}

function help({ quickens, jump, obstacles }: DinoOptions, keys: KeyNames): string[] {
  return [
    `Run as long as you can, for 10 points a second. One crash ends the game.${
      quickens ? ' The speed rises for two minutes.' : ''
    }`,
    obstacles === 'varied'
      ? 'Jump the cacti. Later, pterodactyls come at three heights: jump, duck or run under them.'
      : 'Jump the cacti and duck under the pterodactyls.',
    jump === 'variable'
      ? 'A longer press jumps higher. Duck in the air to drop fast.'
      : 'Every jump is the same, and nothing changes it in the air.',
    'Touch: the right half jumps. Hold the left half to duck.',
    `Keys: ${keysLine(keys)}.`,
  ];
}

export default defineGame({
  id: 'dino',
  title: 'Dino',
  color: PALETTE.orange,
  credits: [
    'Modelled on a dinosaur game that engineering students wrote for the FEH Proteus touchscreen.',
    "Arcade mode takes its pace from the runner on Chromium's offline page.",
  ],
  options: OPTIONS,
  modes: MODES,
  offered: ({ mode }) => (mode === 'arcade' ? Object.keys(OPTIONS) : []),
  help,
  keys: (_, keys) => keysLine(keys),
  thumbs: () => [
    { label: 'Duck', button: 'down' },
    { label: 'Jump', button: 'up' },
  ],
  rules,
  controller,
  view,
  bots: { auto },
  tenMinutes: () => ticksFor(600_000),
  showcase: { mode: 'original' },
});
