import { TRACK_LENGTH } from '../track.ts';

/** More than can be said of one seat, even with every token on the track. */
const MOST_INPUTS = 300;

/** What the network is told about one seat: the inputs that are not zero. One that is listed twice adds up. */
export class Inputs {
  readonly indices = new Int32Array(MOST_INPUTS);
  readonly amounts = new Float64Array(MOST_INPUTS);
  count = 0;

  constructor(private readonly first: number) {}

  add(index: number, amount: number): void {
    this.indices[this.count] = this.first + index;
    this.amounts[this.count++] = amount;
  }

  /** Shares an amount between a pair of inputs, for a token early and late in its lap. */
  addByLap(index: number, lap: number, amount: number): void {
    const late = amount * lap * (1 / TRACK_LENGTH);
    this.add(index, amount - late);
    this.add(index + 1, late);
  }
}
