import { at } from '../../common/arithmetic.ts';
import { counted } from '../../common/wording.ts';
import type { Game } from '../../engine/game.ts';
import { FULL_SPEED } from '../../engine/play.ts';
import { canBeBest, scoreText } from '../../engine/scoring.ts';
import {
  type Category,
  categoryName,
  categoryWords,
  marked,
  type NumberedResult,
} from '../../storage/scores.ts';
import type { Chart } from '../report-schema.ts';
import type { MenuBuilder, ShellContext } from '../shell-context.ts';
import { fillSheets, LINE_HEIGHT, linesIn } from './layout.ts';
import { type Command, column } from './menu.ts';
import { listMenu, paged, reading } from './sheets.ts';

const GAMES_PER_COLUMN = 7;
/** A best's mode and score, without the lines of options under them. */
const BEST_HEIGHT = 17;
const MAX_BARS = 60;
const NO_GAMES = ['No games yet. Finish one, and it shows here.'];

function sibling(shell: ShellContext, label: string, build: MenuBuilder): Command {
  const run = (): void => {
    shell.menus.goBack();
    shell.menus.open(() => build(shell));
  };
  return { label, run };
}

function dateOf(time: number): string {
  const date = new Date(time);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** A column has room for one line. Bests and Replays name every option. */
function detailOf(game: Game, result: NumberedResult, cell: { width: number }): string {
  const [mode = '', ...settings] = categoryWords(game, { ...result, speed: FULL_SPEED });
  if (game.seats) return result.verdict;
  const whole = [mode, ...settings].join(', ');
  return settings.length > 0 && linesIn(cell, whole).length > 1 ? `${mode}, custom` : whole;
}

export const latestMenu: MenuBuilder = (shell) => {
  const { body } = shell.layout;
  const cell = { width: body.width / 2, height: Math.floor(body.height / GAMES_PER_COLUMN) };
  const table = shell.store.scores.latest.map((result, index) => ({
    box: {
      ...cell,
      x: body.x + Math.floor(index / GAMES_PER_COLUMN) * cell.width,
      y: body.y + (index % GAMES_PER_COLUMN) * cell.height,
    },
    label: `Game ${result.number}`,
    detail: detailOf(shell.game, result, cell),
    value: marked(shell.game, result),
  }));
  if (table.length === 0) return reading(shell, { title: 'Statistics', text: NO_GAMES });
  const subtitle = table.some(({ value }) => value.endsWith('*'))
    ? 'Latest games (* slowed)'
    : 'Latest games';
  const totals = shell.game.rules.statistics ? [sibling(shell, 'Totals', totalsMenu)] : [];
  const commands = [sibling(shell, 'Bests', bestsMenu), sibling(shell, 'Chart', chartMenu), ...totals];
  return reading(shell, { title: 'Statistics', subtitle, table }, commands);
};

const bestsMenu: MenuBuilder = (shell) => {
  const { layout } = shell;
  const rows = shell.store.scores.categories.map(({ best }) => {
    const [mode = '', ...settings] = categoryWords(shell.game, best);
    return {
      label: `${mode}, game ${best.number}`,
      detail: settings.join(', ') || dateOf(best.endedAt),
      value: canBeBest(shell.game, best.outcome) ? marked(shell.game, best) : 'None',
    };
  });
  const heightOf = ({ detail }: { detail: string }): number =>
    BEST_HEIGHT + linesIn(layout.body, detail).length * LINE_HEIGHT;
  const { shown, more, count } = paged(shell, fillSheets(rows, heightOf, layout.body.height, 0));
  const table = column(layout, shown, heightOf, 0);
  const commands = [...more, sibling(shell, 'Chart', chartMenu), sibling(shell, 'Games', latestMenu)];
  return reading(shell, { title: 'Bests', subtitle: count, table }, commands);
};

/** The game's own figures, over all games. */
const totalsMenu: MenuBuilder = (shell) => {
  const { layout } = shell;
  const figures = new Map<string, { total: number; most: number }>();
  for (const [label, value] of shell.store.scores.all.flatMap(({ statistics = {} }) =>
    Object.entries(statistics),
  )) {
    const { total, most } = figures.get(label) ?? { total: 0, most: value };
    figures.set(label, { total: total + value, most: Math.max(most, value) });
  }
  const shortened = (value: number): string => String(Number(value.toFixed(2)));
  const rows = [...figures].map(([label, { total, most }]) => ({
    label,
    detail: `Most in one game: ${shortened(most)}`,
    value: shortened(total),
  }));
  const heightOf = (): number => BEST_HEIGHT + LINE_HEIGHT;
  const { shown, more, count } = paged(shell, fillSheets(rows, heightOf, layout.body.height, 0));
  const table = column(layout, shown, heightOf, 0);
  return reading(shell, { title: 'Totals', subtitle: count, table }, [
    ...more,
    sibling(shell, 'Games', latestMenu),
  ]);
};

/** With many games, each bar is the mean of several. */
function chartOf(game: Game, { results, best }: Category, gamesPerBar: number): Chart {
  const bars: number[] = [];
  for (let first = 0; first < results.length; first += gamesPerBar) {
    const games = results.slice(first, first + gamesPerBar);
    bars.push(games.reduce((sum, { score }) => sum + score, 0) / games.length);
  }
  const top = results.reduce((highest, { score }) => Math.max(highest, score), 0);
  return {
    bars,
    best: best.score,
    top,
    topLabel: scoreText(game, top),
    firstLabel: dateOf(at(results, 0).endedAt),
    lastLabel: dateOf(at(results, results.length - 1).endedAt),
  };
}

/** One chart for each best, since scores with different settings cannot be compared. */
const chartMenu: MenuBuilder = (shell) => {
  const { shown, more, count } = paged(
    shell,
    shell.store.scores.categories.map((each) => [each]),
  );
  const category = at(shown, 0);
  const games = category.results.length;
  const gamesPerBar = Math.ceil(games / MAX_BARS);
  const mean = Math.round(category.results.reduce((sum, { score }) => sum + score, 0) / games);
  const best = canBeBest(shell.game, category.best.outcome)
    ? `, best ${scoreText(shell.game, category.best.score)}`
    : '';
  const summary = `${counted(games, 'game')}, mean ${scoreText(shell.game, mean)}${best}.`;
  const name = categoryName(shell.game, category.best);
  const text = [name, gamesPerBar > 1 ? `${summary} A bar is the mean of ${gamesPerBar}.` : summary];
  const commands = [...more, sibling(shell, 'Games', latestMenu), sibling(shell, 'Bests', bestsMenu)];
  return reading(
    shell,
    { title: 'Chart', subtitle: count, text, chart: chartOf(shell.game, category, gamesPerBar) },
    commands,
  );
};

export const unfinishedMenu: MenuBuilder = (shell) =>
  listMenu(
    shell,
    { title: 'Continue' },
    shell.store.unfinished.map(({ id, savedAt, imported, replay }, index) => ({
      label: `${index + 1}. ${dateOf(savedAt)}`,
      detail: [imported && 'From a backup', categoryName(shell.game, replay)].filter(Boolean).join(' · '),
      value: marked(shell.game, replay),
      run: () => shell.continueGame(id),
    })),
  );

export const replaysMenu: MenuBuilder = (shell) => {
  const { game, store } = shell;
  const { scores } = store;
  const commands = scores.all
    .filter(({ id }) => store.replayIds.has(id))
    .map((result) => {
      const isBest = scores.categories.some(({ best }) => best === result);
      return {
        label: `Game ${result.number}`,
        detail: [isBest && 'Best', game.seats && result.verdict, categoryName(game, result)]
          .filter(Boolean)
          .join(' · '),
        value: marked(game, result),
        run: async () => shell.openReplay(await store.rawReplay(result.id)),
      };
    });
  if (commands.length === 0) return reading(shell, { title: 'Replays', text: NO_GAMES });
  return listMenu(shell, { title: 'Replays' }, commands);
};
