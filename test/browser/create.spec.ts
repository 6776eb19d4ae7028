import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { serving } from '../../scripts/command.ts';
import { serveSite } from '../../scripts/serve.ts';
import { PHONE } from './arcade.ts';
import { CreateTab, expect, freshTab, test } from './create-page.ts';
import { gameWith } from './probe-game.ts';

const FLAG = '1 2\n16711680 -1\n';
const WITH_FLAG = gameWith({
  top: "import flag from './flag.pic';",
  draw: 'screen.clear(0x0000ff); screen.drawSprite(flag, 0, 0, { scale: 10 });',
  says: "'Score ' + state.score",
});

test.describe('with TypeScript', () => {
  test.use({ checksTypes: true });

  test('an edit shows at once; broken code is shown at its line, and the last good version stays', async ({
    tab,
    page,
  }) => {
    await tab.openCreate();
    await tab.write(gameWith({ top: "console.log('Hello', { to: ['<b>you</b>'] });" }));
    await tab.expectPixel().toBe(0x112233);
    await expect(tab.log).toHaveText('Hello { to: ["<b>you</b>"] }');

    for (const [parts, problem] of [
      [{ update: 'if (' }, /^Line 8: Unexpected token/],
      [{ draw: 'screen.clear(0xff0000); JSON.parse("[]")[0].x;' }, /^Line 10: TypeError/],
      [{ update: 'Math.random();' }, /^Line 7: Math.random\(\) gives other numbers/],
    ]) {
      await tab.write(gameWith(parts));
      await expect(tab.problems).toHaveText(problem);
      await tab.expectPixel().toBe(0x112233);
    }
    await expect(page.locator('.cm-line.faulty')).toContainText('Math.random');

    await tab.write(gameWith({ draw: "screen.clear(0x445566); Math.abs('red');" }));
    await expect(tab.problems).toHaveText(
      /^Line 10: Argument of type 'string' is not assignable to parameter of type 'number'/,
    );
    await expect(page.locator('.cm-lintRange-error')).toHaveText("'red'");
    await tab.expectPixel().toBe(0x445566);

    await tab.write(gameWith({ update: "if (isPressed(input, '1')) throw new Error('Later');" }));
    await tab.expectPixel().toBe(0x112233);
    await tab.canvas.click();
    await page.keyboard.press('1');
    await expect(tab.problems).toHaveText('Line 7: Later');
  });

  test('completion imports what it offers, hover shows docs, axe finds nothing, and Tab leaves', async ({
    tab,
    page,
  }) => {
    await tab.openCreate();
    await tab.write(gameWith());
    await page.keyboard.type('tickTi');
    await expect(page.getByRole('option', { name: /^tickTimer/, selected: true })).toBeVisible();
    await expect(page.locator('.help')).toContainText('Moves a timer on by a tick');
    await page.getByRole('option', { name: /^tickTimer/ }).click();
    await expect(page.locator('.cm-line').first()).toHaveText(
      "import { defineGame, isPressed, tickTimer } from 'tickcade';",
    );
    await page
      .locator('.cm-line span', { hasText: /^isPressed$/ })
      .last()
      .hover();
    await expect(page.locator('.cm-tooltip-hover')).toContainText(
      'One of the targets went down in this very tick',
    );

    await page.keyboard.type('.nothing');
    await expect(tab.problems).toContainText("Property 'nothing' does not exist");
    await page.mouse.move(0, 0);
    expect((await new AxeBuilder({ page }).exclude('iframe').analyze()).violations).toEqual([]);
    await page.keyboard.press('Tab');
    await expect(tab.problems.getByRole('button').first()).toBeFocused();
  });

  test('every step of the tutorial and every example runs, with no type error', async ({ tab, page }) => {
    await tab.openCreate();
    const names = await tab.chooser.locator('option').allTextContents();
    expect(names).toHaveLength(12);
    for (const name of names) {
      await tab.chooser.selectOption(name);
      // An error that is sure to come shows that the whole file has been checked.
      await tab.editor.focus();
      await page.keyboard.press('ControlOrMeta+End');
      await page.keyboard.insertText(`export const last: ${names.indexOf(name)} = -1; console.log('Ran');`);
      await expect(tab.problems).toHaveText(
        new RegExp(`^Line \\d+: Type '-1' is not assignable to type '${names.indexOf(name)}'\\.$`),
      );
      await expect(tab.log).toHaveText('Ran');
    }
  });
});

test('drafts survive a reload, an example and another tab, and are in the backup', async ({
  tab,
  page,
  context,
  browser,
}, info) => {
  await tab.openCreate();
  await tab.write(gameWith());
  await page.getByRole('textbox', { name: 'Name' }).fill('<i>Mine</i>');
  await page.keyboard.press('Enter');
  await tab.chooser.selectOption('1. A picture');
  await tab.write(gameWith({ draw: 'screen.clear(2);' }));
  await tab.expectPixel().toBe(2);
  await page.reload();
  await tab.expectPixel().toBe(2);
  await expect(tab.drafts).toHaveText(['<i>Mine</i>', '1. A picture']);

  const other = new CreateTab(await context.newPage(), tab.address);
  await other.openCreate();
  await other.write(gameWith({ draw: 'screen.clear(3);' }));
  await expect(tab.editor).toContainText('screen.clear(3)');
  await other.page.getByRole('link', { name: 'All games' }).click();
  await other.button('Settings').click();
  await other.download('Export backup', info.outputPath('backup.json'));

  const fresh = await freshTab(browser, tab.address);
  await fresh.page.goto(tab.address);
  await fresh.button('Settings').click();
  await fresh.pick('Import backup', info.outputPath('backup.json'));
  await fresh.button('Import').click();
  await expect(fresh.notice).toContainText('Added 2 drafts');
  await fresh.page.getByRole('link', { name: 'Create a game' }).click();
  await fresh.chooser.selectOption('<i>Mine</i>');
  await fresh.expectPixel().toBe(0x112233);
  fresh.page.once('dialog', (dialog) => dialog.accept());
  await fresh.button('Delete').click();
  await expect(fresh.drafts).toHaveText(['1. A picture']);
  await fresh.page.close();
});

test('a game with a picture travels as a link, an export, and a file that dev runs', async ({
  tab,
  page,
  browser,
}, info) => {
  await tab.openCreate();
  await tab.pick('Open', info.outputPath('mine.ts'), `\ufeff${WITH_FLAG.replaceAll('\n', '\r\n')}`);
  await expect(tab.problems).toContainText('Line 2: The picture ./flag.pic cannot be used');
  await tab.button('Share link').click();
  await expect(tab.notice).toContainText('does not run yet');
  await tab.pick('Add file', info.outputPath('flag.pic'), '1 2 5');
  await expect(tab.notice).toContainText('"flag.pic" cannot be used. It says 1 rows of 2');
  await tab.pick('Add file', info.outputPath('flag.pic'), FLAG);
  const expectFlag = async (shown) => {
    await shown.expectPixel(5, 5).toBe(0xff0000);
    await shown.expectPixel(15, 5).toBe(0x0000ff);
  };
  await expectFlag(tab);

  await tab.button('Share link').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeVisible();
  const phone = await freshTab(browser, tab.address, PHONE);
  await phone.page.goto(await page.getByRole('textbox', { name: 'Link' }).inputValue());
  await phone.play();
  await phone.canvas.tap();
  await expect(phone.status).toHaveText('Score 1');
  await expectFlag(phone);
  await phone.button('Remix').click();
  await expect(phone.drafts).toHaveText(['Probe']);
  await phone.page.close();

  expect(await tab.download('Export', info.outputPath('probe.html'))).toBe('probe.html');
  expect(await tab.download('Download', info.outputPath('game.ts'))).toBe('game.ts');
  await tab.pick('Open', info.outputPath('game.ts'));
  await expect(tab.drafts).toHaveText(['Probe', 'Probe 2']);

  const dev = await serving(['dev', info.outputPath('game.ts'), '--port', '0']);
  await page.goto(dev.address);
  await expectFlag(tab).finally(dev.stop);

  await page.context().setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('probe.html')).href);
  await tab.play();
  await expectFlag(tab);
});

test('a late crash shows its very state, Restart and undo still work, and nothing stale is shared or shown', async ({
  tab,
  page,
}) => {
  await tab.openCreate();
  await tab.write(gameWith({ update: "if (isPressed(input, '1')) { state.score = 77; throw 0; }" }));
  await tab.expectPixel().toBe(0x112233);
  await tab.canvas.click();
  await page.keyboard.press('1');
  await expect(tab.state).toContainText('score: 77');
  await expect(tab.button('Run')).toBeVisible();

  await tab.write(gameWith({ draw: 'nope();' }));
  await tab.button('Share link').click();
  await expect(tab.notice).toContainText('does not run yet');
  await tab.button('Restart').click();
  await expect(tab.state).toContainText('score: 0');
  await expect(tab.problems).toContainText('nope is not defined');

  await tab.chooser.selectOption('Moles');
  await expect(page.getByRole('heading', { name: 'Moles' })).toBeVisible();
  await tab.chooser.selectOption({ index: 0 });
  await expect(page.getByRole('heading', { name: 'No game yet' })).toBeVisible();
  await tab.editor.press('ControlOrMeta+z');
  await expect(tab.editor).not.toContainText('nope');
});

test('a PNG dropped on the editor is imported, and not pasted', async ({ tab, page }) => {
  await tab.openCreate();
  await tab.write(gameWith({ draw: 'screen.drawSprite(myIconPicture, -96, -96);' }));
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'My icon.png'));
      return transfer;
    },
    [...readFileSync('src/hosts/web/public/icon-192.png')],
  );
  await tab.editor.dispatchEvent('drop', { dataTransfer });
  await expect(page.locator('.cm-line').first()).toHaveText("import myIconPicture from 'My_icon.png';");
  await expect(tab.status).toHaveText('Running');
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow', checksTypes: true });

  test('players fetch none of the editor, and one visit to Create keeps it for offline use', async ({
    tab,
    page,
    context,
  }, info) => {
    const requests = [];
    const site = await serveSite('dist/site', (path) => requests.push(path));
    tab.address = site.address;
    await page.goto(`${site.address}?game=dino`);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    expect(requests.filter((path) => path.includes('/assets/')).length).toBeGreaterThan(9);
    expect(requests.filter((path) => path.includes('/create/'))).toEqual([]);

    await tab.openCreate();
    const wanted = JSON.parse(readFileSync('dist/site/create.json', 'utf8')).length;
    await expect
      .poll(() => page.evaluate(async () => (await (await caches.open('tickcade-create')).keys()).length))
      .toBe(wanted);
    site.stop();
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await tab.openCreate();
    await tab.write(gameWith({ top: 'export const count: number = "1";' }));
    await tab.expectPixel().toBe(0x112233);
    await expect(tab.problems).toContainText("Line 2: Type 'string'");
    expect(await tab.download('Export', info.outputPath('probe.html'))).toBe('probe.html');
  });
});
