import { type Lanes, read } from './lanes.ts';
import { type HasFood, Scout } from './scout.ts';
import { Trail } from './trail.ts';

// Tuned on 30x30, where nearby values do about as well.
const DISTANCE_WEIGHT = 1.6;
const RAGGEDNESS_WEIGHT = 4;
const RAGGED_STEPS = 200;
const DETOUR_STEPS = 32;
/** A way that is later than the best by this share of the distance to the next food is not worth weighing. */
const PATIENCE = 0.6;

/** The tail stands still while the snake eats, so a run of food in a smaller space could trap it. */
const SAFE_ROOM = 96;
const CRAMPED_COST = 1e6;

/** How far apart in time neighbouring blocks come free. The less, the more the free space stays in one piece. */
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
 * Keeps a way to food along the lanes. At each fork it plays out the other choices, and keeps whichever
 * costs least: the steps to this food, and a guess at those to come from the board that it leaves.
 */
export class Planner {
  readonly trail: Trail;
  private readonly trial: Trail;
  private readonly scout: Scout;
  /** The next step is last. */
  way: number[] = [];
  private cost = Infinity;
  private deadline = Infinity;

  constructor(
    lanes: Lanes,
    private readonly hasFood: HasFood,
  ) {
    this.trail = new Trail(lanes);
    this.trial = new Trail(lanes);
    this.scout = new Scout(this.trial);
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
    // A full tour cuts nothing off, so once every free cell is within reach there is always a safe way.
    if (planned === undefined) this.consider(trail.sweep(cleared), Infinity);
    if (planned === undefined || (trail.allows(around) && trail.allows(across))) {
      if (around !== planned) this.consider(around, 0);
      if (across !== planned) this.consider(across, 0);
      this.consider(across, DETOUR_STEPS);
    }
    const next = this.way.pop();
    if (next !== undefined) trail.move(next);
    return next;
  }

  /** Tries a first step, then up to `sweeps` steps that take in every empty block, then the shortest way. */
  private consider(first: number, sweeps: number): void {
    const { trail, trial, scout, hasFood } = this;
    const { block } = trail.lanes;
    const way: number[] = [];
    /** Says whether the way goes on from there. */
    const take = (cell: number): boolean => {
      if (!trial.allows(cell)) return false;
      trial.move(cell);
      way.push(cell);
      return !hasFood(cell);
    };
    if (!trail.allows(first)) return;
    trial.copy(trail);
    let goesOn = take(first);
    // A tour ignores the blocks that the tail leaves meanwhile, or it might chase them for ever.
    if (sweeps === Infinity) while (goesOn) goesOn = take(trial.sweep(trail.cleared));
    while (goesOn && way.length <= sweeps && block[trial.head] !== block[trail.head])
      goesOn = take(trial.sweep(trial.cleared));
    // A search does not see its own steps, so its way may break off and need another.
    while (!hasFood(trial.head)) {
      const stepsLeft = Math.min(this.deadline - trial.now, 2 * block.length - way.length);
      const rest = scout.wayToFood(hasFood, stepsLeft);
      if (rest.length === 0) return;
      rest.every(take);
    }
    trial.length++;
    this.weigh(way);
  }

  /** Takes up the way that the trial has just played out, if it costs less than the present one. */
  private weigh(way: number[]): void {
    const { trial, scout } = this;
    const fullness = trial.length / trial.cellTimes.length;
    let cost = trial.now + RAGGEDNESS_WEIGHT * fullness * raggedness(trial);
    const distance = scout.meanDistance((this.cost - cost) / DISTANCE_WEIGHT);
    cost += DISTANCE_WEIGHT * distance;
    if (cost >= this.cost) return;
    const wanted = Math.min(trial.free, SAFE_ROOM);
    const lacking = wanted - scout.room(wanted);
    cost += CRAMPED_COST * lacking;
    if (cost >= this.cost) return;
    this.way = way.reverse();
    this.cost = cost;
    this.deadline = lacking ? Infinity : trial.now + PATIENCE * distance;
  }
}
