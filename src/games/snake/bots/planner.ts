import { type HasFood, LaneSearch } from './lane-search.ts';
import { type Lanes, read } from './lanes.ts';
import { Trail } from './trail.ts';

// These were tuned on a 30x30 board, where nearby values do about as well.
const DISTANCE_WEIGHT = 1.6;
const RAGGEDNESS_WEIGHT = 4;
const RAGGED_STEPS = 200;
const DETOUR_STEPS = 32;
/** We give up on a way once it is longer than the best by this share of the mean distance to the next food. */
const MAX_DELAY_SHARE = 0.6;

/** Free cells to keep in reach. The tail stands still while the snake eats, so less room could become a trap. */
const SAFE_ROOM = 96;
/** The cost of each cell that is missing from that room. It is so high that safety always comes first. */
const MISSING_ROOM_COST = 1e6;

/** How far apart in time neighbouring blocks become free. When this is low, the free space stays in one piece. */
function raggedness({ blockTimes, cleared, lanes: { blockColumns } }: Trail): number {
  let total = 0;
  for (let first = 0; first < blockTimes.length; first += blockColumns) {
    let left = Math.max(read(blockTimes, first), cleared);
    for (let block = first; block < first + blockColumns; block++) {
      const own = Math.max(read(blockTimes, block), cleared);
      const above = first ? Math.max(read(blockTimes, block - blockColumns), cleared) : own;
      total += Math.min(RAGGED_STEPS, Math.abs(own - left)) + Math.min(RAGGED_STEPS, Math.abs(own - above));
      left = own;
    }
  }
  return total / RAGGED_STEPS;
}

/**
 * Plans a way to food along the lanes. At each fork it tries the other choices on a copy of the snake, and keeps the
 * way that costs least. The cost is the steps to this food, plus an estimate of the steps to the next.
 */
export class Planner {
  readonly trail: Trail;
  private readonly trial: Trail;
  private readonly search: LaneSearch;
  /** The best way found so far, with the next step last. */
  way: number[] = [];
  private cost = Infinity;
  private deadline = Infinity;

  constructor(
    lanes: Lanes,
    private readonly hasFood: HasFood,
  ) {
    this.trail = new Trail(lanes);
    this.trial = new Trail(lanes);
    this.search = new LaneSearch(this.trial);
  }

  restart(body: readonly number[]): void {
    this.trail.lay(body);
    this.way = [];
    this.cost = this.deadline = Infinity;
  }

  /** The cell to enter, or undefined if the lanes lead to no food. */
  step(): number | undefined {
    const { trail } = this;
    const { head, cleared, lanes } = trail;
    const around = read(lanes.around, head);
    const across = read(lanes.across, head);
    const planned = this.way.at(-1);
    // A full tour never cuts a free cell off. So if every free cell is in reach now, this way is safe.
    if (planned === undefined) this.tryWay(trail.sweep(cleared), Infinity);
    if (planned === undefined || (trail.allows(around) && trail.allows(across))) {
      if (around !== planned) this.tryWay(around, 0);
      if (across !== planned) this.tryWay(across, 0);
      this.tryWay(across, DETOUR_STEPS);
    }
    const next = this.way.pop();
    if (next !== undefined) trail.move(next);
    return next;
  }

  /** Tries one way: the step to `first`, up to `sweeps` steps that enter every empty block, then the shortest way. */
  private tryWay(first: number, sweeps: number): void {
    const { trail, trial, search, hasFood } = this;
    const { block } = trail.lanes;
    const way: number[] = [];
    /** Steps to this cell. Returns false if the step is not allowed, or if it reaches food. */
    const take = (cell: number): boolean => {
      if (!trial.allows(cell)) return false;
      trial.move(cell);
      way.push(cell);
      return !hasFood(cell);
    };
    if (!trail.allows(first)) return;
    trial.copy(trail);
    let goesOn = take(first);
    // A full tour ignores blocks that the tail leaves while it runs. Otherwise it might follow the tail for ever.
    if (sweeps === Infinity) while (goesOn) goesOn = take(trial.sweep(trail.cleared));
    while (goesOn && way.length <= sweeps && block[trial.head] !== block[trail.head])
      goesOn = take(trial.sweep(trial.cleared));
    // A search does not know which cells its own way will fill. If that blocks the way, we search again from there.
    while (!hasFood(trial.head)) {
      const stepsLeft = Math.min(this.deadline - trial.now, 2 * block.length - way.length);
      const rest = search.wayToFood(hasFood, stepsLeft);
      if (rest.length === 0) return;
      rest.every(take);
    }
    trial.length++;
    this.keepIfCheaper(way);
  }

  /** Keeps the way that was just tried, if it costs less than the best so far. */
  private keepIfCheaper(way: number[]): void {
    const { trial, search } = this;
    const fullness = trial.length / trial.cellTimes.length;
    let cost = trial.now + RAGGEDNESS_WEIGHT * fullness * raggedness(trial);
    const distance = search.meanDistance((this.cost - cost) / DISTANCE_WEIGHT);
    cost += DISTANCE_WEIGHT * distance;
    if (cost >= this.cost) return;
    const wanted = Math.min(trial.free, SAFE_ROOM);
    const lacking = wanted - search.room(wanted);
    cost += MISSING_ROOM_COST * lacking;
    if (cost >= this.cost) return;
    this.way = way.reverse();
    this.cost = cost;
    this.deadline = lacking ? Infinity : trial.now + MAX_DELAY_SHARE * distance;
  }
}
