import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { run, scratchFolder } from '../scripts/command.ts';
import { authoredGame } from '../src/authoring/checked-game.ts';
import type { Game } from '../src/engine/game.ts';
import { Play } from '../src/engine/play.ts';
import { encodePng } from '../src/hosts/cli/pictures/png.ts';
import { defineGame, Random, Screen, Session, sprite, TileMap } from '../src/kit/index.ts';
import { percentile, printTable, timed } from './report.ts';

const TICKS = 600;
const CELLS = 320 * 240;

function terrainGame(cells: () => number[] | Uint8Array): unknown {
  return defineGame({
    title: 'Terrain',
    start: () => ({ score: 0, cells: cells() }),
    update(state, { random }) {
      state.cells[random.below(CELLS)] = 0;
    },
    draw(screen, state) {
      for (let index = 0; index < CELLS; index++)
        if (state.cells[index]) screen.drawPixel(index % 320, index / 320, 1);
    },
  });
}

function particlesGame(count: number): unknown {
  return defineGame({
    title: 'Particles',
    start: (random) => ({
      score: 0,
      particles: Array.from({ length: count }, () => ({
        x: 160,
        y: 120,
        dx: random.fraction(),
        dy: random.fraction(),
        age: 0,
      })),
    }),
    update(state) {
      for (const particle of state.particles) {
        particle.x = (particle.x + particle.dx) % 320;
        particle.y = (particle.y + particle.dy) % 240;
        particle.age++;
      }
    },
    draw(screen, state) {
      for (const { x, y } of state.particles) screen.drawPixel(x, y, 1);
    },
  });
}

/** Over a second round, once the code is warm. */
function meanMs(work: () => unknown): number {
  const round = (): void => {
    for (let count = 0; count < TICKS; count++) work();
  };
  round();
  return timed(round) / TICKS;
}

function checksRow(name: string, definition: unknown): Record<string, string> {
  const { game, checked } = authoredGame(definition, console.warn);
  const screen = new Screen(320, 240);
  const measure = (version: Game): number[] => {
    const play = new Play(new Session(version, { seed: 1 }));
    const session = new Session(version, { seed: 1 });
    return [
      meanMs(() => play.tick()),
      meanMs(() => play.draw(screen)),
      meanMs(() => Session.restore(version, session.snapshot())),
    ];
  };
  const [[tick, draw, copy], [checkedTick, checkedDraw]] = [measure(game), measure(checked)].map((times) =>
    times.map((ms) => ms.toFixed(2)),
  ) as [string[], string[]];
  return {
    State: name,
    'Tick, plain / checked': `${tick} / ${checkedTick}`,
    'Draw, plain / checked': `${draw} / ${checkedDraw}`,
    'Snapshot and restore': `${copy}`,
  };
}

function spritesRow(count: number): Record<string, string> {
  const random = Random.fromSeed(1);
  const art = (marks: string[], columns: number, rows: number): string =>
    Array.from({ length: rows }, () =>
      Array.from({ length: columns }, () => random.pick(marks)).join(''),
    ).join('\n');
  const picture = (): ReturnType<typeof sprite> =>
    sprite(art(['a', 'b'], 16, 16), { a: 0x336699, b: 0xffcc00 });
  const [map, looks, ship] = [
    new TileMap(art(['#', '='], 400, 40), 16),
    { '#': picture(), '=': picture() },
    picture(),
  ];
  const places = Array.from({ length: count }, () => [random.below(304), random.below(224)] as const);
  const screen = new Screen(320, 240);
  const times = Array.from({ length: TICKS }, (_, frame) =>
    timed(() => {
      screen.setCamera(3 * frame, frame / 2);
      map.draw(screen, looks);
      screen.setCamera();
      for (const [index, [x, y]] of places.entries())
        screen.drawSprite(ship, x, y, { angle: index + frame / 20, opacity: 0.5 });
    }),
  );
  return {
    Sprites: String(count),
    Median: percentile(times, 0.5).toFixed(1),
    p99: percentile(times, 0.99).toFixed(1),
  };
}

function exportRow(count: number): Record<string, string> {
  const { folder, saved } = scratchFolder();
  const random = Random.fromSeed(1);
  const screen = new Screen(320, 240);
  let fileBytes = 0;
  mkdirSync(join(folder, 'art'));
  for (let number = 0; number < count; number++) {
    screen.clear(random.below(0xffffff));
    for (let shape = 0; shape < 14; shape++)
      screen.fillCircle(random.below(320), random.below(240), random.below(50), random.below(0xffffff));
    fileBytes += readFileSync(saved(`art/${number}.png`, encodePng(screen))).length;
  }
  const [top, draw] =
    count > 0 ? ["import art from './art?frames';", 'screen.drawSprite(art[0], 0, 0)'] : ['', ''];
  const game = saved(
    'game.ts',
    `${top} export default { title: 'Art', start: () => ({ score: 0 }), update() {}, draw(screen) { ${draw} } };`,
  );
  const file = join(folder, 'game.html');
  const times = [1, 2, 3].map(() => timed(() => run('export', game, '-o', file)));
  const page = readFileSync(file);
  const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(1);
  return {
    Pictures: String(count),
    'Their files, kB': kilobytes(fileBytes),
    'Export, kB': kilobytes(page.length),
    'Gzipped, kB': kilobytes(gzipSync(page, { level: 9 }).length),
    Seconds: (percentile(times, 0.5) / 1000).toFixed(2),
  };
}

export function benchKit(): void {
  printTable(
    'Milliseconds a frame for a scrolling map under turned, half see-through sprites',
    [1000, 10_000].map(spritesRow),
  );
  printTable("Mean milliseconds, without and with the authors' checks", [
    checksRow(
      'A list of 76,800 numbers',
      terrainGame(() => Array(CELLS).fill(1)),
    ),
    checksRow(
      'The same as a typed array',
      terrainGame(() => new Uint8Array(CELLS).fill(1)),
    ),
    checksRow('2,000 particles', particlesGame(2000)),
    checksRow('20,000 particles', particlesGame(20_000)),
  ]);
  printTable('`tickcade export` of pictures of 320 by 240', [0, 100, 1000].map(exportRow));
}
