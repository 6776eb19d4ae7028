import { pathToFileURL } from 'node:url';
import { expect, test } from './create-page.ts';
import { gameWith } from './probe-game.ts';

const goHomeAndBack = async ({ page, editor }) => {
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: 'Create a game' }).click();
  await editor.waitFor();
};

test('a draft that storage refused is never called saved, and leaving asks first', async ({
  studio,
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function full(value, key) {
      if (value.code?.includes('too big')) throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, value, key);
    };
  });
  const saved = page.locator('.saved');
  await studio.openCreate();
  await studio.write(gameWith({ top: '// too big' }));
  await expect(saved).toHaveText('Not saved: download it');
  await goHomeAndBack(studio);
  await expect(studio.editor).toContainText('too big');
  await expect(saved).toHaveText('Not saved: download it');
  await studio.chooser.selectOption('Moles');
  await studio.write(gameWith());
  await expect(saved).toHaveText(/^Saved\. Not saved: "4\./);
  await expect(page.getByText('This browser may delete it')).toBeVisible();
  await page.getByRole('link', { name: 'All games' }).click();
  const [dialog] = await Promise.all([page.waitForEvent('dialog'), page.close({ runBeforeUnload: true })]);
  expect(dialog.type()).toBe('beforeunload');
  await dialog.accept();
});

test('an emptied draft can be undone after a look at an example and at the home page', async ({ studio }) => {
  await studio.openCreate();
  await studio.write(gameWith({ top: '// mine' }));
  await studio.chooser.selectOption('Moles');
  await studio.chooser.selectOption({ index: 0 });
  await studio.editor.press('ControlOrMeta+a');
  await studio.editor.press('Delete');
  await studio.chooser.selectOption('Moles');
  await goHomeAndBack(studio);
  await studio.editor.press('ControlOrMeta+z');
  await expect(studio.editor).toContainText('// mine');
});

test('a second picture of the same name replaces the first only when asked to', async ({
  studio,
  page,
}, info) => {
  const add = (color) => studio.pick('Add picture', info.outputPath('image.pic'), `1 1\n${color}\n`);
  await studio.openCreate();
  await studio.write(gameWith({ draw: 'screen.drawSprite(imagePicture, 1, 1);' }));
  await add(255);
  await studio.expectPixel().toBe(255);
  await add(255);
  await expect(studio.notice).toContainText('in the game already');
  await add(77);
  await expect(studio.notice).toContainText('screen.drawSprite(imagePicture2');
  await expect(page.locator('.chip')).toHaveCount(2);
  await studio.button('Replace imagePicture instead').click();
  await studio.expectPixel().toBe(77);
  await expect(page.locator('.chip')).toHaveCount(1);
});

test('code in Windows-1252 is refused, and code in UTF-16 opens', async ({ studio }, info) => {
  const code = gameWith({ top: '// Größe' });
  await studio.openCreate();
  await studio.pick('Open', info.outputPath('game.ts'), Buffer.from(code, 'latin1'));
  await expect(studio.notice).toContainText('Save it as UTF-8');
  await studio.pick('Open', info.outputPath('game.ts'), Buffer.from(`\ufeff${code}`, 'utf16le'));
  await expect(studio.editor).toContainText('Größe');
});

test('after Resume the game has the keys, although the click focused no button, as in Safari', async ({
  studio,
  page,
}) => {
  await page.addInitScript(() =>
    addEventListener('mousedown', (event) => {
      if (!event.target.closest('button') || event.defaultPrevented) return;
      event.preventDefault();
      document.activeElement.blur();
    }),
  );
  await studio.openCreate();
  await studio.write(gameWith({ says: "'Score ' + state.score" }));
  await studio.expectPixel().toBe(0x112233);
  await studio.canvas.click();
  await expect(studio.status).toHaveText('Score 1');
  await page.keyboard.press('Escape');
  await studio.button('Resume').click();
  await expect(studio.status).toHaveText('Score 1');
  await page.keyboard.press('Space');
  await expect(studio.status).toHaveText('Score 2');
});

test('exports of two drafts with one title share no scores, and an edited draft keeps its own', async ({
  studio,
  page,
}, info) => {
  const exported = async (name, score) => {
    await studio.write(gameWith({ update: `if (state.score) { state.score = ${score}; lose(); }` }));
    await studio.download('Export', info.outputPath(name));
    return pathToFileURL(info.outputPath(name)).href;
  };
  await studio.openCreate();
  const first = await exported('first.html', 50);
  const edited = await exported('edited.html', 20);
  await studio.chooser.selectOption('Moles');
  const other = await exported('other.html', 7);
  for (const [address, ending] of [
    [first, 'Score 50. Best 50'],
    [other, 'Score 7. Best 7'],
    [edited, 'Score 20. Best 50'],
  ]) {
    await page.goto(address);
    await studio.play();
    await page.keyboard.press('Space');
    await expect(studio.button('Play again')).toBeAttached();
    await expect(studio.status).toContainText(ending);
  }
});
