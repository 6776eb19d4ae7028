import { existsSync, readFileSync } from 'node:fs';
import { Screen } from 'tickcade';
import { chooseMove, legalMoves } from 'tickcade/ludo';
import { describe, expect, test } from 'vitest';

// Cases recorded from the original programs. They are not part of this repository.
const folder = process.env.TICKCADE_REFERENCE ?? '../shared/data';
const cases = (name) => JSON.parse(readFileSync(`${folder}/${name}.json`, 'utf8'));

describe.skipIf(!existsSync(folder))('reference data', () => {
  test.each([
    ['ludo-positions', 600],
    ['ludo-blocked-entry', 20],
  ])('%s', (name, count) => {
    expect(cases(name)).toHaveLength(count);
    for (const { legal, student, professor, ...position } of cases(name)) {
      const answers = [
        legalMoves(position),
        chooseMove(position, 'student'),
        chooseMove(position, 'professor'),
      ];
      expect(answers, JSON.stringify(position)).toEqual([legal, student, professor]);
    }
  });

  test('shapes', () => {
    expect(cases('shapes')).toHaveLength(150);
    for (const { call, args, box, rows } of cases('shapes')) {
      const screen = new Screen(320, 240);
      screen[call](...args, 0xffffff);
      const [left, top] = box;
      const wanted = rows.flatMap((row, y) =>
        [...row].flatMap((mark, x) => (mark === '#' ? [(top + y) * 320 + left + x] : [])),
      );
      const drawn = [];
      for (let index = 0; index < 320 * 240; index++)
        if (screen.getPixel(index % 320, Math.floor(index / 320))) drawn.push(index);
      expect(drawn, `${call}(${args})`).toEqual(wanted);
    }
  });
});
