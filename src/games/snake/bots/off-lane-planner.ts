import { at, scatter } from 'tickcade';
import { type Board, FOOD, neighbor, OUTSIDE, WALL } from '../rules.ts';
import { read } from './lanes.ts';

type Cells = readonly number[];

/** After this many steps without food for each cell of the board, the snake goes for food even if that is unsafe. */
const MAX_HUNGRY_ROUNDS = 4;

/**
 * Steers where the lanes cannot be used, as in a maze. It goes for food only if it can reach its tail afterwards.
 * Otherwise it makes a safe step and looks again.
 */
export class OffLanePlanner {
  /** The way to food that the snake is following, with the next step last. */
  way: number[] = [];
  private cells: Cells = [];
  /** The four neighbours of each cell, one cell after another. */
  private readonly exits: Int32Array;
  /** For each cell, the first step of a search at which the body will have left it. */
  private readonly freeFrom: Int32Array;
  private readonly steps: Int32Array;
  private readonly cameFrom: Int32Array;
  /** How many random numbers have been drawn. `scatter` turns this count into the next one. */
  private randomCount = 0;

  constructor(
    board: Board,
    private readonly winningLength: number,
    private readonly tailKills: boolean,
  ) {
    const size = board.columns * board.rows;
    this.exits = new Int32Array(4 * size).map((_, index) => neighbor(board, index >> 2, index % 4));
    this.freeFrom = new Int32Array(size);
    this.steps = new Int32Array(size);
    this.cameFrom = new Int32Array(size);
  }

  /**
   * The cell to enter, if there is one. A safe cell from `preferred` comes before food, until the snake has gone
   * without food for as many steps as the board has cells.
   */
  step(body: Cells, cells: Cells, stepsSinceFood: number, preferred: Cells = []): number | undefined {
    this.cells = cells;
    if (cells[this.way[0] ?? OUTSIDE] === FOOD) return this.way.pop();
    const rounds = stepsSinceFood / cells.length;
    const isOpen = (cell: number): boolean =>
      !this.isSolid(cell) && (!body.includes(cell) || (!this.tailKills && cell === body.at(-1)));
    const open = this.exitsOf(at(body, 0)).filter(isOpen);
    for (const cell of rounds < 1 ? preferred : [])
      if (open.includes(cell) && this.stepsToTail(body, [cell]) > 0) return cell;

    this.way = this.search(body, true, (cell) => cells[cell] === FOOD);
    if (this.way.length > 0 && (rounds > MAX_HUNGRY_ROUNDS || this.stepsToTail(body, this.way) > 0))
      return this.way.pop();
    this.way = [];

    // Taking the long way to the tail, close to the walls and the body, keeps the free cells together.
    // A random choice now and then stops the snake circling for ever.
    const scores = open.map((cell) => {
      const steps = this.stepsToTail(body, [cell]);
      if (steps === 0) return Math.sign(this.stepsToTail(body, [cell], true)) - 1;
      const contacts = this.exitsOf(cell).filter((next) => !isOpen(next)).length;
      return steps + contacts + (1 + 2 * rounds) * scatter(this.randomCount++);
    });
    return open[scores.indexOf(Math.max(...scores))];
  }

  private exitsOf(cell: number): number[] {
    return [...this.exits.subarray(4 * cell, 4 * cell + 4)];
  }

  private isSolid(cell: number): boolean {
    return cell === OUTSIDE || this.cells[cell] === WALL;
  }

  /**
   * The steps from the head to the tail once the snake has followed `way`, or 0 if it would be shut in.
   * Setting `tailMoves` is a risk, because the tail stands still whenever the snake eats.
   */
  private stepsToTail(body: Cells, way: Cells, tailMoves = false): number {
    const length = body.length + Number(this.cells[at(way, 0)] === FOOD);
    if (length < 3 || length === this.winningLength) return 1;
    const after = way.concat(body).slice(0, length);
    return this.search(after, tailMoves, (cell) => read(this.freeFrom, cell) > 0).length;
  }

  /** The shortest way to a goal, last step first. Empty if there is none. */
  private search(body: Cells, tailMoves: boolean, isGoal: (cell: number) => boolean): number[] {
    const { exits, freeFrom, steps, cameFrom } = this;
    const head = at(body, 0);
    freeFrom.fill(0);
    body.forEach((cell, index) => {
      const left = body.length - index;
      freeFrom[cell] = tailMoves || left === 1 ? left + Number(this.tailKills) : freeFrom.length;
    });
    steps.fill(0);
    const queue = [head];
    // Of two equally short ways, only one may shut the snake in. So each search tries the sides in a random order.
    const order = Math.floor(4 * scatter(this.randomCount++));
    for (const cell of queue) {
      const taken = read(steps, cell) + 1;
      for (let side = 0; side < 4; side++) {
        let next = read(exits, 4 * cell + (side ^ order));
        if (this.isSolid(next) || next === head || steps[next] || read(freeFrom, next) > taken) continue;
        steps[next] = taken;
        cameFrom[next] = cell;
        queue.push(next);
        if (!isGoal(next)) continue;
        const way = [];
        for (; next !== head; next = read(cameFrom, next)) way.push(next);
        return way;
      }
    }
    return [];
  }
}
