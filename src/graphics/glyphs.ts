import { SHEET } from './glyph-sheet.ts';

export const GLYPH_WIDTH = 5;
/** Seven rows down to the baseline, and one below it for letters such as g and y. */
export const GLYPH_HEIGHT = 8;

/** Pairs of a character and the one that it looks like. */
const TWINS =
  'ĐÐ ĸк ‚, ‹< ›> ‐- ‑- ‒– —– ―– −- ′\' ″" ʼ’ ΄´ ♡♥ ❤♥ ☆★ ✔✓ ►▶ ◄◀ ⬅← ⬆↑ ➡→ ⬇↓ \u00ad- ' +
  'ΑA ΒB ΕE ΖZ ΗH ΙI ΚK ΜM ΝN ΟO ΡP ΤT ΥY ΧX κк μµ νv οo ' +
  'АA ВB ГΓ ЕE КK МM НH ОO ПΠ РP СC ТT ФΦ ХX ІI ЈJ ЅS аa еe оo рp сc уy хx іi јj ѕs ћħ';

/** Each accent's picture, which becomes a letter's top two rows. The keys are Unicode combining marks. */
const ACCENTS: Readonly<Record<string, readonly string[]>> = {
  '\u0300': ['.#...', '..#..'],
  '\u0301': ['...#.', '..#..'],
  '\u0302': ['..#..', '.#.#.'],
  '\u0303': ['.##.#', '#..#.'],
  '\u0304': ['.###.', '.....'],
  '\u0306': ['#...#', '.###.'],
  '\u0307': ['..#..', '.....'],
  '\u0308': ['.#.#.', '.....'],
  '\u0308\u0301': ['...#.', '#.#.#'],
  '\u030a': ['.###.', '.#.#.'],
  '\u030b': ['.#..#', '#..#.'],
  '\u030c': ['.#.#.', '..#..'],
};

/** The marks that become a letter's bottom row: a dot, a comma, a cedilla and an ogonek. */
const MARKS_BELOW: Readonly<Record<string, string>> = {
  '\u0323': '..#..',
  '\u0326': '.#...',
  '\u0327': '.##..',
  '\u0328': '...##',
};

const BLANK = '.....';

const BLOCKS = SHEET.trim()
  .split('\n\n')
  .map((block) => block.split('\n'));

function drawnPicture(character: string): string[] | undefined {
  const [characters = '', ...rows] = BLOCKS.find((lines) => lines[0]?.includes(character)) ?? [];
  const column = characters.indexOf(character);
  if (column < 0) return undefined;
  return Array.from(
    { length: GLYPH_HEIGHT },
    (_, row) => rows[row]?.slice(column, column + GLYPH_WIDTH) ?? BLANK,
  );
}

/** A capital gives up two of its middle rows, to make room for an accent or to become a small letter. */
function lowered(capital: readonly string[]): string[] {
  return [BLANK, BLANK, ...capital.filter((_, row) => row !== 2 && row !== 5)];
}

function withMark(letter: string, mark: string): string[] | undefined {
  const [accent, below] = [ACCENTS[mark], MARKS_BELOW[mark]];
  const rows = pictureOf(accent ? letter.replace('i', 'ı').replace('j', 'ȷ') : letter);
  if (rows && below) return rows.with(-1, below);
  if (!rows || !accent) return undefined;
  if (/[bdfhklt]/.test(letter)) return [accent[0] ?? BLANK, ...rows.slice(1)];
  return [...accent, ...(letter !== letter.toLowerCase() ? lowered(rows) : rows).slice(2)];
}

function pictureOf(character: string): string[] | undefined {
  const drawn = drawnPicture(character);
  if (drawn) return drawn;
  const twin = TWINS.split(' ').find((pair) => pair[0] === character);
  if (twin) return pictureOf(twin.slice(1));
  const [letter = '', ...marks] = character.normalize('NFD');
  if (marks.length > 0) return withMark(letter, marks.join(''));
  // Most small Cyrillic letters have the shape of their capitals.
  const capital = /[а-џ]/.test(character) ? pictureOf(character.toUpperCase()) : undefined;
  return capital && lowered(capital);
}

export function hasGlyph(character: string): boolean {
  return character.trim() === '' || pictureOf(character) !== undefined;
}

/** A character's picture, with `#` for ink. One that the font lacks is an empty box. */
export function glyphRows(character: string): readonly string[] {
  return character.trim() === '' ? [] : (pictureOf(character) ?? glyphRows('�'));
}
