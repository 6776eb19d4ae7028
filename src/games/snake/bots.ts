import { type Action, at, type Bot } from 'tickcade';
import { canEnter, FOOD, neighbor, OUTSIDE, opposite, type SnakeState, WALL } from './rules.ts';

interface Prospect {
  direction: Action;
  /** It can catch up with its own tail, and so can always go on. */
  safe: boolean;
  stepsToFood: number;
  room: number;
}

/** Spreads out from the cell ahead, counting body cells as free from the step at which the tail has passed. */
function explore(state: Readonly<SnakeState>, direction: Action): Prospect {
  const { body, cells } = state;
  const first = neighbor(state, at(body, 0), direction);
  const growth = cells[first] === FOOD ? 1 : 0;
  const freeFrom = new Int32Array(cells.length);
  body.forEach((cell, index) => {
    freeFrom[cell] = body.length - index + growth;
  });
  const steps = new Int32Array(cells.length);
  steps[first] = 1;
  const reached = [first];
  const prospect = { direction, safe: false, stepsToFood: cells.length, room: 0 };
  for (const cell of reached) {
    const distance = at(steps, cell);
    if (cells[cell] === FOOD) prospect.stepsToFood = Math.min(prospect.stepsToFood, distance);
    if (at(freeFrom, cell) > 0) prospect.safe = true;
    for (let turn = 0; turn < 4; turn++) {
      const next = neighbor(state, cell, turn);
      if (next === OUTSIDE || cells[next] === WALL || steps[next] || at(freeFrom, next) > distance + 1)
        continue;
      steps[next] = distance + 1;
      reached.push(next);
    }
  }
  prospect.room = reached.length;
  return prospect;
}

function better(a: Prospect, b: Prospect): number {
  if (a.safe !== b.safe) return a.safe ? -1 : 1;
  return a.safe ? a.stepsToFood - b.stepsToFood : b.room - a.room;
}

/** Takes the shortest way to food that leaves it a way out. */
export const auto: Bot<SnakeState> = () => (state) => {
  const { heading, body } = state;
  const prospects = [heading, (heading + 1) % 4, opposite((heading + 1) % 4)]
    .filter((direction) => canEnter(state, neighbor(state, at(body, 0), direction)))
    .map((direction) => explore(state, direction));
  return prospects.sort(better)[0]?.direction ?? heading;
};
