import { composed, glyphOf, TEXT_SIZES, textWidth } from '../../../graphics/font.ts';
import { forEachRun, type Sprite, sprite } from '../../../graphics/sprite.ts';
import { el } from './dom.ts';

const SVG = 'http://www.w3.org/2000/svg';

function outline(shape: Sprite, left = 0): string {
  let path = '';
  forEachRun(shape, (x, y, length) => {
    path += `M${left + x} ${y}h${length}v1h-${length}z`;
  });
  return path;
}

function picture(path: string, width: number, height: number, className: string): SVGSVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', `0 0 ${width} ${height}`);
  svg.setAttribute('class', className);
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', path);
  return svg;
}

/** Text in the console's own font, as tall as the font size around it. */
export function pixelText(text: string): HTMLElement {
  const path = [...composed(text)]
    .map((letter, index) => outline(glyphOf(letter, 'normal'), index * TEXT_SIZES.normal.width))
    .join('');
  return el(
    'span',
    {},
    picture(path, textWidth(text), 16, 'lettering'),
    el('span', { class: 'unseen' }, text),
  );
}

const ICONS = {
  home: `
    ....#....
    ...###...
    ..#####..
    .#######.
    #########
    .#######.
    .###.###.
    .###.###.
    .###.###.`,
  pause: `
    .........
    .###.###.
    .###.###.
    .###.###.
    .###.###.
    .###.###.
    .###.###.
    .###.###.
    .........`,
  play: `
    ..#......
    ..##.....
    ..###....
    ..####...
    ..#####..
    ..####...
    ..###....
    ..##.....
    ..#......`,
  step: `
    .........
    .#....##.
    .##...##.
    .###..##.
    .####.##.
    .###..##.
    .##...##.
    .#....##.
    .........`,
  sound: `
    ...#...#.
    ..##....#
    ####.#..#
    ####..#.#
    ####..#.#
    ####..#.#
    ####.#..#
    ..##....#
    ...#...#.`,
  muted: `
    ...#.....
    ..##.....
    ####.....
    ####..#.#
    ####...#.
    ####..#.#
    ####.....
    ..##.....
    ...#.....`,
  restart: `
    ..####..#
    .######.#
    ##....###
    ##...####
    ##.......
    ##.......
    ##.....##
    .#######.
    ..#####..`,
  hint: `
    ..#####..
    .#######.
    .#######.
    .#######.
    ..#####..
    ...###...
    .........
    ...###...
    ....#....`,
  settings: `
    ..##.....
    #########
    ..##.....
    .....##..
    #########
    .....##..
    .##......
    #########
    .##......`,
};

export function icon(name: keyof typeof ICONS): SVGSVGElement {
  return picture(outline(sprite(ICONS[name], { '#': 0 })), 9, 9, 'icon');
}
