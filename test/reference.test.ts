import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { Screen } from 'tickcade';
import { chooseMove, legalMoves } from 'tickcade/ludo';
import { describe, expect, test } from 'vitest';
import { decode } from '../src/authoring/assets/png.ts';

// Cases recorded from the original programs, and test pictures. They are not part of this repository.
const folder = process.env.TICKCADE_REFERENCE ?? '../shared/data';
const cases = (name) => JSON.parse(readFileSync(`${folder}/${name}.json`, 'utf8'));

describe.skipIf(!existsSync(folder))('reference data', () => {
  test('every picture of PngSuite has the pixels that pngjs finds', () => {
    const names = readdirSync(`${folder}/pngsuite`).filter((name) => name.endsWith('.png'));
    expect(names).toHaveLength(160);
    for (const name of names) {
      const file = readFileSync(`${folder}/pngsuite/${name}`);
      const expected = new Int32Array(new Uint8Array(PNG.sync.read(file).data).buffer).map((pixel) =>
        pixel >>> 24 ? pixel : 0,
      );
      expect(decode(file)[0].pixels.join(), name).toBe(expected.join());
    }
  });

  test.each([
    ['index-past-palette', 'ff0000ff 00ff00ff 000000ff ff0000ff'],
    ['more-alphas-than-colours', 'ff0000ff 00ff00ff 00ff00ff ff0000ff'],
  ])('the picture %s opens', (name, start) => {
    const [{ pixels }] = decode(readFileSync(`${folder}/pictures/${name}.png`));
    expect(Buffer.from(pixels.buffer).toString('hex', 0, 16)).toBe(start.replaceAll(' ', ''));
  });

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
