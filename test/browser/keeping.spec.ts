import { readFileSync } from 'node:fs';
import { Arcade, expect, prepare, test } from './arcade.ts';

const sampleText = (name) => readFileSync(`samples/v1/${name}.json`, 'utf8');
const fileOf = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
const rows = (arcade) => arcade.page.getByRole('row');

async function showStatistics(arcade, query = 'snake') {
  await arcade.stored();
  await arcade.openGame(query);
  await arcade.click('Statistics');
}

test('scores and bests survive a reload, and their replays can be watched', async ({ arcade, page }) => {
  await arcade.crashSnake();
  await showStatistics(arcade);
  await expect(rows(arcade)).toHaveText(['Game 1Original, Speed: Fast3']);
  await arcade.click('Bests');
  await expect(rows(arcade)).toHaveText(['Original, game 1Speed: Fast3']);
  await arcade.click('Back', 'Replays', 'Game 1 3');
  await expect(page.getByRole('slider')).toBeVisible();
  await page.reload();
  await expect(page.locator('.facts')).toHaveText('Game over · Score 3 · Original, Speed: Fast · Seed 1');
});

test('Ludo goes on after a crash with no roll lost', async ({ arcade, page, context }) => {
  await arcade.start('ludo&mode=table&player2=person&player3=nobody&player4=nobody');
  await arcade.until(/\? Tap a token/, async () => {
    await arcade.press('Space');
    await arcade.wait(1200);
  });
  const [status, position] = [await arcade.status.textContent(), await arcade.position.textContent()];
  await arcade.stored();
  const next = new Arcade(await context.newPage(), arcade.address);
  const crashed = page.waitForEvent('crash');
  (await context.newCDPSession(page)).send('Page.crash').catch(() => {});
  await crashed;
  await page.close();
  await next.openGame('ludo');
  await next.continueGame();
  await expect(next.status).toHaveText('Paused.');
  await next.click('Resume');
  await expect(next.status).toHaveText(status);
  await expect(next.position).toHaveText(position);
});

test('Dino goes on from less than a second before its tab closed', async ({ arcade, page, context }) => {
  await arcade.start('dino&mode=arcade');
  await arcade.press('Space');
  await arcade.wait(2850);
  await arcade.stored();
  await page.close();
  const next = new Arcade(await context.newPage(), arcade.address);
  await next.openGame('dino');
  await next.continueGame();
  await expect(next.position).toHaveText(/After 2\.[4-9] seconds/);
  await next.click('Resume');
  await next.untilOver();
  await next.click('Menu');
  await expect(next.button('Continue')).toHaveCount(0);
});

test('two tabs that finish at once lose nothing', async ({ arcade, context }) => {
  const other = new Arcade(await context.newPage(), arcade.address);
  for (const tab of [arcade, other]) await tab.start('snake&seed=1');
  for (const tab of [arcade, other]) await tab.page.keyboard.press('ArrowUp');
  await Promise.all([arcade.untilOver(), other.untilOver()]);
  await arcade.click('Menu', 'Statistics');
  await expect(async () => {
    await arcade.wait();
    expect(await rows(arcade).count()).toBe(2);
  }).toPass();
  expect(Object.keys(await arcade.stored()).filter((key) => /^(result|replay|saved)/.test(key))).toHaveLength(
    4,
  );
});

for (const [name, breakStorage] of Object.entries({
  full: () =>
    Object.assign(IDBObjectStore.prototype, {
      put() {
        throw new DOMException('Full', 'QuotaExceededError');
      },
    }),
  blocked: () =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
})) {
  test(`with storage ${name}, the game ends normally, its score lasts for the visit, and the player is told once`, async ({
    arcade,
    page,
  }) => {
    await page.addInitScript(breakStorage);
    await arcade.crashSnake();
    await expect(arcade.notice).toContainText('storage is blocked or full');
    await arcade.click('OK', 'Play again');
    await arcade.press('ArrowUp');
    await arcade.untilOver();
    await page.getByRole('link', { name: 'All games' }).click();
    await arcade.link('Snake menu').click();
    await arcade.click('Statistics');
    await expect(rows(arcade)).toHaveCount(2);
    await expect(arcade.notice).toHaveCount(0);
  });
}

test('the viewer plays, pauses, steps, changes speed and scrubs, and stores nothing', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.pick(
    'Open a replay',
    fileOf('dino.json', `\ufeff${sampleText('replays/dino-arcade').replaceAll('\n', '\r\n')}`),
  );
  const bar = page.getByRole('slider');
  const tick = async () => Number(await bar.inputValue());
  await bar.waitFor();
  await arcade.wait(1000);
  expect(Math.abs((await tick()) - 60)).toBeLessThan(3);
  await page.getByLabel('Speed').selectOption('4');
  await arcade.wait(1000);
  expect(Math.abs((await tick()) - 300)).toBeLessThan(10);
  await arcade.click('Pause');
  await bar.fill('3000');
  await arcade.click('Step forward', 'Step forward', 'Step back');
  expect(await tick()).toBe(3001);
  await bar.fill('600');
  await arcade.wait(500);
  await expect(arcade.status).toContainText('After 10.0 seconds');
  await bar.fill('3400');
  await arcade.click('Play');
  await arcade.wait(1000);
  await expect(arcade.status).toHaveText(JSON.parse(sampleText('endings'))['dino-arcade']);
  expect(await arcade.stored()).toEqual({});
});

test('a shared link opens in a fresh profile, and "Play this seed" deals the same game', async ({
  arcade,
  page,
  browser,
}) => {
  await arcade.crashSnake('snake&seed=77&mode=feast&foods=9');
  await arcade.click('Replay', 'Share link');
  const field = page.getByLabel('Link to this replay');
  await expect(field).toHaveValue(/#replay=/);
  const context = await browser.newContext();
  await prepare(context);
  const friend = new Arcade(await context.newPage(), await field.inputValue());
  await friend.open();
  await friend.click('Pause');
  await friend.page.getByRole('slider').fill('0');
  await friend.wait();
  const start = await friend.status.textContent();
  await friend.page.getByRole('link', { name: 'Play this seed' }).click();
  await expect(friend.position).toHaveText(start);
  await context.close();
});

test('"Play this seed" starts at once, plays against the best so far, and leaves an unfinished game alone', async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await arcade.import('samples/v1/backup.json');
  await arcade.crashSnake('snake&seed=1');
  await arcade.click('Replay');
  await page.getByRole('link', { name: 'Play this seed' }).click();
  await expect(arcade.status).toContainText('to go');
  await arcade.press('ArrowUp');
  await arcade.untilOver();
  await expect(arcade.status).toHaveText('Game over. Score 3. Best 20.');
  await arcade.click('Menu');
  await expect(arcade.button('Continue')).toBeAttached();
});

test('a dropped replay opens, and a bad file names its fault, as text, and changes nothing', async ({
  arcade,
  page,
}) => {
  const drop = (name, text) =>
    page.evaluate(
      ([fileName, content]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([content], fileName));
        document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [name, text],
    );
  await arcade.open();
  await drop('<b>old.json', sampleText('backup').replace('"score":100', '"score":990'));
  await expect(arcade.notice).toContainText('"<b>old.json" cannot be opened. Result 1 is at fault.');
  await drop('half.json', sampleText('backup').slice(0, 999));
  await expect(arcade.notice).toContainText('It is cut off or damaged');
  expect(await arcade.stored()).toEqual({});
  await drop('ludo.json', sampleText('replays/ludo-table'));
  await expect(page.locator('.facts')).toContainText('Green wins');
});

test('a backup carries everything to another browser, and importing it twice adds nothing', async ({
  arcade,
  browser,
}) => {
  await arcade.open();
  await arcade.import('samples/v1/backup.json');
  await expect(arcade.notice).toContainText('Added 13 scores, 5 replays and 5 unfinished games');
  await arcade.click('OK');
  await arcade.crashSnake();
  await arcade.stored();
  await arcade.open();
  const file = await arcade.exportBackup();

  const context = await browser.newContext();
  await prepare(context);
  const other = new Arcade(await context.newPage(), arcade.address);
  await other.open();
  await other.import(file);
  await expect(other.notice).toContainText('Added 14 scores, 6 replays');
  await other.pickBackup(file);
  await expect(other.notice).toContainText('Nothing to add');
  expect(readFileSync(await other.exportBackup(), 'utf8').length).toBe(readFileSync(file, 'utf8').length);
  expect(Object.keys(await other.stored())).toEqual(Object.keys(await arcade.stored()));
  await context.close();
});

test('a backup is imported only when the player agrees, and their own settings stand unless they choose otherwise', async ({
  arcade,
  page,
}) => {
  await arcade.withSettings((dialog) => dialog.getByLabel('Volume').fill('30'));
  const before = await arcade.stored();
  await arcade.pick('Open a replay', 'samples/v1/backup.json');
  await expect(page.getByRole('dialog')).toContainText('It adds 13 scores, 5 replays and 5 unfinished games');
  await arcade.click('Cancel');
  expect(await arcade.stored()).toEqual(before);

  await arcade.import('samples/v1/backup.json');
  await expect(arcade.notice).toContainText('Your settings are as they were.');
  expect((await arcade.stored()).settings).toEqual(before.settings);
  await arcade.pickBackup('samples/v1/backup.json');
  await page.getByLabel("Use the backup's settings").check();
  await arcade.click('Import');
  await expect(arcade.notice).toContainText("The backup's settings now stand.");
  await arcade.click('Settings');
  await expect(page.getByLabel('Volume')).toHaveValue('60');
});

test('a backup in Windows-1252 is refused, and one in UTF-16 opens', async ({ arcade }) => {
  const text = readFileSync('samples/drafts-v1/backup.json', 'utf8').replace('"name":"', '"name":"Größe ');
  await arcade.open();
  await arcade.pickBackup(fileOf('old.json', Buffer.from(text, 'latin1')));
  await expect(arcade.notice).toContainText('Save it as UTF-8');
  await arcade.import(fileOf('wide.json', Buffer.from(`\ufeff${text}`, 'utf16le')));
  expect(JSON.stringify(await arcade.stored())).toContain('Größe');
});

test('a game that is finished in another tab closes in this one, and counts once', async ({
  arcade,
  context,
}) => {
  await arcade.start('dino');
  await arcade.press('Space', 'Escape');
  await arcade.stored();
  const other = new Arcade(await context.newPage(), arcade.address);
  await other.openGame('dino');
  await other.continueGame();
  await other.click('Resume');
  await other.untilOver();
  await expect(arcade.notice).toContainText('gone on in another tab');
  await arcade.until(/main menu/);
  expect(Object.keys(await arcade.stored()).filter((key) => /^(result|saved)/.test(key))).toHaveLength(1);
});

test('a score is stored although the browser has closed the database', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function noted(...args) {
      window.database = this;
      return transaction.apply(this, args);
    };
  });
  await arcade.start('snake&seed=1');
  await page.evaluate(() => window.database.close());
  await arcade.press('ArrowUp');
  await arcade.untilOver();
  await expect.poll(async () => Object.keys(await arcade.stored()).join()).toContain('result/snake/');
  await expect(arcade.notice).toHaveCount(0);
});

test('a game starts although storage never answers', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () =>
      Object.create(IDBOpenDBRequest.prototype, { addEventListener: { value() {} } });
  });
  await page.goto(`${arcade.address}?game=snake`);
  await arcade.canvas.waitFor();
  await arcade.wait(2100);
  await arcade.skipIntro();
  await expect(arcade.button('Play')).toBeFocused();
  await expect(arcade.notice).toContainText('storage is blocked or full');
});

for (const isGranted of [true, false]) {
  test(`lasting storage is asked for at the first score, and advice is given unless it is granted (${isGranted})`, async ({
    arcade,
    page,
  }) => {
    await page.addInitScript((answer) => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked && answer;
    }, isGranted);
    const asked = () => page.evaluate(() => window.asked);
    await arcade.start('snake&seed=1');
    await arcade.stored();
    expect(await asked()).toBe(0);
    await arcade.press('ArrowUp');
    await arcade.untilOver();
    await expect.poll(asked).toBe(1);
    await page.getByRole('link', { name: 'All games' }).click();
    await arcade.button('Open a replay').waitFor();
    await arcade.stored();
    await expect(page.getByText('This browser may delete')).toBeVisible({ visible: !isGranted });
  });
}
