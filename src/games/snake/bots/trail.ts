import { OUTSIDE } from '../rules.ts';
import { type Lanes, read } from './lanes.ts';

/**
 * A snake on the lanes, kept as the times at which its head came by, so that a search can tell what the tail
 * will have left. Its blocks always form a tree: it enters only empty ones, and leaves by the way it came.
 */
export class Trail {
  head = 0;
  length = 0;
  now = 0;
  readonly cellTimes: Int32Array;
  readonly blockTimes: Int32Array;
  /** When the snake came into a block, noted on the cell from which it must cross back. */
  private readonly doorTimes: Int32Array;

  constructor(readonly lanes: Lanes) {
    this.cellTimes = new Int32Array(lanes.block.length);
    this.doorTimes = new Int32Array(lanes.block.length);
    this.blockTimes = new Int32Array(lanes.blockCount);
  }

  /** Whatever is marked with this time or an earlier one is free. */
  get cleared(): number {
    return this.now - this.length;
  }

  /** How many cells of a full tour it does not cover. A tour's length is even. */
  get free(): number {
    return (this.cellTimes.length & ~1) - this.length;
  }

  /** Lays a body down. If it breaks the lanes' rules, only the part in front of the breach is kept. */
  lay(body: readonly number[]): void {
    for (const times of [this.cellTimes, this.doorTimes, this.blockTimes]) times.fill(0);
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
    this.doorTimes.set(other.doorTimes);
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
    if (cell === across[this.head]) this.doorTimes[cell + read(around, this.head) - this.head] = this.now;
    this.head = cell;
    this.cellTimes[cell] = this.blockTimes[read(block, cell)] = ++this.now;
  }

  /** Whether a step into another block is open, once the tail has `cleared` that time. */
  canCross(from: number, to: number, cleared: number): boolean {
    if (read(this.blockTimes, read(this.lanes.block, to)) <= cleared) return true;
    return read(this.doorTimes, from) > cleared && read(this.cellTimes, to) <= cleared;
  }

  /** The head's step that passes no empty block by. It is barred only if it meets the tail. */
  sweep(cleared: number): number {
    const { head, lanes } = this;
    const across = read(lanes.across, head);
    const mustReturn = read(this.doorTimes, head) > cleared;
    const crosses = mustReturn || (across !== OUTSIDE && this.canCross(head, across, cleared));
    return crosses ? across : read(lanes.around, head);
  }
}
