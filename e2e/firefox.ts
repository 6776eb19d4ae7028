// Plays every game in Firefox, and checks that the sample replays end there as they do in Node.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../scripts/find-browser.ts';
import { serveSite } from '../scripts/serve.ts';
import { Timeline } from '../src/core/timeline.ts';
import { openReplay } from '../src/formats/replay-file.ts';
import { loadGame } from '../src/games/catalog.ts';
import { atan2, cos, sin } from '../src/kit/trigonometry.ts';
import { Hands } from '../src/testing/hands.ts';
import { toFragment } from '../src/web/link.ts';
import { gameWith, linkTo } from './probe-game.ts';

const site = await serveSite();
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
const page = await browser.newPage();
// At this size the canvas has exactly the device's pixels.
await page.setViewport({ width: 700, height: 1000 });
const errors = [];
page.on('pageerror', (error) => errors.push(error));

after(async () => {
  await browser.close();
  site.stop();
  assert.deepEqual(errors, []);
});

const status = () => page.$eval('[role=status]', (element) => element.textContent);
const click = async (name) => (await page.waitForSelector(`button[aria-label="${name}"]`)).click();

async function open(query) {
  await page.goto('about:blank');
  await page.goto(site.address + query);
  await page.waitForSelector('main:not([aria-busy]) [role=status]');
}

for (const [query, keys] of [
  ['simon', ['1']],
  ['snake', ['ArrowUp']],
  ['bricks', ['ArrowRight', 'ArrowLeft', 'ArrowLeft']],
  ['dino', ['ArrowDown']],
  ['ludo&player2=professor&pace=instant', ['g', 'r']],
]) {
  test(`${query} plays to its end, and its score is there after a reload`, { timeout: 180_000 }, async () => {
    await open(`?game=${query}&seed=3`);
    await click('Play');
    await click('Original');
    if (await page.$('button[aria-label="Start"]')) await click('Start');
    for (let presses = 0; !/Score \d+/.test(await status()); presses++) {
      await page.keyboard.press(keys[presses % keys.length], { delay: 40 });
    }
    const [, score] = (await status()).match(/Score (\d+)/);
    await page.waitForSelector('button[aria-label="Play again"]');
    await open(`?game=${query}`);
    await click('Statistics');
    assert.match(await page.$eval('.menu tr', (row) => row.textContent), new RegExp(`^Game 1\\D+${score}$`));
  });
}

for (const file of readdirSync('samples/v1/replays')) {
  test(`${file} ends in the same words and pixels`, async () => {
    const { game, replay, session } = await openReplay(
      JSON.parse(readFileSync(`samples/v1/replays/${file}`, 'utf8')),
      loadGame,
    );
    const timeline = new Timeline(game, replay);
    timeline.seek(timeline.length);
    await open(await toFragment(replay));
    await (await page.$('[type=range]')).press('End');
    await page.waitForSelector('button[aria-label="Play"]');
    assert.equal(await status(), game.view.describe(session.state));
    const shown = await page.$eval('canvas.pixels', (canvas) => [
      ...canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data,
    ]);
    assert.ok(Buffer.from(shown).equals(Buffer.from(new Hands(timeline.play).frame().pixels.buffer)));
  });
}

const textOf = (selector, words) =>
  page.waitForFunction(
    (from, wanted) => document.querySelector(from)?.textContent.includes(wanted),
    {},
    selector,
    words,
  );

test("a link's game runs in the sandbox, with no origin and with Node's trigonometry", async () => {
  const says = '[self.origin, sin(1), cos(-1000.5), atan2(3, -4)].join()';
  await open(linkTo(gameWith({ top: "import { atan2, cos, sin } from 'tickcade';", says })));
  await click('Play');
  await textOf('[role=status]', ['null', sin(1), cos(-1000.5), atan2(3, -4)].join());
});

test('Create shows a run-time error and a type error at their lines', async () => {
  await open(linkTo(gameWith({ top: 'export const count: number = "1";', draw: 'JSON.parse("[]")[0].x;' })));
  await (await page.waitForSelector('::-p-text(Remix)')).click();
  await textOf('.errors', 'Line 10: TypeError');
  await textOf('.errors', "Line 2: Type 'string'");
});
