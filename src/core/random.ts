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
    const first = Math.ceil(min);
    const last = Math.floor(max);
    // The generator would search an empty range for ever.
    if (!(first <= last && last - first <= Number.MAX_SAFE_INTEGER))
      throw new RangeError(`There is no whole number to pick from ${min} to ${max}.`);
    return uniformInt(this.generator, first, last);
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
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }

  getState(): number[] {
    return [...this.generator.getState()];
  }
}
