import type { Random } from 'tickcade';
import { professorToken } from '../moves.ts';
import { ORIGINAL_RULES } from '../options.ts';
import { type LudoState, play, roll, startState } from '../rules.ts';
import { isEmpty, lowestToken, withoutLowest } from '../token-sets.ts';
import { LANE_START, SEATS, TRACK_START } from '../track.ts';
import type { Network } from './network.ts';

/** How many different rounds can be imagined. */
export const ROUNDS = 216;
/** A turn with more rolls than this repeats them. The last is never a 6, so that every turn ends. */
const ROLLS_PER_TURN = 5;

/** In each group of six rounds, every roll shows each face once. That gives a fair sample from few rounds. */
function imagineDice(random: Random): Uint8Array {
  const rolls = SEATS.length * ROLLS_PER_TURN;
  const dice = new Uint8Array(ROUNDS * rolls);
  for (let first = 0; first < ROUNDS; first += 6) {
    for (let index = 0; index < rolls; index++) {
      const faces = random.shuffle([1, 2, 3, 4, 5, 6]);
      const highest = index % ROLLS_PER_TURN === ROLLS_PER_TURN - 1 ? 5 : 6;
      for (const [round, face] of faces.entries())
        dice[(first + round) * rolls + index] = Math.min(face, highest);
    }
  }
  return dice;
}

function emptyTable(): LudoState {
  return startState(
    SEATS.map(() => 'person'),
    ORIGINAL_RULES,
  );
}

/** Copies the position and the house rules. Who plays each seat, and the past rolls, must not affect a choice. */
function copyTable(from: Readonly<LudoState>, to: LudoState): void {
  for (let seat = 0; seat < SEATS.length; seat++) {
    const own = from.tokens[seat] as number[];
    const copy = to.tokens[seat] as number[];
    if (copy.length !== own.length) to.tokens[seat] = [...own];
    else for (let token = 0; token < own.length; token++) copy[token] = own[token] as number;
  }
  for (let square = TRACK_START; square < LANE_START; square++)
    to.holders[square] = from.holders[square] as number;
  if (from.places.length + to.places.length > 0) to.places = [...from.places];
  to.player = from.player;
  to.die = from.die;
  to.movable = from.movable;
  to.tries = from.tries;
  to.mustCapture = from.mustCapture;
  to.laneJumps = from.laneJumps;
  to.triesUsed = 0;
  to.over = false;
}

/**
 * Tries moves on copies of the game, by the real rules. A copy ends as soon as any seat finishes. So when play goes
 * on for the other places, the chance that it gives is that of taking the best place left.
 */
export class Lookahead {
  private readonly afterMove = emptyTable();
  private readonly afterRound = emptyTable();
  private readonly dice: Uint8Array;

  constructor(
    private readonly network: Network,
    random: Random,
  ) {
    this.dice = imagineDice(random);
  }

  /** The mover's chance of winning once this token has moved. */
  chanceAfter(state: Readonly<LudoState>, token: number): number {
    copyTable(state, this.afterMove);
    play(this.afterMove, token, state.die);
    return this.chance(this.afterMove, state.player);
  }

  /**
   * The mover's chance after one imagined round: this move, the rivals' turns played as Professors, and the mover's
   * next roll. A round has the same dice whichever token is tried, so luck does not favour one token over another.
   */
  chanceAfterRound(state: Readonly<LudoState>, token: number, round: number): number {
    const table = this.afterRound;
    const mover = state.player;
    copyTable(state, table);
    play(table, token, state.die);
    for (let seat = mover, rolls = 0; !table.over; rolls++) {
      if (table.player !== seat) rolls = 0;
      seat = table.player;
      const turn = round * SEATS.length + ((seat - mover + SEATS.length) % SEATS.length);
      roll(table, this.dice[turn * ROLLS_PER_TURN + (rolls % ROLLS_PER_TURN)] as number);
      if (seat !== mover) {
        if (table.die > 0) play(table, professorToken(table), table.die);
      } else if (table.die > 0) return this.bestChance(table);
      else if (table.triesUsed === 0) break;
    }
    return this.chance(table, mover);
  }

  private bestChance(state: Readonly<LudoState>): number {
    let best = 0;
    for (let rest = state.movable; !isEmpty(rest); rest = withoutLowest(rest)) {
      best = Math.max(best, this.chanceAfter(state, lowestToken(rest)));
    }
    return best;
  }

  private chance(table: Readonly<LudoState>, seat: number): number {
    return table.over ? Number(table.places.at(-1) === seat) : this.network.chance(table, seat);
  }
}
