import { at } from '../../common/arithmetic.ts';
import { counted } from '../../common/wording.ts';
import type { Game } from '../../engine/game.ts';
import { FULL_SPEED } from '../../engine/play.ts';
import { type Category, categoryName, marked, type NumberedResult } from '../../storage/scores.ts';
import type { Shell } from '../shell.ts';
import { backButton, type MenuBuilder, paged, reading } from './game-menus.ts';
import { type ActiveMenu, type Chart, type Command, footer, listed } from './menu.ts';

const BESTS_PER_SHEET = 7;
const GAMES_PER_SHEET = 4;
const MAX_BARS = 60;
const NO_GAMES = ['No games yet. Finish one, and it shows here.'];

function sibling(shell: Shell, label: string, page: MenuBuilder): Command {
  return { label, run: () => shell.replace(page) };
}

function dateOf(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

function detailOf(game: Game, result: NumberedResult): string {
  return game.seats ? result.verdict : categoryName(game, { ...result, speed: FULL_SPEED });
}

export const latestMenu: MenuBuilder = (shell) => {
  const table = shell.scores.latest.map((result) => ({
    label: `Game ${result.number}`,
    detail: detailOf(shell.game, result),
    value: marked(result.score, result.speed),
  }));
  if (table.length === 0) return reading(shell, { title: 'Statistics', text: NO_GAMES });
  const subtitle = table.some(({ value }) => value.endsWith('*'))
    ? 'Latest games (* slowed)'
    : 'Latest games';
  const commands = [sibling(shell, 'Bests', bestsMenu), sibling(shell, 'Chart', chartMenu)];
  return reading(shell, { title: 'Statistics', subtitle, table, tableColumns: 2 }, commands);
};

const bestsMenu: MenuBuilder = (shell) => {
  const { shown, more, count } = paged(shell, shell.scores.categories, BESTS_PER_SHEET);
  const table = shown.map(({ name, best }) => {
    const [mode = '', ...settings] = name.split(', ');
    return {
      label: `${mode}, game ${best.number}`,
      detail: settings.join(', ') || dateOf(best.endedAt),
      value: marked(best.score, best.speed),
    };
  });
  const commands = [...more, sibling(shell, 'Chart', chartMenu), sibling(shell, 'Games', latestMenu)];
  return reading(shell, { title: 'Bests', subtitle: count, table }, commands);
};

/** With many games, each bar is the mean of several. */
function chartOf({ results, best }: Category, gamesPerBar: number): Chart {
  const bars: number[] = [];
  for (let first = 0; first < results.length; first += gamesPerBar) {
    const games = results.slice(first, first + gamesPerBar);
    bars.push(games.reduce((sum, { score }) => sum + score, 0) / games.length);
  }
  return {
    bars,
    top: best.score,
    firstLabel: dateOf(at(results, 0).endedAt),
    lastLabel: dateOf(at(results, results.length - 1).endedAt),
  };
}

/** One chart for each best, since scores with different settings cannot be compared. */
const chartMenu: MenuBuilder = (shell) => {
  const { shown, more, count } = paged(shell, shell.scores.categories, 1);
  const category = at(shown, 0);
  const games = category.results.length;
  const gamesPerBar = Math.ceil(games / MAX_BARS);
  const mean = Math.round(category.results.reduce((sum, { score }) => sum + score, 0) / games);
  const summary = `${counted(games, 'game')}, mean ${mean}, best ${category.best.score}.`;
  const name = category.name.length > 90 ? `${category.name.slice(0, 87)}...` : category.name;
  const text = [name, gamesPerBar > 1 ? `${summary} A bar is the mean of ${gamesPerBar}.` : summary];
  const commands = [...more, sibling(shell, 'Games', latestMenu), sibling(shell, 'Bests', bestsMenu)];
  return reading(
    shell,
    { title: 'Chart', subtitle: count, text, chart: chartOf(category, gamesPerBar) },
    commands,
  );
};

function gameList(shell: Shell, title: string, commands: readonly Command[]): ActiveMenu {
  const { shown, more, count } = paged(shell, commands, GAMES_PER_SHEET);
  const items = [...listed(shown, GAMES_PER_SHEET), ...footer([...more, backButton(shell)])];
  return { look: 'sheet', title, subtitle: count, items, back: () => shell.goBack() };
}

export const unfinishedMenu: MenuBuilder = (shell) =>
  gameList(
    shell,
    'Continue',
    shell.unfinished.map((game, index) => ({
      label: `${index + 1}. ${dateOf(game.savedAt)}`,
      detail: [game.imported && 'From a backup', categoryName(shell.game, game)].filter(Boolean).join(' · '),
      value: marked(game.score, game.speed),
      run: () => shell.ask({ type: 'continue', id: game.id }),
    })),
  );

export const replaysMenu: MenuBuilder = (shell) => {
  const { game, scores } = shell;
  const commands = scores.all
    .filter(({ id }) => shell.watchable.has(id))
    .map((result) => {
      const isBest = scores.categories.some(({ best }) => best === result);
      return {
        label: `Game ${result.number}`,
        detail: [isBest && 'Best', game.seats && result.verdict, categoryName(game, result)]
          .filter(Boolean)
          .join(' · '),
        value: marked(result.score, result.speed),
        run: () => shell.ask({ type: 'watchStored', id: result.id }),
      };
    });
  if (commands.length === 0) return reading(shell, { title: 'Replays', text: NO_GAMES });
  return gameList(shell, 'Replays', commands);
};
