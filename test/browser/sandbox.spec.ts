import { once } from 'node:events';
import { createServer } from 'node:http';
import { PHONE } from './arcade.ts';
import { expect, freshTab, test } from './create-page.ts';
import { gameWith, linkTo } from './probe-game.ts';

/** A game that makes each attempt, and then says which of them worked. */
function trying(attempts) {
  const tries = Object.entries(attempts).map(([name, code]) => `['${name}', async () => { ${code} }]`);
  return gameWith({
    top: `let said = 'Trying';
      const once = (target, good, bad) => new Promise((yes, no) => { target['on' + good] = yes; target['on' + bad] = no; });
      Promise.all([${tries}].map(([name, attempt]) => attempt().then(() => name, () => ''))).then((names) => {
        said = 'Worked: ' + names.filter(Boolean).join();
      });`,
    says: 'said',
  });
}

test("a link's code reaches no server", async ({ tab, page }) => {
  let connections = 0;
  const server = createServer((_, response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*', 'content-type': 'text/javascript' }).end(),
  );
  await once(server.on('connection', () => connections++).listen(0, '127.0.0.1'), 'listening');
  const url = `'http://127.0.0.1:${server.address().port}/'`;
  const code = trying({
    nothing: '',
    fetch: `await fetch(${url}, { mode: 'no-cors' });`,
    request: `const request = new XMLHttpRequest(); request.open('GET', ${url}, false); request.send();`,
    socket: `await once(new WebSocket(${url}.replace('http', 'ws')), 'open', 'error');`,
    events: `await once(new EventSource(${url}), 'open', 'error');`,
    script: `importScripts(${url});`,
    module: `await eval("imp" + "ort(" + JSON.stringify(${url}) + ")");`,
    font: `await new FontFace('f', 'url(' + ${url} + ')').load();`,
    cache: `await (await caches.open('c')).add(${url});`,
    peer: 'new RTCPeerConnection();',
    worker: `const inner = 'fetch("' + ${url} + '").then(() => postMessage(true), () => postMessage(false))';
      if (!(await once(new Worker(URL.createObjectURL(new Blob([inner]))), 'message', 'error')).data) throw 0;`,
  });
  await page.goto(tab.address + linkTo(code));
  await tab.play();
  await expect(tab.status).toHaveText('Worked: nothing');
  expect(connections).toBe(0);
  // The same server does hear the page itself.
  await page.evaluate(`fetch(${url}).then(() => {})`);
  expect(connections).toBeGreaterThan(0);
  server.close().closeAllConnections();
});

test("a link's code has no origin, cannot touch storage or the page, and its scores are not kept", async ({
  tab,
  page,
}) => {
  await tab.openCreate();
  await tab.write(gameWith());
  await tab.expectPixel().toBe(0x112233);
  const stored = () =>
    page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const records = (await done(indexedDB.open('tickcade')))
        .transaction('records')
        .objectStore('records')
        .getAll();
      return [await done(records), await indexedDB.databases()];
    });
  const before = await stored();
  const code = trying({
    originless: "if (self.origin !== 'null') throw 0;",
    database: "await once(indexedDB.open('tickcade'), 'success', 'error');",
    removal: "await once(indexedDB.deleteDatabase('tickcade'), 'success', 'error');",
    local: 'localStorage.length;',
    caches: 'await caches.keys();',
    files: 'await navigator.storage.getDirectory();',
    page: 'document.title;',
    parent: "parent.location.href = '?game=dino';",
    top: "top.location.href = '?game=dino';",
    popup: "open('?game=dino');",
  });
  const address =
    tab.address + linkTo(code.replace('state.age++;', "if (state.score > 0) lose('<img src=x>');"));
  await page.goto(address);
  await tab.play();
  await expect(tab.status).toHaveText('Worked: originless');
  await page.keyboard.press('Space');
  await expect(tab.status).toContainText('<img src=x>');
  await expect(page.locator('img')).toHaveCount(0);
  expect([page.url(), await stored()]).toEqual([address, before]);
});

for (const [field, change] of [
  ['frame.report.color', "reply.frame.report.color = '0; background: url(x)'"],
  ['frame.report.thumbs.0', 'reply.frame.report.thumbs = Array(4e9)'],
  ['frame', 'reply.frame.pixels = new Int32Array(9)'],
  ['logs.0', "reply.logs = ['x'.repeat(1e6)]"],
  ['message', 'send.call(this, reply)'],
]) {
  test(`a game that forges its ${field} is stopped`, async ({ tab, page }) => {
    const top = `const send = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (reply) { ${change}; send.call(this, reply); };`;
    await page.goto(tab.address + linkTo(gameWith({ top })));
    await expect(tab.notice).toContainText(`in "${field}". It has been stopped.`);
    await expect(page.locator('iframe')).toHaveCount(0);
  });
}

test('an endless loop is stopped and explained, the page goes on, and the draft is safe', async ({
  tab,
  page,
}) => {
  await tab.openCreate();
  await tab.write(gameWith());
  await tab.expectPixel().toBe(0x112233);
  await tab.write(gameWith({ update: 'while (true) {}' }));
  await expect(tab.problems).toContainText(/loop that never ends.*It has been stopped/);
  const age = await tab.state.textContent();
  await expect(tab.state).not.toHaveText(age);
  await page.reload();
  await expect(tab.editor).toContainText('while (true) {}');
  await tab.write(gameWith({ draw: 'screen.clear(7);' }));
  await tab.expectPixel().toBe(7);

  await page.goto(tab.address + linkTo(gameWith({ update: 'while (state.age > 3) {}' })));
  await tab.button('Play').click();
  await expect(tab.notice).toContainText('loop that never ends');
  await tab.button('Remix').click();
  await expect(tab.drafts).toHaveCount(2);
});

test('code that would keep the compiler busy for hours is given up, and the page goes on', async ({
  tab,
  page,
}) => {
  await page.goto(tab.address + linkTo(`x = ${'(a = '.repeat(40)}1${') => 1'.repeat(40)}`));
  await expect(tab.notice).toContainText('takes too long to read');
  await expect(tab.button('Remix')).toBeVisible();
});

test('a cut-off or oversized link says so', async ({ tab, page }) => {
  await page.goto(tab.address + linkTo(gameWith()).slice(0, -20));
  await expect(page.getByText('This link cannot be opened. It is cut off or damaged.')).toBeVisible();
  await page.goto(tab.address + linkTo(' '.repeat(9e6)));
  await expect(page.getByText('It is larger than 8 MB, the limit for a game in a link.')).toBeVisible();
});

test("a replay of a link's game can be downloaded with a gamepad", async ({ tab, browser }) => {
  const phone = await freshTab(browser, tab.address, PHONE);
  await phone.page.goto(tab.address + linkTo(gameWith({ update: 'if (state.age > 5) lose();' })));
  await phone.button('Play').click();
  await phone.button('Replay').click();
  await phone.button('Watch again').waitFor();
  await phone.button('Download').focus();
  await expect(phone.button('Download')).toHaveClass('focused');
  const pressA = () => {
    navigator.getGamepads = () => [{ index: 0, mapping: 'standard', axes: [], buttons: [{ pressed: true }] }];
    dispatchEvent(new Event('gamepadconnected'));
  };
  const [download] = await Promise.all([phone.page.waitForEvent('download'), phone.page.evaluate(pressA)]);
  expect(download.suggestedFilename()).toMatch(/^probe-0-seed-\d+\.json$/);
  await phone.page.close();
});
