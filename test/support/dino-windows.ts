import { type Action, Random, ticksFor } from 'tickcade';
import {
  DINO_X,
  type DinoState,
  DUCK,
  JUMP,
  nextObstacle,
  RUN,
  rules,
  widthOf,
} from '../../src/games/dino/rules.ts';

/** Seven ticks in a row span 100 ms from the first to the last. */
const WINDOW_TICKS = ticksFor(100) + 1;

interface World {
  state: DinoState;
  random: Random;
}

function fork({ state, random }: World): World {
  const obstacles = state.obstacles.map((obstacle) => ({ ...obstacle }));
  return { state: { ...state, obstacles }, random: Random.fromState(random.getState()) };
}

function hold({ state, random }: World, action: Action, goesOn: () => boolean): boolean {
  while (!state.crashed && goesOn()) rules.apply(state, action, random);
  return !state.crashed;
}

/** The world after pressing now and holding until the next obstacle is behind; undefined after a crash. */
function attempt(from: World, action: Action): World | undefined {
  const world = fork(from);
  const { state } = world;
  const obstacle = nextObstacle(state);
  const isAhead = (): boolean => obstacle !== undefined && obstacle.x + widthOf(obstacle) > DINO_X;
  if (action === JUMP) {
    rules.apply(state, JUMP, world.random);
    return hold(world, JUMP, () => state.y > 0) && hold(world, RUN, isAhead) ? world : undefined;
  }
  if (!hold(world, action, isAhead)) return undefined;
  // Letting go of a duck needs its window too.
  const latestRelease = state.ticks + (action === DUCK ? WINDOW_TICKS - 1 : 0);
  return hold(world, action, () => state.ticks < latestRelease) ? world : undefined;
}

/** Finds the earliest window in which every press gets past, and goes on from the one that ends latest. */
function passWithWindow(from: World, action: Action): World | undefined {
  const waiting = fork(from);
  let window: World[] = [];
  while (window.length < WINDOW_TICKS) {
    if (waiting.state.crashed) return undefined;
    const after = attempt(waiting, action);
    window = after ? [...window, after] : [];
    rules.apply(waiting.state, RUN, waiting.random);
  }
  const end = Math.max(...window.map(({ state }) => state.ticks));
  return window.every((world) => hold(world, RUN, () => world.state.ticks < end)) ? window[0] : undefined;
}

/**
 * Searches the real rules for a way to live until `ticks` in which every press may come at any moment of a
 * 100 ms window, whenever the presses before it came. Returns how many ticks it got through.
 */
export function surviveWithWindows(state: DinoState, random: Random, ticks: number): number {
  let world: World = { state, random };
  while (world.state.ticks < ticks) {
    const current = world;
    hold(current, RUN, () => nextObstacle(current.state) === undefined);
    const isBird = nextObstacle(current.state)?.kind === 'pterodactyl';
    const next =
      (isBird ? (attempt(current, RUN) ?? passWithWindow(current, DUCK)) : undefined) ??
      passWithWindow(current, JUMP);
    if (!next) break;
    world = next;
  }
  return world.state.ticks;
}
