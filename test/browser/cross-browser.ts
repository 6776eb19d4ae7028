// The checks that run in Firefox and in WebKit, where Playwright's tests do not.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { run, scratchFolder } from '../../scripts/command.ts';
import { serveSite } from '../../scripts/serve.ts';
import { InputDriver } from '../../src/authoring/input-driver.ts';
import { atan2, cos, sin } from '../../src/common/trigonometry.ts';
import { Timeline } from '../../src/engine/timeline.ts';
import { loadGame } from '../../src/games/catalog.ts';
import { TOUCHSCREEN } from '../../src/graphics/devices.ts';
import { toFragment } from '../../src/hosts/web/routes/link.ts';
import { openReplay } from '../../src/storage/formats/replay-file.ts';
import { gameWith, linkTo } from './probe-game.ts';
import { Tab } from './tab.ts';

const STATUS = '[role=status]';
const DONE = '.notice[data-kind=done]';
/** WebKit's driver does not report uncaught errors, but our pages show them in one of these. */
const PROBLEM = 'main.problem, .notice[data-kind=problem]';
const GAME_MS = 300_000;

const KEYS_OF_GAMES = {
  simon: ['1'],
  snake: ['ArrowUp'],
  bricks: ['ArrowRight', 'ArrowLeft', 'ArrowLeft'],
  dino: ['ArrowDown'],
  'ludo&player2=professor&pace=instant': ['g', 'r'],
};

/** Plays from a game's main menu to its end, and returns the score. */
async function playToEnd(tab, keys) {
  await tab.click('Play');
  await tab.click('Original');
  await tab.waitFor('button[aria-label="Start"], [data-phase=playing]');
  if (await tab.has('button[aria-label="Start"]')) await tab.click('Start');
  // On a slow machine a key may arrive well after the end, and would start another game.
  await tab.evaluate(() =>
    addEventListener(
      'keydown',
      (event) => document.querySelector('[data-phase=over]') && event.stopImmediatePropagation(),
      true,
    ),
  );
  let presses = 0;
  const pressUnlessOver = async () => {
    if (await tab.has('[data-phase=over]')) return true;
    await tab.press(keys[presses++ % keys.length]);
  };
  await tab.until('the end of the game', pressUnlessOver, GAME_MS);
  await tab.waitFor('button[aria-label="Play again"]');
  return (await tab.text(STATUS)).match(/Score (\d+)/)[1];
}

async function checkScoreIsKept(tab, address, keys) {
  await tab.open(address);
  const score = await playToEnd(tab, keys);
  await tab.waitForStorage();
  assert.equal(await tab.text(PROBLEM), '');
  await tab.open(address);
  await tab.click('Statistics');
  await tab.waitFor('.menu tr');
  assert.match(await tab.text('.menu tr'), new RegExp(`^Game 1\\D+${score}$`, 'm'));
}

function checkGames(tab, site) {
  for (const [query, keys] of Object.entries(KEYS_OF_GAMES))
    test(`${query} plays to its end, and its score is there after a reload`, () =>
      checkScoreIsKept(tab, `${site}?game=${query}&seed=3`, keys));

  test('an export from the command plays from disk, and keeps its score', async () => {
    const file = join(scratchFolder().folder, 'snake.html');
    assert.equal(run('export', 'snake', '-o', file).status, 0);
    await checkScoreIsKept(tab, `${pathToFileURL(file)}?seed=3`, KEYS_OF_GAMES.snake);
  });
}

const openSample = (file) =>
  openReplay(JSON.parse(readFileSync(`samples/v1/replays/${file}`, 'utf8')), loadGame);

function checkReplays(tab, site) {
  for (const file of readdirSync('samples/v1/replays')) {
    test(`${file} ends in the same words and pixels`, async () => {
      const { game, replay, session } = await openSample(file);
      const timeline = new Timeline(game, replay);
      timeline.seek(timeline.length);
      const frame = new InputDriver(timeline.play).frame();
      await tab.open(site + (await toFragment(replay)));
      await tab.evaluate(() => document.querySelector('[type=range]').focus());
      await tab.press('End');
      await tab.waitFor('button[aria-label="Play"]');
      const words = game.view.describe(session.state);
      await tab.until(`the words "${words}"`, async () => (await tab.text(STATUS)) === words);
      await tab.until("Node's pixels", async () =>
        (await tab.pixels(frame)).equals(Buffer.from(frame.pixels.buffer)),
      );
    });
  }

  test("Share link copies a replay's link", async () => {
    await tab.open(site + (await toFragment((await openSample('snake-original.json')).replay)));
    await share(tab);
  });
}

/** Presses Share link, checks that the link is on the clipboard, and returns it. */
async function share(tab) {
  await tab.click('Share link');
  await tab.waitFor(DONE);
  assert.match(await tab.text(DONE), /^The link is copied/);
  const link = await tab.evaluate(() => document.querySelector('input[aria-label^=Link]').value);
  assert.equal(await tab.paste(), link);
  return link;
}

function checkAuthorsGames(tab, site) {
  const openInCreate = async (parts) => {
    await tab.open(`${site}?create`);
    await tab.pick('game.ts', gameWith(parts));
  };

  test("a link's game runs in the sandbox, with no origin and with Node's trigonometry", async () => {
    const says = '[self.origin, sin(1), cos(-1000.5), atan2(3, -4)].join()';
    await tab.open(site + linkTo(gameWith({ top: "import { atan2, cos, sin } from 'tickcade';", says })));
    await tab.click('Play');
    await tab.waitForText(STATUS, ['null', sin(1), cos(-1000.5), atan2(3, -4)].join());
  });

  test('Create shows a run-time error and a type error at their lines', async () => {
    const code = gameWith({ top: 'export const count: number = "1";', draw: 'JSON.parse("[]")[0].x;' });
    await tab.open(site + linkTo(code));
    await tab.click('Remix');
    await tab.waitForText('.errors', 'Line 10: TypeError');
    await tab.waitForText('.errors', "Line 2: Type 'string'");
  });

  test("Create shows the author's line for errors that are thrown on its behalf", async () => {
    await tab.open(`${site}?create`);
    for (const [parts, problem] of [
      [{ update: 'Math.random();' }, 'Line 7: Math.random() gives other numbers'],
      [{ top: 'Date.now();' }, 'Line 2: Date'],
      [{ draw: 'screen.clear(JSON.parse("null"));' }, 'Line 10: The color in clear(color)'],
      [{ draw: 'state.age--;' }, 'Line 10: draw() changes state.age'],
      [{ update: 'isPressed(JSON.parse("null"), "a");' }, 'Line 7: TypeError'],
      [{ update: 'JSON.parse("{");' }, 'Line 7: SyntaxError'],
      [{ top: 'function fail() { throw new Error("Mine"); }', update: 'fail();' }, 'Line 2: Mine'],
      // The compiler lets this one through, and the browser gives no line for it.
      [{ top: 'const pattern = /(/;' }, 'SyntaxError'],
    ]) {
      await tab.pick('game.ts', gameWith(parts));
      await tab.waitForText('.errors', problem);
    }
  });

  test('a picture works in Create, and in its export from disk', async () => {
    const colors = Buffer.from([200, 100, 50, 255, 0, 0, 255, 255]);
    const waitForPicture = () =>
      tab.until('the picture', async () => (await tab.pixels(TOUCHSCREEN)).subarray(0, 8).equals(colors));
    // Each picture's second pixel is clear, so the blue behind it shows.
    for (const [name, content] of [
      ['dot.pic', `1 2\n${0xc86432} -1\n`],
      ['dot.png', PNG.sync.write({ width: 2, height: 1, data: Buffer.of(200, 100, 50, 255, 0, 0, 0, 0) })],
    ]) {
      await openInCreate({
        top: `import dot from './${name}';`,
        draw: 'screen.clear(0x0000ff); screen.drawSprite(dot, 0, 0);',
      });
      await tab.waitForText('.errors', `Line 2: The picture ./${name} cannot be used`);
      await tab.pick(name, content);
      await waitForPicture();
    }
    await tab.open(pathToFileURL(scratchFolder().saved('probe.html', await tab.download('Export'))).href);
    await tab.click('Play');
    await tab.waitFor('[data-phase=playing]');
    await waitForPicture();
  });

  test("Share link copies a game's link, and leaves the clipboard alone when the game does not run", async () => {
    await openInCreate({ says: "'Shared'" });
    await tab.waitForText(STATUS, 'Shared');
    const link = await share(tab);
    await tab.click('OK');
    await tab.pick('game.ts', gameWith({ draw: 'nope();' }));
    await tab.waitForText('.errors', 'ReferenceError');
    await tab.click('Share link');
    await tab.waitForText('.notice', 'does not run yet');
    assert.equal(await tab.paste(), link);
    await tab.open(link);
    await tab.click('Play');
    await tab.waitForText(STATUS, 'Shared');
  });
}

/** Runs every check in one browser, and then closes it. `Tab` says what a driver is. */
export async function checkBrowser(driver) {
  const site = await serveSite();
  const tab = new Tab(driver);
  afterEach(async () => {
    assert.deepEqual(driver.takeErrors?.() ?? [], []);
    assert.equal(await tab.text(PROBLEM), '');
  });
  after(async () => {
    site.stop();
    await driver.close();
  });
  checkGames(tab, site.address);
  checkReplays(tab, site.address);
  checkAuthorsGames(tab, site.address);
}
