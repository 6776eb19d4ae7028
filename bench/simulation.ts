import { spawnSync } from 'node:child_process';
import { run } from '../scripts/command.ts';
import { Session } from '../src/engine/session.ts';
import ludo from '../src/games/ludo/game.ts';
import { peerName, requirePeer } from './peers.ts';
import { printTable, timed } from './report.ts';

const PROFESSORS = ['ludo', '--bot', 'professor,professor,professor,professor'];

interface SimResult {
  games: number;
  seconds: number;
  actions: number;
}

export function sim(...args: (string | number)[]): SimResult {
  const { stdout, stderr } = run('sim', ...args.map(String), '--json');
  if (stderr) throw new Error(stderr);
  return JSON.parse(stdout);
}

function whole(value: number): string {
  return Math.round(value).toLocaleString('en');
}

interface DiceMove {
  G: { places: number[] };
  ctx: { currentPlayer: string };
  random: { D6(): number };
}

/**
 * A dice race on boardgame.io: four players roll and move, and the first past 150 wins. It runs in production
 * mode without undo, but each move still goes through a Redux store and into a log.
 */
function peerMovesPerSecond(): number {
  process.env.NODE_ENV = 'production';
  const { Client } = requirePeer('boardgame.io/client');
  const game = {
    setup: (): DiceMove['G'] => ({ places: [0, 0, 0, 0] }),
    turn: { minMoves: 1, maxMoves: 1 },
    disableUndo: true,
    moves: {
      roll({ G, ctx, random }: DiceMove): void {
        const seat = Number(ctx.currentPlayer);
        G.places[seat] = (G.places[seat] ?? 0) + random.D6();
      },
    },
    endIf: ({ G }: DiceMove): boolean => G.places.some((place) => place > 150),
  };
  const rate = (games: number): number => {
    let moves = 0;
    const ms = timed(() => {
      for (let count = 0; count < games; count++)
        for (
          const client = Client({ game, numPlayers: 4, debug: false });
          !client.getState().ctx.gameover;
          moves++
        )
          client.moves.roll();
    });
    return (1000 * moves) / ms;
  };
  rate(30);
  return rate(200);
}

/** The share of Ludo's actions that are rolls. `sim` counts all actions, including choices of a token. */
function shareOfRolls(): number {
  const options = ludo.seats?.optionsFor?.(4);
  let [rolls, actions] = [0, 0];
  for (let seed = 0; seed < 3000; seed++) {
    const session = new Session(ludo, { seed, options, bot: 'professor' });
    for (let action = session.handed(); action !== undefined; action = session.run(1).handed()) {
      actions++;
      if (ludo.rules.actions[action] === 'roll') rolls++;
    }
  }
  return rolls / actions;
}

function peakMegabytes(games: number): string {
  const report =
    "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const args = [
    '--import',
    report,
    'dist/cli.js',
    'sim',
    ...PROFESSORS,
    '--jobs',
    '1',
    '--games',
    String(games),
  ];
  return whole(Number(spawnSync(process.execPath, args, { encoding: 'utf8' }).stderr) / 1024);
}

export function benchSimulation(): void {
  // The three measurements take turns. The best of each counts, since other programs can only slow them down.
  const rounds = [1, 2, 3].map(() => ({
    peer: peerMovesPerSecond(),
    ours: [1, 2].map((jobs) => sim(...PROFESSORS, '--games', 1_000_000, '--jobs', jobs)),
  }));
  const theirs = Math.max(...rounds.map(({ peer }) => peer));
  const [one, two] = [0, 1].map(
    (index) => rounds.flatMap(({ ours }) => ours[index] ?? []).sort((a, b) => a.seconds - b.seconds)[0],
  );
  if (!one || !two) return;
  const rolls = (shareOfRolls() * one.actions) / one.seconds;
  printTable('Four Professors, 1,000,000 games', [
    { What: 'Games a second, `--jobs 1`', Result: whole(one.games / one.seconds) },
    { What: 'Rolls a second', Result: whole(rolls) },
    { What: `Moves a second of a bare dice game on ${peerName('boardgame.io')}`, Result: whole(theirs) },
    {
      What: `\`--jobs 2\`, in ${two.seconds.toFixed(0)} s: times as fast as \`--jobs 1\``,
      Result: (one.seconds / two.seconds).toFixed(2),
    },
    {
      What: 'Peak megabytes for 40,000 games / 400,000',
      Result: [40_000, 400_000].map(peakMegabytes).join(' / '),
    },
  ]);

  const runs = { simon: 2000, snake: 2, bricks: 100, dino: 20, ludo: 20, 'examples/rocks.ts': 5 };
  printTable(
    '`tickcade sim GAME --jobs 1`, with the `auto` bot',
    Object.entries(runs).map(([game, games]) => {
      const [small, large] = [games, 10 * games].map((count) => sim(game, '--games', count, '--jobs', 1));
      return {
        Game: game,
        Games: `${whole(games)} / ${whole(10 * games)}`,
        Seconds: `${small?.seconds.toFixed(2)} / ${large?.seconds.toFixed(2)}`,
        'Actions a second': whole((large?.actions ?? 0) / (large?.seconds ?? 0)),
      };
    }),
  );
}
