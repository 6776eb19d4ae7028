#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { InputError } from '../../common/errors.ts';
import { MAX_PLAY_LENGTH } from '../../engine/action-log.ts';
import { CATALOG } from '../../games/catalog.ts';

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

function names(text: string): string[] {
  const list = text.split(',').map((name) => name.trim());
  if (list.includes(''))
    throw new InvalidArgumentError('Give names or files between commas, such as auto,random.');
  return list;
}

function setting(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  if (name === undefined || value === undefined)
    throw new InvalidArgumentError('Give it as KEY=VALUE, such as mode=arcade.');
  return { ...earlier, [name.trim()]: value };
}

function portOption(usual: number): Option {
  const help = `the port to listen on; 0 for any (default: ${usual}, or the next free one)`;
  return new Option('--port <number>', help).argParser(numberBetween(0, 65535));
}

const GAME_IDS = CATALOG.map(({ id }) => id).join(', ');

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  tickcade ${line}`).join('\n')}`;
}

const program = new Command('tickcade')
  .description('A small virtual games console.')
  .version(manifest.version)
  .showHelpAfterError('Add --help to see how to use it.')
  .addHelpText(
    'after',
    examples('play', 'new my-game', 'sim ludo --bot champion,professor', 'replay dino.json --gif dino.gif'),
  );

// Each command's code is loaded only when it runs, which keeps --help quick.
program
  .command('play')
  .description('Serve the arcade on this computer, and open it in a browser.')
  .argument('[game]', `go straight to one of: ${GAME_IDS}`)
  .addOption(portOption(8425))
  .option('--no-open', 'only print the address')
  .addHelpText('after', examples('play', 'play ludo --port 3000 --no-open'))
  .action(async (game, options) => (await import('./commands/play.ts')).play(game, options));

program
  .command('new')
  .description('Start a project with a small working game, a test and a bot.')
  .argument('<dir>', 'the folder to make')
  .addOption(
    new Option('--device <device>', 'what the game runs on')
      .choices(['touchscreen', 'matrix'])
      .default('touchscreen'),
  )
  .addHelpText('after', examples('new my-game', 'new "Light Show" --device matrix'))
  .action(async (dir, options) => (await import('./commands/new.ts')).newProject(dir, options));

program
  .command('dev')
  .description('Run your game in a browser, and reload it each time that you save.')
  .argument('<file>', "your game's file")
  .addOption(portOption(8450))
  .option('--no-open', 'only print the address')
  .addHelpText('after', examples('dev game.ts'))
  .action(async (file, options) => (await import('./commands/dev.ts')).dev(file, options));

program
  .command('test')
  .description("Run your game's tests.")
  .argument('[files...]', 'the test files (default: every .test.ts in this folder and below)')
  .addHelpText('after', examples('test', 'test game.test.ts'))
  .action(async (files) => (await import('./commands/test.ts')).test(files));

program
  .command('export')
  .description('Write a game as one HTML file that plays without a network.')
  .argument('<game>', `your game's file, or one of: ${GAME_IDS}`)
  .option('-o, --out <file>', 'the HTML file to write (default: named after the game)')
  .addHelpText('after', examples('export game.ts -o my-game.html', 'export dino'))
  .action(async (game, options) => (await import('./commands/export.ts')).exportGame(game, options));

program
  .command('sim')
  .description('Let bots play many games, and print who wins or what they score.')
  .argument('<game>', `your game's file, or one of: ${GAME_IDS}`)
  .addOption(
    new Option('--bot <a,b,...>', 'a bot, or one for each seat: a name, or a file such as ./my-bot.ts')
      .argParser(names)
      .default(['auto'], 'auto'),
  )
  .option('--games <number>', 'how many to play', numberBetween(1, 1e9), 100)
  .option(
    '--seed <number>',
    "the first game's seed, from which the others follow",
    numberBetween(0, 2 ** 32 - 1),
    1,
  )
  .option('--set <key=value>', "set one of the game's options; may be repeated", setting)
  .option('--jobs <number>', 'threads to use (default: one for each core)', numberBetween(1, 256))
  .option(
    '--limit <actions>',
    "stop a game after this many (default: ten minutes' worth if it has no end)",
    numberBetween(1, MAX_PLAY_LENGTH),
  )
  .option('--record <dir>', 'write a replay of every game')
  .option('--json', 'print the result as JSON')
  .addHelpText(
    'after',
    examples(
      'sim ludo --bot champion,professor,professor,professor --games 1000',
      'sim dino --bot random --set mode=arcade',
      'sim snake --bot ./my-bot.ts --games 5 --record replays',
    ),
  )
  .action(async (game, options) => (await import('./commands/sim.ts')).sim(game, options));

program
  .command('replay')
  .description('Verify a replay by playing it through, and print how it ended.')
  .argument('<file>', 'a replay downloaded from the arcade')
  .option('--game <file>', 'your own game, if the replay is of that')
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
  .action(async (file, options) => (await import('./commands/replay.ts')).replay(file, options));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
}
