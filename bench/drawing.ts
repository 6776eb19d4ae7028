import { setTimeout } from 'node:timers/promises';
import { built } from './built.ts';
import { peerName, requirePeer } from './peers.ts';
import { printTable, timed } from './report.ts';

const [WIDTH, HEIGHT] = [320, 240];
const ROUNDS = 60;
const FRAMES = 30;

interface SkiaCanvas {
  getContext(kind: '2d'): SkiaContext;
  data(): Uint8Array;
}

type Call = (...values: (number | string | SkiaCanvas)[]) => void;
type SkiaContext = Record<
  'fillRect' | 'beginPath' | 'arc' | 'fill' | 'moveTo' | 'lineTo' | 'stroke' | 'fillText' | 'drawImage',
  Call
> &
  Record<'fillStyle' | 'strokeStyle' | 'font' | 'textBaseline', string>;

const { createCanvas }: { createCanvas(width: number, height: number): SkiaCanvas } =
  requirePeer('@napi-rs/canvas');

const { Screen, sprite } = await built<typeof import('../src/kit/index.ts')>('index');

const screen = new Screen(WIDTH, HEIGHT);
const canvas = createCanvas(WIDTH, HEIGHT);
const skia = Object.assign(canvas.getContext('2d'), {
  font: '20px "DejaVu Sans Mono", Menlo, Consolas, monospace',
  textBaseline: 'top',
});

const isInBall = (x: number, y: number): boolean => (x - 15.5) ** 2 + (y - 15.5) ** 2 <= 256;
const SIDE = [...Array(32).keys()];
const ball = sprite(SIDE.map((y) => SIDE.map((x) => (isInBall(x, y) ? 'o' : '.')).join('')).join('\n'), {
  o: 0xffffff,
});
const skiaBall = createCanvas(32, 32);
const ballContext = Object.assign(skiaBall.getContext('2d'), { fillStyle: '#fff' });
for (const y of SIDE) for (const x of SIDE) if (isInBall(x, y)) ballContext.fillRect(x, y, 1, 1);

const xOf = (index: number): number => (37 * index) % 300;
const yOf = (index: number): number => (53 * index) % 220;
const ROW = 'Sphinx of black quartz: 42';

interface Scene {
  count: number;
  ours(index: number): void;
  theirs(index: number): void;
  /** The pictures are compared in squares of this many pixels a side. Text needs large ones, as the fonts differ. */
  squareSize?: number;
}

const SCENES: Record<string, Scene> = {
  Nothing: { count: 0, ours() {}, theirs() {} },
  '200 rectangles': {
    count: 200,
    ours: (index) => screen.fillRectangle(xOf(index), yOf(index), 20, 20, 0xffffff),
    theirs: (index) => skia.fillRect(xOf(index), yOf(index), 20, 20),
  },
  '100 circles': {
    count: 100,
    ours: (index) => screen.fillCircle(xOf(index), yOf(index), 10, 0xffffff),
    theirs(index) {
      skia.beginPath();
      skia.arc(xOf(index) + 0.5, yOf(index) + 0.5, 10.5, 0, 2 * Math.PI);
      skia.fill();
    },
  },
  '200 lines': {
    count: 200,
    ours: (index) =>
      screen.drawLine(index % 40, (7 * index) % 30, 319 - ((3 * index) % 40), 239 - (index % 30), 0xffffff),
    theirs(index) {
      skia.beginPath();
      skia.moveTo((index % 40) + 0.5, ((7 * index) % 30) + 0.5);
      skia.lineTo(319.5 - ((3 * index) % 40), 239.5 - (index % 30));
      skia.stroke();
    },
  },
  '14 rows of text': {
    count: 14,
    ours: (row) => screen.drawText(ROW, 0, 17 * row, 0xffffff),
    theirs: (row) => skia.fillText(ROW, 0, 17 * row),
    squareSize: 12,
  },
  '100 sprites': {
    count: 100,
    ours: (index) => screen.drawSprite(ball, xOf(index), yOf(index)),
    theirs: (index) => skia.drawImage(skiaBall, xOf(index), yOf(index)),
  },
};

function ourFrame({ count, ours }: Scene): Uint8Array {
  screen.clear(0x000080);
  for (let index = 0; index < count; index++) ours(index);
  return new Uint8Array(screen.pixels.buffer);
}

/** `data()` is the peer's quickest way to its pixels. */
function theirFrame({ count, theirs }: Scene): Uint8Array {
  skia.fillStyle = '#000080';
  skia.fillRect(0, 0, WIDTH, HEIGHT);
  skia.fillStyle = skia.strokeStyle = '#fff';
  for (let index = 0; index < count; index++) theirs(index);
  return canvas.data();
}

function litSquares(rgba: Uint8Array, squareSize: number): Set<string> {
  const lit = new Set<string>();
  for (let index = 0; index < WIDTH * HEIGHT; index++) {
    if ((rgba[4 * index + 2] ?? 0) < 0x80) throw new Error('A frame was not cleared.');
    if ((rgba[4 * index] ?? 0) > 100)
      lit.add(`${Math.floor((index % WIDTH) / squareSize)} ${Math.floor(index / WIDTH / squareSize)}`);
  }
  return lit;
}

/** The squares that both libraries drew on, as a share of those that either drew on. */
function likeness(name: string, scene: Scene): number {
  const [ours, theirs] = [
    litSquares(ourFrame(scene), scene.squareSize ?? 1),
    litSquares(theirFrame(scene), scene.squareSize ?? 1),
  ];
  const shared = [...ours].filter((square) => theirs.has(square)).length;
  const share =
    scene.count === 0 && ours.size + theirs.size === 0 ? 1 : shared / (ours.size + theirs.size - shared);
  if (!(share > 0.8)) throw new Error(`The two sides did not draw the same in "${name}": ${share}.`);
  return share;
}

async function microseconds(frame: () => void): Promise<number> {
  // Skia's pixel copies are freed only when the event loop runs. If they piled up, they would slow it unfairly.
  globalThis.gc?.();
  await setTimeout(2);
  return (
    (1000 / FRAMES) *
    timed(() => {
      for (let count = 0; count < FRAMES; count++) frame();
    })
  );
}

export async function benchDrawing(): Promise<void> {
  const best = Object.entries(SCENES).map(([name, scene]) => ({
    name,
    scene,
    ours: Infinity,
    theirs: Infinity,
  }));
  // The scenes take turns, so that a busy moment on the computer cannot spoil every round of one scene.
  for (let round = 0; round < ROUNDS; round++) {
    for (const times of best) {
      times.ours = Math.min(times.ours, await microseconds(() => ourFrame(times.scene)));
      times.theirs = Math.min(times.theirs, await microseconds(() => theirFrame(times.scene)));
    }
  }
  // No ratio is printed, because the work differs: Skia smooths edges, and copies its pixels out.
  printTable(
    `Microseconds a frame, beside ${peerName('@napi-rs/canvas')}, which also smooths edges and copies its pixels`,
    best.map(({ name, scene, ours, theirs }) => ({
      Scene: name,
      Tickcade: ours.toFixed(1),
      Skia: theirs.toFixed(0),
      'Drawn alike': `${(100 * likeness(name, scene)).toFixed(0)}%`,
    })),
  );
}
