import { InputError } from '../common/errors.ts';
import { Random } from './random.ts';

/**
 * Where a game's random numbers come from: a seed, or "draws", which are numbers made outside the game and
 * recorded.
 */
export interface Chance {
  seed?: number;
  /** The whole numbers that the rules draw, in order, from the start of the game. */
  draws?: readonly number[];
  /** Makes a draw when those run out, as a server does. */
  draw?(min: number, max: number): number;
}

/** Random numbers without a seed. It holds only the draws that it was given, so nobody can predict the next from it. */
export class RecordedRandom extends Random {
  constructor(
    readonly draws: number[],
    private readonly draw: Chance['draw'],
    private used = 0,
  ) {
    super();
  }

  get usedDraws(): number[] {
    return this.draws.slice(0, this.used);
  }

  override between(min: number, max: number): number {
    if (this.used === this.draws.length && this.draw)
      this.draws.push(this.draw(Math.ceil(min), Math.floor(max)));
    const drawn = this.draws[this.used++];
    if (drawn === undefined) throw new InputError(`Draw ${this.used} is missing.`);
    if (Number.isInteger(drawn) && drawn >= min && drawn <= max) return drawn;
    throw new InputError(`Draw ${this.used} must be a whole number from ${min} to ${max}.`);
  }

  override copy(): Random {
    return new RecordedRandom(this.draws, this.draw, this.used);
  }

  override getState(): number[] {
    return [this.used];
  }
}

/** `state` is from an earlier `getState`, to go on from there. */
export function randomFor({ seed, draws = [], draw }: Chance, state?: readonly number[]): Random {
  if (seed === undefined) return new RecordedRandom([...draws], draw, state?.[0]);
  return state ? Random.fromState(state) : Random.fromSeed(seed);
}

/**
 * A bot's own generator. Its seed is only 20 bits of a hash, which thousands of game seeds share, so the bot
 * cannot work out the game's seed.
 */
export function randomForBot(gameSeed: number, seat: number): Random {
  const mixed = Math.imul(gameSeed ^ (gameSeed >>> 15), 0x2c1b3c6d);
  const hash = Math.imul(mixed ^ (mixed >>> 12), 0x297a2d39) >>> 12;
  return Random.fromSeed(((seat + 1) << 20) | hash);
}
