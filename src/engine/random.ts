import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { at } from '../common/arithmetic.ts';

export const MAX_SEED = 0xffff_ffff;
const DRAWS = 2 ** 32;

function badRange(min: number, max: number): RangeError {
  return new RangeError(
    `No whole number can be picked from ${min} to ${max}. There must be from 1 to ${DRAWS} of them.`,
  );
}

/** A seeded generator that gives the same numbers on every engine. */
export class Random {
  /** The generator is made from the seed only when it is first needed, because many bots never use it. */
  protected constructor(
    private generator?: RandomGenerator,
    private readonly seed = 0,
  ) {}

  static fromSeed(seed: number): Random {
    return new Random(undefined, seed);
  }

  static fromState(state: readonly number[]): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    const first = Math.ceil(min);
    const count = Math.floor(max) - first + 1;
    if (!(count >= 1 && count <= DRAWS)) throw badRange(min, max);
    // This gives the same numbers as pure-rand's `uniformInt`. That divides fractions, which is much slower.
    for (;;) {
      const drawn = ((this.generator ?? this.start()).next() + DRAWS / 2) >>> 0;
      const offset = count === DRAWS ? drawn : (drawn % (count >>> 0)) >>> 0;
      if (drawn - offset + count <= DRAWS) return first + offset;
    }
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return this.between(0, count - 1);
  }

  /** A number from 0 up to, but not including, 1. */
  fraction(): number {
    return this.below(0x4000_0000) / 0x4000_0000;
  }

  /** One of the items, each as likely as the next. */
  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.below(items.length));
  }

  /** A new list of the items, in random order. */
  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0] as Item);
  }

  /** Another generator, which gives the same numbers from here on. */
  copy(): Random {
    return Random.fromState(this.getState());
  }

  getState(): number[] {
    return [...(this.generator ?? this.start()).getState()];
  }

  private start(): RandomGenerator {
    const generator = xoroshiro128plus(this.seed);
    // Without the jump, the first numbers of small seeds are much alike.
    generator.jump();
    this.generator = generator;
    return generator;
  }
}
