import { defineGame, type KeyNames, PALETTE, ticksFor } from 'tickcade';
import { auto } from './bots/index.ts';
import { controller } from './controller.ts';
import { type DinoOptions, MODES, OPTIONS } from './options.ts';
import { rules } from './rules.ts';
import { view } from './view.ts';

function keysLine({ a, up, down }: KeyNames): string {
  return `${a} or ${up} jumps, ${down} ducks`;
}

function touchHelp({ touch }: DinoOptions): string {
  return touch === 'halves'
    ? 'The right half jumps. Hold the left half to duck'
    : 'Tap to jump. Swipe down to duck';
}

function help(options: DinoOptions, keys: KeyNames): string[] {
  const { quickens, jump, obstacles } = options;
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
    `${touchHelp(options)}.`,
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
  featured: 'arcade',
  offered: ({ mode }) => (mode === 'arcade' ? Object.keys(OPTIONS) : []),
  help,
  touchHelp,
  keys: (_, keys) => keysLine(keys),
  thumbs: (options) =>
    options.touch === 'gestures'
      ? [{ surface: touchHelp(options) }]
      : [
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
