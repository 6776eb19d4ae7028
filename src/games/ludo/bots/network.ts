import type { LudoState } from '../rules.ts';
import { SEATS } from '../track.ts';
import { describeFor, emptyInputs, INPUT_COUNT } from './features.ts';
import type { Inputs } from './inputs.ts';

export const UNITS = 16;
/** The weights are a row of `UNITS` for each input, and then one for the output. */
export const OUTPUT_ROW = INPUT_COUNT * UNITS;
export const WEIGHT_COUNT = OUTPUT_ROW + UNITS;

/** A smooth ramp: near 0 for low values, and near twice the value for high ones. */
function ramp(value: number): number {
  return value + Math.sqrt(value * value + 1);
}

/** Close to `Math.exp(4 * value)`. We avoid `Math.exp`, because its result may differ between engines. */
export function growth(value: number): number {
  const square = ramp(value) * ramp(value);
  return square * square;
}

/**
 * Estimates a seat's chance to finish next. One small layer of units compares the seat with each rival, which gives
 * the odds that this rival finishes first. The sum of those odds gives the chance. The values in between are kept,
 * because training needs them.
 */
export class Network {
  /** The inputs of the seat that is judged, then those of each rival. `sums` and `leads` have the same order. */
  readonly inputs = emptyInputs();
  readonly sums = new Float64Array(SEATS.length * UNITS);
  readonly leads = new Float64Array(SEATS.length);
  rivals = 0;

  constructor(private readonly weights: Float64Array) {}

  chance(state: Readonly<LudoState>, seat: number): number {
    const { sums, weights } = this;
    this.rivals = describeFor(state, seat, this.inputs);
    this.sumInputs(0);
    let odds = 0;
    for (let rival = 1; rival <= this.rivals; rival++) {
      this.sumInputs(rival);
      let lead = 0;
      for (let unit = 0; unit < UNITS; unit++) {
        const sum = (sums[unit] as number) + (sums[rival * UNITS + unit] as number);
        lead += (weights[OUTPUT_ROW + unit] as number) * ramp(sum);
      }
      this.leads[rival] = lead / UNITS;
      odds += growth(lead / UNITS);
    }
    return 1 / (1 + odds);
  }

  /** Adds up four units at a time, because four local variables are quicker to update than a list. */
  private sumInputs(side: number): void {
    const { sums, weights } = this;
    const { indices, amounts, count } = this.inputs[side] as Inputs;
    for (let unit = 0; unit < UNITS; unit += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let input = 0; input < count; input++) {
        const row = (indices[input] as number) * UNITS + unit;
        const amount = amounts[input] as number;
        first += amount * (weights[row] as number);
        second += amount * (weights[row + 1] as number);
        third += amount * (weights[row + 2] as number);
        fourth += amount * (weights[row + 3] as number);
      }
      const start = side * UNITS + unit;
      sums[start] = first;
      sums[start + 1] = second;
      sums[start + 2] = third;
      sums[start + 3] = fourth;
    }
  }
}
