import { at, scatter } from 'tickcade';
import { type Board, FOOD, neighbor, OUTSIDE, WALL } from '../rules.ts';
import { read } from './lanes.ts';

type Cells = readonly number[];

/** After going hungry for this many times the board's size, it takes food at any risk. */
const DESPERATE_ROUNDS = 4;

/** Plays without lanes: it goes for food if it can reach its tail afterwards, and bides its time if not. */
export class Forager {
  /** The way to food that it has set out on. The next step is last. */
  way: number[] = [];
  private cells: Cells = [];
  /** Four for each cell. */
  private readonly exits: Int32Array;
  /** The step from which a cell can be entered. */
  private readonly freeFrom: Int32Array;
  private readonly steps: Int32Array;
  private readonly cameFrom: Int32Array;
  private whims = 0;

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

  /** The cell to enter, if there is one. Until it is very hungry, a safe one of `liked` goes before food. */
  step(body: Cells, cells: Cells, hunger: number, liked: Cells = []): number | undefined {
    this.cells = cells;
    if (cells[this.way[0] ?? OUTSIDE] === FOOD) return this.way.pop();
    const rounds = hunger / cells.length;
    const isOpen = (cell: number): boolean =>
      !this.isSolid(cell) && (!body.includes(cell) || (!this.tailKills && cell === body.at(-1)));
    const open = this.exitsOf(at(body, 0)).filter(isOpen);
    for (const cell of rounds < 1 ? liked : [])
      if (open.includes(cell) && this.stepsToTail(body, [cell]) > 0) return cell;

    this.way = this.search(body, true, (cell) => cells[cell] === FOOD);
    if (this.way.length > 0 && (rounds > DESPERATE_ROUNDS || this.stepsToTail(body, this.way) > 0))
      return this.way.pop();
    this.way = [];

    // The long way round, close to walls and body, gathers the free cells. Whims break it out of a rut.
    const merits = open.map((cell) => {
      const steps = this.stepsToTail(body, [cell]);
      if (steps === 0) return Math.sign(this.stepsToTail(body, [cell], true)) - 1;
      const contacts = this.exitsOf(cell).filter((next) => !isOpen(next)).length;
      return steps + contacts + (1 + 2 * rounds) * scatter(this.whims++);
    });
    return open[merits.indexOf(Math.max(...merits))];
  }

  private exitsOf(cell: number): number[] {
    return [...this.exits.subarray(4 * cell, 4 * cell + 4)];
  }

  private isSolid(cell: number): boolean {
    return cell === OUTSIDE || this.cells[cell] === WALL;
  }

  /** From the end of a way, or 0 if it is shut in. Counting on the tail to move is a risk: food holds it up. */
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
    // Of equally short ways one may shut the snake in and another not, so each search tries a different one.
    const order = Math.floor(4 * scatter(this.whims++));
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
