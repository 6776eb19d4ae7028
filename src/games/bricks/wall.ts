import type { Random } from 'tickcade';
import {
  BRICK_WIDTH,
  type BricksState,
  brickBox,
  type CapsuleKind,
  type Emit,
  UNBREAKABLE,
} from './field.ts';
import { type LevelId, marksOf } from './levels.ts';

const HITS: Readonly<Record<string, number>> = { '.': 0, '2': 2, '3': 3, '#': UNBREAKABLE };

const BRICKS_PER_CAPSULE = 6;
const MAX_FALLING = 2;
/** The more often a kind is listed, the more often it drops. */
const CAPSULE_ODDS: readonly CapsuleKind[] = [
  ...(['wide', 'triple', 'laser'] as const).flatMap((kind) => [kind, kind, kind, kind]),
  ...(['slow', 'catch'] as const).flatMap((kind) => [kind, kind, kind]),
  'life',
];

export function buildWall(level: LevelId): Pick<BricksState, 'level' | 'bricks' | 'bricksLeft'> {
  const bricks = [...marksOf(level)].map((mark) => HITS[mark] ?? 1);
  return { level, bricks, bricksLeft: bricks.filter((hits) => hits > 0).length };
}

/** A ball or a bolt hits a brick. True if that damaged it. */
export function hitBrick(state: BricksState, index: number, random: Random, emit: Emit): boolean {
  const hits = state.bricks[index] ?? 0;
  const hitsLeft = hits > 0 ? hits - 1 : hits;
  emit?.({ type: 'brick', index, hitsLeft, level: state.level });
  if (hits <= 0) return false;
  state.bricks[index] = hitsLeft;
  state.score++;
  state.stale = 0;
  if (hitsLeft > 0) return true;
  state.bricksLeft--;
  if (state.dropsCapsules && state.capsules.length < MAX_FALLING && random.below(BRICKS_PER_CAPSULE) === 0) {
    const { x, y } = brickBox(index);
    state.capsules.push({ kind: random.pick(CAPSULE_ODDS), x: x + BRICK_WIDTH / 2, y });
  }
  return true;
}
