// Trains the Champion's network from nothing, and writes src/games/ludo/bots/weights.ts. Every run gives the same file.
import { writeFileSync } from 'node:fs';
import { at } from '../src/common/arithmetic.ts';
import { Random } from '../src/engine/random.ts';
import { Lookahead, ROUNDS } from '../src/games/ludo/bots/lookahead.ts';
import { Network, UNITS } from '../src/games/ludo/bots/network.ts';
import { pack } from '../src/games/ludo/bots/packing.ts';
import { professorToken } from '../src/games/ludo/moves.ts';
import { ORIGINAL_RULES } from '../src/games/ludo/options.ts';
import { type LudoState, play, roll, startState } from '../src/games/ludo/rules.ts';
import { tokensIn } from '../src/games/ludo/token-sets.ts';
import { SEATS } from '../src/games/ludo/track.ts';
import { Learner } from './train-ludo-learner.ts';

const SEED = 1;
const GAMES = 320_000;
/** From this game on, it also learns how much better one move is than another. */
const FIRST_COMPARING_GAME = 240_000;
const GAMES_PER_STEP = 8;
const RATE = 0.005;
/** How much of a position's target comes from further ahead than the next position. */
const LAMBDA = 0.4;
const EXPLORE_ONE_IN = 20;
/** Positions that no choice led to matter only to the lookahead, so a sample of them is enough. */
const FORCED_ONE_IN = 5;
/** Moves that differ by more than this chance are told apart well enough already. */
const CLOSE = 0.025;
const COMPARING_ROUNDS = 6;
/** Shared dice make a difference far less noisy than either chance, so it can count for more. */
const COMPARING_WEIGHT = 20;
const TABLE_SIZES = [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 2];

/** A position that the pupil reached. Its network still holds the workings of `chance`. */
interface Step {
  network: Network;
  chance: number;
  /** The chance after the best move, which differs when the pupil explored. */
  best: number;
}

interface Candidate {
  token: number;
  network: Network;
  chance: number;
}

const random = Random.fromSeed(SEED);
const learner = new Learner(random);

/** Networks are reused from game to game, each with a table to try moves on. */
const judges: { network: Network; lookahead: Lookahead }[] = [];
let judgesInUse = 0;

function nextJudge(): { network: Network; lookahead: Lookahead } {
  if (judgesInUse === judges.length) {
    const network = new Network(learner.weights);
    judges.push({ network, lookahead: new Lookahead(network, random) });
  }
  return at(judges, judgesInUse++);
}

/** Draws the difference between two moves towards what a round with shared dice shows it to be. */
function compare(state: LudoState, one: Candidate, other: Candidate): void {
  const expected = one.chance - other.chance;
  if (expected > CLOSE) return;
  const { lookahead } = nextJudge();
  const first = COMPARING_ROUNDS * random.below(ROUNDS / COMPARING_ROUNDS);
  let total = 0;
  for (let round = first; round < first + COMPARING_ROUNDS; round++) {
    total +=
      lookahead.chanceAfterRound(state, one.token, round) -
      lookahead.chanceAfterRound(state, other.token, round);
  }
  const error = COMPARING_WEIGHT * (total / COMPARING_ROUNDS - expected);
  learner.blame(one.network, one.chance, error);
  learner.blame(other.network, other.chance, -error);
}

function choose(state: LudoState, isComparing: boolean): Step {
  const moves = tokensIn(state.movable).map((token) => {
    const { network, lookahead } = nextJudge();
    return { token, network, chance: lookahead.chanceAfter(state, token) };
  });
  const best = moves.reduce((leader, move) => (move.chance > leader.chance ? move : leader));
  if (isComparing) compare(state, best, random.pick(moves.filter((move) => move !== best)));
  const { token, network, chance } = random.below(EXPLORE_ONE_IN) === 0 ? random.pick(moves) : best;
  play(state, token, state.die);
  return { network, chance, best: best.chance };
}

/** One game against Professors, and then temporal differences from its end back to its start. */
function learnFromGame(isComparing: boolean): void {
  const players = random.pick(TABLE_SIZES);
  const pupil = random.below(players);
  const state = startState(
    SEATS.map((seat) => (seat < players ? 'person' : 'nobody')),
    ORIGINAL_RULES,
  );
  const steps: Step[] = [];
  judgesInUse = 0;
  while (!state.over) {
    const isPupil = state.player === pupil;
    roll(state, random.between(1, 6));
    if (state.die > 0 && isPupil) steps.push(choose(state, isComparing));
    else if (state.die > 0) play(state, professorToken(state), state.die);
    else if (isPupil && !state.over && state.triesUsed === 0 && random.below(FORCED_ONE_IN) === 0) {
      const { network } = nextJudge();
      const chance = network.chance(state, pupil);
      steps.push({ network, chance, best: chance });
    }
  }
  let target = Number(state.places[0] === pupil);
  for (const { network, chance, best } of steps.reverse()) {
    learner.blame(network, chance, target - chance);
    target = best + LAMBDA * (target - chance);
  }
}

for (let game = 1; game <= GAMES; game++) {
  learnFromGame(game >= FIRST_COMPARING_GAME);
  if (game % GAMES_PER_STEP === 0) learner.correct(RATE * Math.min(1, 1.5 * (1 - game / GAMES)));
  if (game % (GAMES / 10) === 0) console.log(`${game} of ${GAMES} games`);
}

const lines = pack(learner.weights).match(new RegExp(`.{1,${6 * UNITS}}`, 'g')) ?? [];
writeFileSync(
  new URL('../src/games/ludo/bots/weights.ts', import.meta.url),
  `// Written by scripts/train-ludo.ts.\nexport const WEIGHTS = \`\n${lines.join('\n')}\`;\n`,
);
