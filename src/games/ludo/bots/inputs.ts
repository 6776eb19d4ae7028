import { TRACK_LENGTH } from '../track.ts';

/** One seat never has this many inputs, even with every token on the track. */
const MOST_INPUTS = 300;

/** What the network is told about one seat: the inputs that are not zero. Amounts for the same input add up. */
export class Inputs {
  readonly indices = new Int32Array(MOST_INPUTS);
  readonly amounts = new Float64Array(MOST_INPUTS);
  count = 0;

  constructor(private readonly first: number) {}

  add(index: number, amount: number): void {
    this.indices[this.count] = this.first + index;
    this.amounts[this.count++] = amount;
  }

  /** Splits an amount between two inputs. The further the token is round the track, the more goes to the second. */
  addByLap(index: number, lap: number, amount: number): void {
    const late = amount * lap * (1 / TRACK_LENGTH);
    this.add(index, amount - late);
    this.add(index + 1, late);
  }
}
