import { expect, test } from './create-page.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const BROWSERS = {
  'with ClipboardItem': () => {},
  'without ClipboardItem': () => delete window.ClipboardItem,
};

const BROWSERS_THAT_CANNOT_COPY = {
  'there is no clipboard': () => delete Navigator.prototype.clipboard,
  'the browser refuses': () => {
    navigator.clipboard.write = () => Promise.reject(new DOMException('Refused', 'NotAllowedError'));
  },
};

/** Presses Share link in Create, and returns the link in the field. */
async function share(studio, changeBrowser, message) {
  await studio.page.addInitScript(changeBrowser);
  await studio.openCreate();
  await studio.button('Share link').click();
  await expect(studio.notice).toContainText(message);
  const link = await studio.page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(link).toContain('#game=');
  return link;
}

for (const [name, changeBrowser] of Object.entries(BROWSERS)) {
  test(`Share link copies ${name}`, async ({ studio, page }) => {
    const link = await share(studio, changeBrowser, 'The link is copied.');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  });
}

for (const [name, changeBrowser] of Object.entries(BROWSERS_THAT_CANNOT_COPY)) {
  test(`Share link offers the field when ${name}`, ({ studio }) =>
    share(studio, changeBrowser, 'Copy the link from the field.'));
}
