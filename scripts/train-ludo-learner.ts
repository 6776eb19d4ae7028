import { at } from '../src/common/arithmetic.ts';
import type { Random } from '../src/engine/random.ts';
import { growth, type Network, OUTPUT_ROW, UNITS, WEIGHT_COUNT } from '../src/games/ludo/bots/network.ts';

const MOMENTUM = 0.9;
const SPREAD_MEMORY = 0.998;
const WEIGHT_DECAY = 0.002;

/** Gathers the errors of the Champion's network, and corrects its weights by Adam. */
export class Learner {
  readonly weights: Float64Array;
  private readonly gradient = new Float64Array(WEIGHT_COUNT);
  private readonly means = new Float64Array(WEIGHT_COUNT);
  private readonly squares = new Float64Array(WEIGHT_COUNT);
  private readonly slopes = new Float64Array(UNITS);
  private readonly ownSlopes = new Float64Array(UNITS);
  private unseen = 1;

  constructor(random: Random) {
    this.weights = Float64Array.from({ length: WEIGHT_COUNT }, (_, index) =>
      index < OUTPUT_ROW ? random.between(-100, 100) / 1000 : (index % 2) - 0.5,
    );
  }

  /** Notes that the network's latest estimate, `chance`, was too low by `error`. The loss is cross-entropy. */
  blame(network: Network, chance: number, error: number): void {
    const { gradient, weights, slopes, ownSlopes } = this;
    const { sums, leads, rivals } = network;
    const odds = 1 / chance - 1;
    ownSlopes.fill(0);
    for (let rival = 1; rival <= rivals; rival++) {
      const lead = leads[rival] as number;
      const leadSlope = (4 * error * growth(lead)) / (odds * Math.sqrt(lead * lead + 1) * UNITS);
      for (let unit = 0; unit < UNITS; unit++) {
        const output = OUTPUT_ROW + unit;
        const sum = (sums[unit] as number) + (sums[rival * UNITS + unit] as number);
        const root = Math.sqrt(sum * sum + 1);
        const slope = (leadSlope * (weights[output] as number) * (sum + root)) / root;
        gradient[output] = (gradient[output] as number) + leadSlope * (sum + root);
        slopes[unit] = slope;
        ownSlopes[unit] = (ownSlopes[unit] as number) + slope;
      }
      this.blameInputs(network, rival, slopes);
    }
    this.blameInputs(network, 0, ownSlopes);
  }

  correct(rate: number): void {
    const { gradient, weights, means, squares } = this;
    this.unseen *= SPREAD_MEMORY;
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      const slope = gradient[index] as number;
      const weight = weights[index] as number;
      const mean = MOMENTUM * (means[index] as number) + (1 - MOMENTUM) * slope;
      const square = SPREAD_MEMORY * (squares[index] as number) + (1 - SPREAD_MEMORY) * slope * slope;
      const spread = Math.sqrt(square / (1 - this.unseen)) + 1e-4;
      // A weight that nothing has used is cleared, as its random start would only cost bytes.
      weights[index] = square === 0 ? 0 : weight - rate * (mean / spread + WEIGHT_DECAY * weight);
      means[index] = mean;
      squares[index] = square;
    }
    gradient.fill(0);
  }

  private blameInputs(network: Network, side: number, slopes: Float64Array): void {
    const { gradient } = this;
    const { indices, amounts, count } = at(network.inputs, side);
    const units = slopes.length;
    for (let input = 0; input < count; input++) {
      const row = (indices[input] as number) * units;
      const amount = amounts[input] as number;
      for (let unit = 0; unit < units; unit++) {
        gradient[row + unit] = (gradient[row + unit] as number) + amount * (slopes[unit] as number);
      }
    }
  }
}
