import { pathToFileURL } from 'node:url';
import { expect, test } from './create-page.ts';
import { gameWith } from './probe-game.ts';

const goHomeAndBack = async ({ page, editor }) => {
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: 'Create a game' }).click();
  await editor.waitFor();
};

test('a draft that storage refused is never called saved, and leaving asks first', async ({ tab, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function full(value, key) {
      if (value.code?.includes('too big')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  const saved = page.locator('.saved');
  await tab.openCreate();
  await tab.write(gameWith({ top: '// too big' }));
  await expect(saved).toHaveText('Not saved: download it');
  await goHomeAndBack(tab);
  await expect(tab.editor).toContainText('too big');
  await expect(saved).toHaveText('Not saved: download it');
  await tab.chooser.selectOption('Moles');
  await tab.write(gameWith());
  await expect(saved).toHaveText(/^Saved\. Not saved: "4\./);
  await expect(page.getByText('This browser may delete it')).toBeVisible();
  await page.getByRole('link', { name: 'All games' }).click();
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

test('an emptied draft can be undone after a look at an example and at the home page', async ({ tab }) => {
  await tab.openCreate();
  await tab.write(gameWith({ top: '// mine' }));
  await tab.chooser.selectOption('Moles');
  await tab.chooser.selectOption({ index: 0 });
  await tab.editor.press('ControlOrMeta+a');
  await tab.editor.press('Delete');
  await tab.chooser.selectOption('Moles');
  await goHomeAndBack(tab);
  await tab.editor.press('ControlOrMeta+z');
  await expect(tab.editor).toContainText('// mine');
});

test('a second picture of the same name replaces the first only when asked to', async ({
  tab,
  page,
}, info) => {
  const add = (color) => tab.pick('Add file', info.outputPath('image.pic'), `1 1\n${color}\n`);
  await tab.openCreate();
  await tab.write(gameWith({ draw: 'screen.drawSprite(imagePicture, 1, 1);' }));
  await add(255);
  await tab.expectPixel().toBe(255);
  await add(255);
  await expect(tab.notice).toContainText('in the game already');
  await add(77);
  await expect(tab.notice).toContainText('screen.drawSprite(imagePicture2');
  await expect(page.locator('.chip')).toHaveCount(2);
  await tab.button('Replace imagePicture instead').click();
  await tab.expectPixel().toBe(77);
  await expect(page.locator('.chip')).toHaveCount(1);
});

test('code in Windows-1252 is refused, and code in UTF-16 opens', async ({ tab }, info) => {
  const code = gameWith({ top: '// Größe' });
  await tab.openCreate();
  await tab.pick('Open', info.outputPath('game.ts'), Buffer.from(code, 'latin1'));
  await expect(tab.notice).toContainText('Save it as UTF-8');
  await tab.pick('Open', info.outputPath('game.ts'), Buffer.from(`\ufeff${code}`, 'utf16le'));
  await expect(tab.editor).toContainText('Größe');
});

test('after Resume the game has the keys, although the click focused no button, as in Safari', async ({
  tab,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener('mousedown', (event) => {
      if (!event.target.closest('button') || event.defaultPrevented) return;
      event.preventDefault();
      document.activeElement.blur();
    }),
  );
  await tab.openCreate();
  await tab.write(gameWith({ says: "'Score ' + state.score" }));
  await tab.expectPixel().toBe(0x112233);
  await tab.canvas.click();
  await expect(tab.status).toHaveText('Score 1');
  await page.keyboard.press('Escape');
  await tab.button('Resume').click();
  await expect(tab.status).toHaveText('Score 1');
  await page.keyboard.press('Space');
  await expect(tab.status).toHaveText('Score 2');
});

test('exports of two drafts with one title share no scores, and an edited draft keeps its own', async ({
  tab,
  page,
}, info) => {
  const exported = async (name, score) => {
    await tab.write(gameWith({ update: `if (state.score) { state.score = ${score}; lose(); }` }));
    await tab.download('Export', info.outputPath(name));
    return pathToFileURL(info.outputPath(name)).href;
  };
  await tab.openCreate();
  const first = await exported('first.html', 50);
  const edited = await exported('edited.html', 20);
  await tab.chooser.selectOption('Moles');
  const other = await exported('other.html', 7);
  for (const [address, ending] of [
    [first, 'Score 50. Best 50'],
    [other, 'Score 7. Best 7'],
    [edited, 'Score 20. Best 50'],
  ]) {
    await page.goto(address);
    await tab.play();
    await page.keyboard.press('Space');
    await expect(tab.button('Play again')).toBeAttached();
    await expect(tab.status).toContainText(ending);
  }
});
