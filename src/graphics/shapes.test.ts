// Known answers for each shape. A picture is the whole screen: `#` is drawn, and `.` is left alone.
import { fillPolygon, rowsOf, Screen } from 'tickcade';
import { describe, expect, test } from 'vitest';

const INK = 0x123456;
const BACKGROUND = 0x654321;
const MARKS = { [INK]: '#', [BACKGROUND]: '.' };

function expectPicture(draw, art) {
  const rows = rowsOf(art);
  const screen = new Screen(rows[0].length, rows.length);
  screen.clear(BACKGROUND);
  draw(screen);
  const drawn = rows.map((row, y) => [...row].map((_, x) => MARKS[screen.getPixel(x, y)] ?? '?').join(''));
  expect(drawn.join('\n')).toBe(rows.join('\n'));
}

/** `looksLike` declares the test, so that each picture can stand under its call. */
function testDrawing(name, draw) {
  return { looksLike: (art) => test(name, () => expectPicture(draw, art)) };
}

/** One call of a `Screen` method. The numbers are its arguments before the colour. */
function testShape(name, method, numbers) {
  return testDrawing(`${name}: ${method}(${numbers.join(', ')})`, (screen) =>
    screen[method](...numbers, INK),
  );
}

/** The corners are written as `x,y x,y ...`. */
function testPolygon(name, corners) {
  const points = corners.split(' ').map((corner) => {
    const [x, y] = corner.split(',').map(Number);
    return { x, y };
  });
  return testDrawing(name, (screen) => fillPolygon(screen, points, INK));
}

describe('a line includes both ends, and takes the nearest pixel at each step', () => {
  testShape('right and a little down', 'drawLine', [0, 0, 7, 2]).looksLike(`
    ##......
    ..####..
    ......##
  `);
  testShape('right and a little up', 'drawLine', [0, 2, 7, 0]).looksLike(`
    ......##
    ..####..
    ##......
  `);
  testShape('left and a little down', 'drawLine', [5, 0, 0, 3]).looksLike(`
    .....#
    ...##.
    .##...
    #.....
  `);
  testShape('left and a little up', 'drawLine', [5, 3, 0, 0]).looksLike(`
    #.....
    .##...
    ...##.
    .....#
  `);
  testShape('down and a little right', 'drawLine', [0, 0, 2, 5]).looksLike(`
    #..
    #..
    .#.
    .#.
    ..#
    ..#
  `);
  testShape('down and a little left', 'drawLine', [2, 0, 0, 5]).looksLike(`
    ..#
    ..#
    .#.
    .#.
    #..
    #..
  `);
  testShape('up and a little right', 'drawLine', [0, 5, 3, 0]).looksLike(`
    ...#
    ..#.
    ..#.
    .#..
    .#..
    #...
  `);
  testShape('up and a little left', 'drawLine', [3, 5, 0, 0]).looksLike(`
    #...
    .#..
    .#..
    ..#.
    ..#.
    ...#
  `);
  testShape('horizontal', 'drawLine', [4, 1, 1, 1]).looksLike(`
    ......
    .####.
    ......
  `);
  testShape('vertical', 'drawLine', [1, 1, 1, 3]).looksLike(`
    ...
    .#.
    .#.
    .#.
    ...
  `);
  testShape('diagonal', 'drawLine', [1, 3, 3, 1]).looksLike(`
    .....
    ...#.
    ..#..
    .#...
    .....
  `);
  testShape('both ends on one pixel', 'drawLine', [1, 0, 1, 0]).looksLike('.#.');
  testShape('a tie goes to the row nearer the start', 'drawLine', [4, 1, 0, 0]).looksLike(`
    ##...
    ..###
  `);
  testShape('a tie goes to the column nearer the start', 'drawLine', [0, 0, 1, 2]).looksLike(`
    #.
    #.
    .#
  `);
});

describe('a rectangle covers x to x + width - 1', () => {
  testShape('filled', 'fillRectangle', [1, 1, 3, 2]).looksLike(`
    .....
    .###.
    .###.
    .....
  `);
  testShape('filled, with a width that is not a multiple of four', 'fillRectangle', [1, 0, 9, 2]).looksLike(`
    .#########.
    .#########.
    ...........
  `);
  testShape('outline', 'drawRectangle', [1, 1, 5, 4]).looksLike(`
    .......
    .#####.
    .#...#.
    .#...#.
    .#####.
    .......
  `);
  testShape('outline of one row', 'drawRectangle', [1, 1, 3, 1]).looksLike(`
    .....
    .###.
    .....
  `);
  testShape('outline of one pixel', 'drawRectangle', [1, 1, 1, 1]).looksLike(`
    ...
    .#.
    ...
  `);
  testShape('no width', 'drawRectangle', [1, 0, 0, 1]).looksLike('...');
  testShape('negative width', 'fillRectangle', [2, 0, -2, 1]).looksLike('...');
});

describe('a circle is 2 * radius + 1 pixels wide', () => {
  testShape('outline', 'drawCircle', [1, 0, 0]).looksLike('.#.');
  testShape('filled', 'fillCircle', [1, 0, 0]).looksLike('.#.');
  testShape('outline', 'drawCircle', [1, 1, 1]).looksLike(`
    .#.
    #.#
    .#.
  `);
  testShape('outline', 'drawCircle', [2, 2, 2]).looksLike(`
    .###.
    #...#
    #...#
    #...#
    .###.
  `);
  testShape('filled', 'fillCircle', [2, 2, 2]).looksLike(`
    .###.
    #####
    #####
    #####
    .###.
  `);
  testShape('outline', 'drawCircle', [3, 3, 3]).looksLike(`
    ..###..
    .#...#.
    #.....#
    #.....#
    #.....#
    .#...#.
    ..###..
  `);
  testShape('filled', 'fillCircle', [3, 3, 3]).looksLike(`
    ..###..
    .#####.
    #######
    #######
    #######
    .#####.
    ..###..
  `);
  testShape('outline', 'drawCircle', [4, 4, 4]).looksLike(`
    ...###...
    .##...##.
    .#.....#.
    #.......#
    #.......#
    #.......#
    .#.....#.
    .##...##.
    ...###...
  `);
  testShape('filled', 'fillCircle', [4, 4, 4]).looksLike(`
    ...###...
    .#######.
    .#######.
    #########
    #########
    #########
    .#######.
    .#######.
    ...###...
  `);
  testShape('outline', 'drawCircle', [5, 5, 5]).looksLike(`
    ...#####...
    ..#.....#..
    .#.......#.
    #.........#
    #.........#
    #.........#
    #.........#
    #.........#
    .#.......#.
    ..#.....#..
    ...#####...
  `);
  testShape('negative radius', 'drawCircle', [1, 0, -1]).looksLike('...');
  testShape('negative radius', 'fillCircle', [1, 0, -1]).looksLike('...');
});

describe('each corner of a rounded rectangle is a quarter of a circle', () => {
  testShape('radius 0 leaves the corners square', 'fillRoundedRectangle', [1, 0, 3, 2, 0]).looksLike(`
    .###.
    .###.
    .....
  `);
  testShape('radius 1', 'fillRoundedRectangle', [1, 1, 5, 4, 1]).looksLike(`
    .......
    ..###..
    .#####.
    .#####.
    ..###..
    .......
  `);
  testShape('radius 3', 'fillRoundedRectangle', [0, 0, 10, 8, 3]).looksLike(`
    ..######..
    .########.
    ##########
    ##########
    ##########
    ##########
    .########.
    ..######..
  `);
  testShape(
    'too large a radius shrinks to fit the height',
    'fillRoundedRectangle',
    [0, 0, 9, 5, 99],
  ).looksLike(`
    .#######.
    #########
    #########
    #########
    .#######.
  `);
  testShape(
    'too large a radius shrinks to fit the width',
    'fillRoundedRectangle',
    [0, 0, 4, 5, 99],
  ).looksLike(`
    .##.
    ####
    ####
    ####
    .##.
  `);
});

describe('a polygon covers the pixels whose middles are inside it', () => {
  testPolygon('a rectangle', '1,1 4,1 4,3 1,3').looksLike(`
    .....
    .###.
    .###.
    .....
  `);
  testPolygon('a triangle, clockwise', '0,0 8,4 0,4').looksLike(`
    #.......
    ###.....
    #####...
    #######.
  `);
  testPolygon('the same triangle, anticlockwise', '0,4 8,4 0,0').looksLike(`
    #.......
    ###.....
    #####...
    #######.
  `);
  testPolygon('a notch splits rows in two', '0,0 2,0 2,2 4,2 4,0 6,0 6,3 0,3').looksLike(`
    ##..##
    ##..##
    ######
  `);
  testPolygon('edges that cross', '0,0 8,4 8,0 0,4').looksLike(`
    #......#
    ###..###
    ###..###
    #......#
  `);
  testPolygon('corners between pixels', '0.6,0.4 3.6,0.4 3.6,1.6 0.6,1.6').looksLike(`
    .###.
    .###.
    .....
  `);
  testPolygon('two corners enclose nothing', '0,0 3,2').looksLike(`
    ...
    ...
  `);
});

describe('drawing is cut off at the edges, and never wraps to another row', () => {
  testShape('past the right', 'drawPixel', [3, 0]).looksLike(`
    ...
    ...
  `);
  testShape('past the left', 'drawPixel', [-1, 1]).looksLike(`
    ...
    ...
  `);
  testShape('in at the left and out at the right', 'drawLine', [-1, 0, 6, 2]).looksLike(`
    #.....
    .####.
    .....#
  `);
  testShape('out at the right before its last row', 'drawLine', [1, 0, 4, 5]).looksLike(`
    .#.
    ..#
    ..#
    ...
    ...
    ...
  `);
  testShape('over the top left corner', 'fillRectangle', [-2, -1, 4, 3]).looksLike(`
    ##..
    ##..
    ....
  `);
  testShape('over the right edge', 'fillRectangle', [2, 0, 5, 2]).looksLike(`
    ..##
    ..##
    ....
  `);
  testShape('the edge of the screen gets no outline', 'drawRectangle', [1, 1, 9, 3]).looksLike(`
    ....
    .###
    .#..
    .###
  `);
  testShape('centred on a corner', 'drawCircle', [0, 0, 3]).looksLike(`
    ...#.
    ...#.
    ..#..
    ##...
    .....
  `);
  testShape('centred on the right edge', 'fillCircle', [3, 2, 2]).looksLike(`
    ..##
    .###
    .###
    .###
    ..##
    ....
  `);
  testShape('over the left and bottom edges', 'fillRoundedRectangle', [-4, 1, 9, 9, 3]).looksLike(`
    ......
    ###...
    ####..
    #####.
    #####.
  `);
  testPolygon('a polygon over the left, right and top edges', '-5,-1 11,-1 3,3').looksLike(`
    ######
    ######
    ..##..
    ......
  `);
});
