import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { spotOf } from '../../src/games/ludo/geometry.ts';
import { expect, test } from './arcade.ts';

const MODES = {
  Simon: ['Original', 'Classic', 'Reverse'],
  Snake: ['Original', 'Wrap', 'Maze', 'Feast'],
  Bricks: ['Original', 'Arcade'],
  Dino: ['Original', 'Arcade'],
  Ludo: ['Original', 'Table'],
};

/** The same player's acts, by real mouse events or by real keys. */
function handsOf(arcade, way) {
  const { page } = arcade;
  const act = async (key, x, y) => {
    if (way === 'keys') await page.keyboard.press(key);
    else await page.mouse.click(...(await arcade.pointOf(x, y)));
    await arcade.wait(35);
  };
  const device = async (name) => {
    if (way === 'keys') return arcade.press(name[0].toLowerCase());
    const box = await arcade.button(name).boundingBox();
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await arcade.wait(35);
  };
  return {
    act,
    device,
    menu: (...names) =>
      way === 'keys'
        ? arcade.choose(...names)
        : arcade.click(...names.map((name) => new RegExp(`^${name}( \\w+)?($|\\. )`))),
  };
}

const PLAYERS = {
  async Simon(arcade, { act }, mode) {
    const press = (pad) => act(String(pad), pad % 2 ? 60 : 260, pad < 3 ? 50 : 190);
    for (const round of [1, 2, 3]) {
      const steps = new Map();
      await arcade.until(/Your turn/, async (status) => {
        const [, step, pad] = status.match(/Step (\d+): (\d)/) ?? [];
        if (step) steps.set(step, Number(pad));
        await arcade.wait(200);
      });
      const pads = mode === 'Reverse' ? [...steps.values()].reverse() : [...steps.values()];
      for (const pad of round < 3 ? pads : [(pads[0] % 4) + 1]) await press(pad);
    }
    expect(await arcade.untilOver()).toBe(20);
  },

  async Snake(arcade, { act }, mode) {
    const TURNS = {
      up: ['ArrowUp', 160, 30],
      right: ['ArrowRight', 310, 120],
      down: ['ArrowDown', 160, 230],
      left: ['ArrowLeft', 10, 120],
    };
    let length = 3;
    await act(...TURNS.left);
    // It follows the food until it is long enough to bite itself, by what the page says.
    await arcade.until(/Score/, async (status) => {
      length = Number(status.match(/Length (\d+)/)?.[1] ?? length);
      const [, x, y, heading, foodX, foodY] =
        (await arcade.position.textContent()).match(
          /column (\d+), row (\d+), heading (\w+).*?column (\d+), row (\d+)/,
        ) ?? [];
      const clockwise = { up: 'right', right: 'down', down: 'left', left: 'up' }[heading];
      const wanted = [
        foodX - x > 0 && 'right',
        foodX - x < 0 && 'left',
        foodY - y > 0 && 'down',
        foodY - y < 0 && 'up',
      ].filter(Boolean);
      const turn =
        length >= 5
          ? clockwise
          : wanted.includes(heading)
            ? heading
            : (wanted.find(
                (way) => (way === 'up' || way === 'down') !== (heading === 'up' || heading === 'down'),
              ) ?? clockwise);
      if (turn && turn !== heading) await act(...TURNS[turn]);
      await arcade.wait(70);
    });
    const score = await arcade.untilOver();
    await expect(arcade.position).toContainText(`${score} long`);
    // It knows nothing of stones, so in a maze it may crash hungry.
    if (mode !== 'Maze') expect(score).toBeGreaterThan(3);
  },

  async Bricks(arcade, { act }, mode) {
    const score = await arcade.untilOver(async (status) => {
      if (/serve|send/.test(status)) await act(mode === 'Arcade' ? 'Space' : 'ArrowRight', 200, 150);
      await act('ArrowLeft', 20, 222);
      await arcade.wait(400);
    });
    expect(score).toBeGreaterThan(0);
    expect(await arcade.position.textContent()).toContain('The last ball was lost');
  },

  async Dino(arcade, { act }) {
    await act('Space', 250, 120);
    await arcade.wait(100);
    expect(await arcade.position.textContent()).toContain('jumping');
    await arcade.wait(900);
    await act('ArrowDown', 50, 120);
    expect(await arcade.untilOver()).toBeGreaterThan(20);
  },

  async Ludo(arcade, { act, device }, mode) {
    // On the matrix: one person and one Professor.
    if (mode === 'Original')
      for (const name of ['Green', 'Green', 'Green', 'Green', 'Red', 'Green', 'Red', 'Green', 'Red'])
        await device(name);
    await arcade.untilOver(async (status) => {
      const [, kind, number] = status.match(/to (square|lane) (\d+)(, capturing \w+)?\?/) ?? [];
      if (/hurry|wins/.test(status)) await arcade.wait(200);
      else if (mode === 'Original') await device(kind ? 'Red' : 'Green');
      else
        await act(
          'Space',
          ...Object.values(
            kind ? spotOf(0, Number(number) + (kind === 'lane' ? 44 : 4)) : { x: 280, y: 100 },
          ),
        );
    });
    await expect(arcade.status).toHaveText(/^(Red|Blue|Yellow|Green) wins\./);
  },
};

async function checkReplayInNode(arcade, pngPath) {
  const score = Number((await arcade.status.textContent()).match(/Score (\d+)/)[1]);
  const description = await arcade.position.textContent();
  await arcade.click('Replay');
  await arcade.page.getByRole('slider').press('End');
  await arcade.wait();
  const file = await arcade.download('Download');
  expect(
    JSON.parse(execFileSync(process.execPath, ['dist/cli.js', 'replay', file, '--json', '--png', pngPath])),
  ).toMatchObject({ score, description });
  return PNG.sync.read(readFileSync(pngPath));
}

for (const [title, modes] of Object.entries(MODES)) {
  for (const [index, mode] of modes.entries()) {
    // The original is played both ways, and the other modes take turns.
    for (const way of index === 0 ? ['pointer', 'keys'] : [index % 2 ? 'pointer' : 'keys']) {
      test(`${title}, ${mode}: from the home page to the end by ${way}, and then the same in Node`, async ({
        arcade,
        page,
      }, info) => {
        const hands = handsOf(arcade, way);
        const card = arcade.link(`${title} menu`);
        // A whole game of Ludo is long, and a third of the frames show all of it.
        if (title === 'Ludo')
          await page.addInitScript(() => {
            window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 50);
          });
        await arcade.open();
        if (way === 'pointer') {
          await card.click();
          await arcade.ready();
          await arcade.canvas.click({ position: { x: 9, y: 9 } });
          await arcade.wait(title === 'Ludo' ? 1600 : 50);
        } else {
          while (!(await card.evaluate((link) => link === document.activeElement)))
            await page.keyboard.press('Tab');
          await page.keyboard.press('Enter');
          await arcade.skipIntro();
        }
        await hands.menu('Play', mode);
        if (title === 'Ludo') await hands.menu('Pace');
        if (title === 'Snake') await hands.menu('Board');
        if (await arcade.button('Start').count()) await hands.menu('Start');
        await PLAYERS[title](arcade, hands, mode);

        const picture = await checkReplayInNode(arcade, info.outputPath('end.png'));
        if (picture.width !== 320) return;
        const shown = await arcade.canvas.evaluate((canvas) => {
          const small = new OffscreenCanvas(320, 240).getContext('2d');
          small.imageSmoothingEnabled = false;
          small.drawImage(canvas, 0, 0, 320, 240);
          return btoa(
            Array.from(small.getImageData(0, 0, 320, 240).data, (byte) => String.fromCharCode(byte)).join(''),
          );
        });
        expect(Buffer.from(shown, 'base64').equals(picture.data)).toBe(true);
      });
    }
  }
}
