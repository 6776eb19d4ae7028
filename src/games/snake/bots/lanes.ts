import { OUTSIDE } from '../rules.ts';

/**
 * The board as 2x2 blocks, each a clockwise ring; along an odd side the last blocks are 3 deep.
 * Where two rings pass each other they can be spliced, so any tree of blocks is one closed tour.
 */
export interface Lanes {
  blockColumns: number;
  blockCount: number;
  block: Int32Array;
  /** The next cell round a cell's own ring. */
  around: Int32Array;
  /** The cell of another ring that can be taken in place of that one, or OUTSIDE. */
  across: Int32Array;
}

/** `at` without its check, which would take much of a search's time. */
export function read(table: Int32Array, index: number): number {
  return table[index] as number;
}

export function layLanes(columns: number, rows: number): Lanes {
  const blockColumns = columns >> 1;
  const blockRows = rows >> 1;
  const block = new Int32Array(columns * rows).map(
    (_, cell) =>
      Math.min((cell / columns) >> 1, blockRows - 1) * blockColumns +
      Math.min((cell % columns) >> 1, blockColumns - 1),
  );
  const around = block.map((own, cell) => {
    const column = cell % columns;
    const top = block[cell - columns] !== own;
    const bottom = block[cell + columns] !== own;
    const left = column === 0 || block[cell - 1] !== own;
    const right = column === columns - 1 || block[cell + 1] !== own;
    if (top && !right) return cell + 1;
    if (right && !bottom) return cell + columns;
    return bottom && !left ? cell - 1 : cell - columns;
  });
  // Clockwise, other rings lie on the left hand. One can be joined where it runs the opposite way.
  const across = around.map((next, cell) => {
    const ahead = next - cell;
    if (Math.abs(ahead) > 1 && cell % columns === (ahead > 0 ? columns - 1 : 0)) return OUTSIDE;
    const leftHand = Math.abs(ahead) > 1 ? ahead / columns : -ahead * columns;
    return around[next + leftHand] === cell + leftHand ? cell + leftHand : OUTSIDE;
  });
  return { blockColumns, blockCount: blockColumns * blockRows, block, around, across };
}
