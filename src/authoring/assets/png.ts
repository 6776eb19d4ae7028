// The PNG libraries that run in a browser misread some interlaced files, or hang on damaged ones. So only the
// inflating is a library's. Gamma, colour profiles and rotation are ignored, as in the Proteus simulator.

import { unzlibSync } from 'fflate';
import type { Sprite } from '../../graphics/sprite.ts';
import { checkSides, lazySprites, spriteFromRgba } from './decoding.ts';

const SIGNATURE_BYTES = 8;
const PALETTE_TYPE = 3;
/** How many samples a pixel has, by the file's colour type: grey, RGB, palette, grey and alpha, RGBA. */
const SAMPLES: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** Some of a picture's pixels: the first, and the steps to the next. An interlaced file holds seven such passes. */
type Pass = readonly [left: number, top: number, stepX: number, stepY: number];
const ONE_PASS: Pass[] = [[0, 0, 1, 1]];
const SEVEN_PASSES: Pass[] = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

const CRC_TABLE = new Int32Array(256).map((_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function expect(isSound: unknown): asserts isSound {
  if (!isSound) throw new Error('The PNG is damaged.');
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The content of each kind of chunk. */
function chunksOf(bytes: Uint8Array): Map<string, Uint8Array> {
  const view = viewOf(bytes);
  const chunks = new Map<string, Uint8Array>();
  const data = new Uint8Array(bytes.length);
  let dataLength = 0;
  for (let start = SIGNATURE_BYTES; !chunks.has('IEND');) {
    const end = start + 8 + view.getUint32(start);
    const name = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    const content = bytes.subarray(start + 8, end);
    if (name === 'IHDR') checkSides(view.getUint32(start + 8), view.getUint32(start + 12));
    const crc = bytes
      .subarray(start + 4, end)
      .reduce((sum, byte) => (sum >>> 8) ^ (CRC_TABLE[(sum ^ byte) & 0xff] as number), -1);
    // A chunk that starts with a small letter is not needed, so a fault in it does not count.
    if (~crc === view.getInt32(end)) chunks.set(name, content);
    else expect(/^[a-z]/.test(name));
    if (name === 'IDAT') {
      data.set(content, dataLength);
      dataLength += content.length;
    }
    start = end + 4;
  }
  return chunks.set('IDAT', data.subarray(0, dataLength));
}

function paeth(left: number, above: number, corner: number): number {
  const [toLeft, toAbove, toCorner] = [
    Math.abs(above - corner),
    Math.abs(left - corner),
    Math.abs(left + above - 2 * corner),
  ];
  return toLeft <= toAbove && toLeft <= toCorner ? left : toAbove <= toCorner ? above : corner;
}

/** A row is stored as its difference from a guess. This adds the guess back. `step` is the bytes of one pixel. */
function unfilter(filter: number, row: Uint8Array, rowAbove: Uint8Array, step: number): void {
  expect(filter <= 4);
  for (let index = 0; filter > 0 && index < row.length; index++) {
    const left = index < step ? 0 : (row[index - step] as number);
    const above = rowAbove[index] as number;
    const corner = index < step ? 0 : (rowAbove[index - step] as number);
    const guess =
      filter === 1
        ? left
        : filter === 2
          ? above
          : filter === 3
            ? (left + above) >> 1
            : paeth(left, above, corner);
    row[index] = (row[index] as number) + guess;
  }
}

function sampleOf(row: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return row[index] as number;
  if (depth === 16) return ((row[2 * index] as number) << 8) | (row[2 * index + 1] as number);
  return ((row[(index * depth) >> 3] as number) >> (8 - depth - ((index * depth) & 7))) & ((1 << depth) - 1);
}

/** Makes a function that gives the pixel at a column of a row, in the frame buffer's form. */
function pixelReader(
  chunks: Map<string, Uint8Array>,
  type: number,
  depth: number,
): (row: Uint8Array, column: number) => number {
  const clear = chunks.get('tRNS') ?? new Uint8Array(0);
  if (type === PALETTE_TYPE) {
    const palette = chunks.get('PLTE');
    expect(palette);
    // An entry that the palette lacks is black, as in browsers.
    const colors = new Int32Array(256).map((_, entry) => {
      const [red = 0, green = 0, blue = 0] = palette.subarray(3 * entry, 3 * entry + 3);
      return red | (green << 8) | (blue << 16) | ((clear[entry] ?? 0xff) << 24);
    });
    return (row, column) => colors[sampleOf(row, column, depth)] as number;
  }
  const count = SAMPLES[type] as number;
  const most = 2 ** depth - 1;
  const gap = count < 3 ? 0 : 1;
  const [clearRed, clearGreen, clearBlue] = [0, gap, 2 * gap].map((index) =>
    clear.length > 2 * index ? sampleOf(clear, index, 16) : -1,
  );
  const toByte = (sample: number): number => (depth === 8 ? sample : Math.round((sample * 0xff) / most));
  return (row, column) => {
    const red = sampleOf(row, column * count, depth);
    const green = sampleOf(row, column * count + gap, depth);
    const blue = sampleOf(row, column * count + 2 * gap, depth);
    const isClear = red === clearRed && green === clearGreen && blue === clearBlue;
    const alpha = count % 2 === 0 ? sampleOf(row, (column + 1) * count - 1, depth) : isClear ? 0 : most;
    return toByte(red) | (toByte(green) << 8) | (toByte(blue) << 16) | (toByte(alpha) << 24);
  };
}

export function decode(bytes: Uint8Array): Sprite[] {
  const chunks = chunksOf(bytes);
  const header = viewOf(chunks.get('IHDR') ?? new Uint8Array(0));
  const [width, height, depth, type] = [
    header.getUint32(0),
    header.getUint32(4),
    header.getUint8(8),
    header.getUint8(9),
  ];
  const bits = depth * (SAMPLES[type] ?? 0);
  expect(width * height * bits > 0 && [1, 2, 4, 8, 16].includes(depth));
  const passes = (header.getUint8(12) ? SEVEN_PASSES : ONE_PASS).flatMap(([left, top, stepX, stepY]) => {
    const [columns, rows] = [Math.ceil((width - left) / stepX), Math.ceil((height - top) / stepY)];
    return columns > 0 && rows > 0
      ? { left, top, stepX, stepY, columns, rows, rowBytes: Math.ceil((columns * bits) / 8) }
      : [];
  });
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const data = unzlibSync(chunks.get('IDAT') as Uint8Array, { out: new Uint8Array(size) });
  expect(data.length === size);

  const pixelOf = pixelReader(chunks, type, depth);
  const pixels = new Int32Array(width * height);
  let start = 0;
  for (const { left, top, stepX, stepY, columns, rowBytes } of passes) {
    let rowAbove: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += stepY, start += 1 + rowBytes) {
      const row = data.subarray(start + 1, start + 1 + rowBytes);
      unfilter(data[start] as number, row, rowAbove, Math.ceil(bits / 8));
      for (let column = 0; column < columns; column++)
        pixels[y * width + left + column * stepX] = pixelOf(row, column);
      rowAbove = row;
    }
  }
  return [spriteFromRgba(width, height, new Uint8Array(pixels.buffer))];
}

export const sprites = lazySprites.bind(undefined, decode);
