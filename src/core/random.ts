import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { at } from './arithmetic.ts';

export const MAX_SEED = 0xffff_ffff;

/** A seeded generator that gives the same numbers on every engine. */
export class Random {
  private constructor(private readonly generator: RandomGenerator) {}

  static fromSeed(seed: number): Random {
    const generator = xoroshiro128plus(seed);
    // Without the jump, the first numbers of small seeds are much alike.
    generator.jump();
    return new Random(generator);
  }

  static fromState(state: readonly number[]): Random {
    return new Random(xoroshiro128plusFromState(state));
  }

  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number {
    return uniformInt(this.generator, min, max);
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return this.between(0, count - 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.below(items.length));
  }

  getState(): number[] {
    return [...this.generator.getState()];
  }
}
