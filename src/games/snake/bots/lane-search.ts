import { OUTSIDE } from '../rules.ts';
import { read } from './lanes.ts';
import type { Trail } from './trail.ts';

export type HasFood = (cell: number) => boolean;

/** Breadth-first searches along the lanes, from the head of a trail. */
export class LaneSearch {
  /** For each cell, the cell that the search reached it from, or OUTSIDE if it has not been reached. */
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;
  /** The cells that the latest step reached are in the queue from index `first` up to `end`. */
  private first = 0;
  private end = 0;

  constructor(private readonly trail: Trail) {
    this.cameFrom = trail.cellTimes.slice();
    this.queue = trail.cellTimes.slice();
  }

  /** The shortest way to food, using cells that the tail will have left. Empty if it needs over `limit` steps. */
  wayToFood(hasFood: HasFood, limit: number): number[] {
    const { head, cleared } = this.trail;
    const way: number[] = [];
    this.begin();
    for (let steps = 1; steps <= limit && this.spread(cleared + steps - 1); steps++) {
      for (let index = this.first; index < this.end; index++) {
        let cell = read(this.queue, index);
        if (!hasFood(cell)) continue;
        for (; cell !== head; cell = read(this.cameFrom, cell)) way.push(cell);
        return way.reverse();
      }
    }
    return way;
  }

  /** The mean number of steps to a free cell, where the next food may fall. Infinity if that is over `limit`. */
  meanDistance(limit: number): number {
    const { cleared, cellTimes, free, length } = this.trail;
    let total = 0;
    let missing = free;
    this.begin();
    for (let steps = 1; missing > 0 && this.spread(cleared + steps - 1); steps++) {
      if (total + missing * steps > limit * free) return Infinity;
      for (let index = this.first; index < this.end; index++) {
        if (read(cellTimes, read(this.queue, index)) > cleared) continue;
        total += steps;
        missing--;
      }
    }
    return (total + missing * length) / (free || 1);
  }

  /** How many cells, up to `enough`, the head can reach if the tail stays where it is. */
  room(enough: number): number {
    this.begin();
    while (this.end <= enough) if (!this.spread(this.trail.cleared)) break;
    return Math.min(enough, this.end - 1);
  }

  private begin(): void {
    const { head } = this.trail;
    this.cameFrom.fill(OUTSIDE);
    this.queue[0] = this.cameFrom[head] = head;
    this.first = 0;
    this.end = 1;
  }

  /** Goes one step further in every direction, and says whether that reached anything new. */
  private spread(cleared: number): boolean {
    const { trail, queue, cameFrom, first, end } = this;
    const { lanes, cellTimes } = trail;
    let count = end;
    for (let index = first; index < end; index++) {
      const cell = read(queue, index);
      const across = read(lanes.across, cell);
      if (across >= 0 && read(cameFrom, across) < 0 && trail.canCross(cell, across, cleared)) {
        cameFrom[across] = cell;
        queue[count++] = across;
      }
      const around = read(lanes.around, cell);
      if (read(cameFrom, around) < 0 && read(cellTimes, around) <= cleared) {
        cameFrom[around] = cell;
        queue[count++] = around;
      }
    }
    this.first = end;
    this.end = count;
    return count > end;
  }
}
