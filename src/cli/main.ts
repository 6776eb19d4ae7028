#!/usr/bin/env node
import { Command, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { CATALOG } from '../games/catalog.ts';

function numberBetween(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
  };
}

function seconds(text: string): number {
  if (!/^(\d+:){0,2}\d+(\.\d+)?$/.test(text))
    throw new InvalidArgumentError('Give a time such as 90, 1:30 or 12.5.');
  return text.split(':').reduce((total, part) => total * 60 + Number(part), 0);
}

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  tickcade ${line}`).join('\n')}`;
}

const program = new Command('tickcade')
  .description('A small virtual games console.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to use it.')
  .addHelpText('after', examples('play', 'play snake', 'replay dino.json --gif dino.gif'));

// Each command's code is loaded only when it runs, which keeps --help quick.
program
  .command('play')
  .description('Serve the arcade on this computer, and open it in a browser.')
  .argument('[game]', `go straight to one of: ${CATALOG.map(({ id }) => id).join(', ')}`)
  .option(
    '--port <number>',
    'the port to listen on; 0 for any (default: 8425, or the next free one)',
    numberBetween(0, 65535),
  )
  .option('--no-open', 'only print the address')
  .addHelpText('after', examples('play', 'play ludo --port 3000 --no-open'))
  .action(async (game, options) => (await import('./play.ts')).play(game, options));

program
  .command('replay')
  .description('Verify a replay by playing it through, and print how it ended.')
  .argument('<file>', 'a replay downloaded from the arcade')
  .option('--json', 'print the result as JSON')
  .option('--png <out>', 'write a picture of one moment')
  .option('--at <time>', 'the moment for --png (default: the end)', seconds)
  .option('--gif <out>', 'write an animation')
  .option('--from <time>', 'where the animation starts (default: the start)', seconds)
  .option('--to <time>', 'where it ends (default: the end)', seconds)
  .option('--scale <number>', 'enlarge the pictures', numberBetween(1, 8), 1)
  .addHelpText(
    'after',
    examples(
      'replay snake.json',
      'replay snake.json --png moment.png --at 1:30 --scale 3',
      'replay dino.json --gif jump.gif --from 12 --to 20',
    ),
  )
  .action(async (file, options) => (await import('./replay.ts')).replay(file, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
