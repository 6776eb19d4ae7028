import { OUTSIDE } from '../rules.ts';
import { type Lanes, read } from './lanes.ts';

/**
 * A snake on the lanes. For each cell we keep the time at which the head was last there, so a search can tell when
 * the tail will have left it. The snake enters only empty blocks, and leaves each by the side that it came in by.
 * Its blocks therefore never form a loop.
 */
export class Trail {
  head = 0;
  length = 0;
  now = 0;
  readonly cellTimes: Int32Array;
  readonly blockTimes: Int32Array;
  /** The time at which the snake entered a block, stored at the cell from which it must cross back. */
  private readonly crossingTimes: Int32Array;

  constructor(readonly lanes: Lanes) {
    this.cellTimes = new Int32Array(lanes.block.length);
    this.crossingTimes = new Int32Array(lanes.block.length);
    this.blockTimes = new Int32Array(lanes.blockCount);
  }

  /** The tail has left every cell and block that is marked with this time or an earlier one. */
  get cleared(): number {
    return this.now - this.length;
  }

  /** How many cells of a full tour the snake does not cover. A tour has an even length, so we round down. */
  get free(): number {
    return (this.cellTimes.length & ~1) - this.length;
  }

  /** Starts again from this body. If some step of it is against the lanes, only the part from there to the head is kept. */
  lay(body: readonly number[]): void {
    for (const times of [this.cellTimes, this.crossingTimes, this.blockTimes]) times.fill(0);
    this.now = this.length = 0;
    for (const cell of [...body].reverse()) {
      if (!this.allows(cell)) this.length = 0;
      if (this.length++ === 0) this.head = cell;
      this.move(cell);
    }
  }

  copy(other: Trail): void {
    this.head = other.head;
    this.length = other.length;
    this.now = other.now;
    this.cellTimes.set(other.cellTimes);
    this.crossingTimes.set(other.crossingTimes);
    this.blockTimes.set(other.blockTimes);
  }

  allows(cell: number): boolean {
    const { head, cleared, lanes } = this;
    if (cell === lanes.around[head]) return read(this.cellTimes, cell) <= cleared;
    return cell !== OUTSIDE && cell === lanes.across[head] && this.canCross(head, cell, cleared);
  }

  move(cell: number): void {
    const { block, around, across } = this.lanes;
    // The way in and the way back start at opposite corners of a square of cells.
    if (cell === across[this.head]) this.crossingTimes[cell + read(around, this.head) - this.head] = this.now;
    this.head = cell;
    this.cellTimes[cell] = this.blockTimes[read(block, cell)] = ++this.now;
  }

  /** Whether the snake may step into another block, if everything marked up to the time `cleared` is free. */
  canCross(from: number, to: number, cleared: number): boolean {
    if (read(this.blockTimes, read(this.lanes.block, to)) <= cleared) return true;
    return read(this.crossingTimes, from) > cleared && read(this.cellTimes, to) <= cleared;
  }

  /** The next step of a tour that enters every empty block on its way. Only the tail can block this step. */
  sweep(cleared: number): number {
    const { head, lanes } = this;
    const across = read(lanes.across, head);
    const mustReturn = read(this.crossingTimes, head) > cleared;
    const crosses = mustReturn || (across !== OUTSIDE && this.canCross(head, across, cleared));
    return crosses ? across : read(lanes.around, head);
  }
}
