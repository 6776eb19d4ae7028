import { gameWith, linkTo } from './probe-game.ts';

/** Clicks each button in turn, and looks at where it leads. */
async function visit(arcade, look, ...names) {
  for (const name of names) {
    await arcade.click(name);
    await look(String(name));
  }
}

async function tourHome(arcade, look) {
  await arcade.open();
  await arcade.pickBackup('samples/v1/backup.json');
  await arcade.button('Import').waitFor();
  await look('import');
  await arcade.click('Import');
  await arcade.page.getByText('Continue').first().waitFor();
  await look('home');
  await arcade.click('OK', 'Settings');
  await arcade.page.getByRole('dialog').waitFor();
  await look('settings');
  await arcade.open('?game=nothing');
  await look('problem');
}

async function tourMenus(arcade, look, game) {
  await arcade.open(`?game=${game}&mode=original`);
  await look('intro');
  await arcade.skipIntro();
  await look('main menu');
  for (const names of [['Rules'], ['Credits'], ['Statistics', 'Bests', 'Chart'], ['Replays']]) {
    await visit(arcade, look, ...names);
    await arcade.click('Back');
  }
  await visit(arcade, look, 'Play', 'Original', 'Start', 'Pause', 'Options');
}

async function tourPlay(arcade, look) {
  const modes = [
    'simon',
    'snake&mode=feast',
    'bricks',
    'bricks&mode=arcade',
    'dino',
    'dino&mode=arcade',
    'ludo&mode=table',
  ];
  for (const query of modes) {
    await arcade.start(query);
    await look(query);
  }
  await arcade.start('ludo&player1=student&player2=student&pace=instant');
  await arcade.press('r', 'r', 'r');
  await arcade.untilOver();
  await look('game over on the matrix');
  await arcade.start('snake&mod=misspelt&step=5');
  await arcade.notice.waitFor();
  await look('a notice in a game');
  await arcade.press('ArrowUp');
  await arcade.untilOver();
  await look('game over');
  await arcade.click('Replay', 'Share link');
  await arcade.page.getByLabel('Link to this replay').waitFor();
  await look('viewer');
}

/** Calls `look` on every kind of page, menu and dialog that players see. The menus are those of `games`. */
export async function tour(arcade, look, games = ['snake', 'ludo']) {
  await tourHome(arcade, look);
  for (const game of games) await tourMenus(arcade, look, game);
  await tourPlay(arcade, look);
}

/** The same for a shared game with a pad and two buttons, and for Create. This leaves the clock running. */
export async function tourCreate(arcade, look) {
  const { page } = arcade;
  await page.clock.resume();
  const update = "for (const key of ['up', 'left', 'a', 'b'] as const) input.held.includes(key);";
  await page.goto(arcade.address + linkTo(gameWith({ update })));
  await arcade.button('Play').waitFor();
  await look('a shared game');
  await arcade.button('Play').click();
  await page.locator('.thumb').first().waitFor({ state: 'attached' });
  await look('a shared game in play');
  await arcade.button('Remix').click();
  await page.getByText(/^Tick \d/).waitFor({ state: 'attached' });
  await page.locator('.thumb').first().waitFor({ state: 'attached' });
  await look('Create');
}
