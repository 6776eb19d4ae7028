import { OUTSIDE } from '../rules.ts';

/**
 * One-way lanes over the board. The board is cut into blocks of 2x2 cells, and the snake goes clockwise round each
 * block, in a ring. If a side of the board is odd, the last blocks along it are 3 cells deep.
 * Two rings that lie side by side can be joined into one longer ring. So any blocks that are joined without a loop
 * (a tree) make one closed tour through their cells.
 */
export interface Lanes {
  blockColumns: number;
  blockCount: number;
  /** For each cell, the block that it is in. */
  block: Int32Array;
  /** For each cell, the next cell round its own ring. */
  around: Int32Array;
  /** For each cell, the cell of another ring that the snake may step to instead, or OUTSIDE. */
  across: Int32Array;
}

/** Like `at`, but without checking the index, which would take much of a search's time. */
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
  // Going clockwise, other rings are on the snake's left. It can cross to one where that ring runs the opposite way.
  const across = around.map((next, cell) => {
    const ahead = next - cell;
    if (Math.abs(ahead) > 1 && cell % columns === (ahead > 0 ? columns - 1 : 0)) return OUTSIDE;
    const leftHand = Math.abs(ahead) > 1 ? ahead / columns : -ahead * columns;
    return around[next + leftHand] === cell + leftHand ? cell + leftHand : OUTSIDE;
  });
  return { blockColumns, blockCount: blockColumns * blockRows, block, around, across };
}
