import { histogramOf, shareInterval, summarizeScores, type Tally } from './tally.ts';

const BAR_LENGTH = 30;

export function figure(value: number, digits = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

function percent(share: number): string {
  return `${figure(100 * share, 1)}%`;
}

function bar(share: number): string {
  return '█'.repeat(Math.ceil(share * BAR_LENGTH));
}

/** The first and last columns are aligned left, and the numbers between them right. */
function columns(rows: readonly string[][]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) =>
        column === 0 || column === row.length - 1
          ? cell.padEnd(widthOf(column))
          : cell.padStart(widthOf(column)),
      )
      .join('  ')
      .trimEnd(),
  );
}

export function winTable({ games, wins, outcomes }: Tally, bots: readonly string[]): string[] {
  const row = (name: string, count: number): string[] => [
    name,
    figure(count),
    percent(count / games),
    shareInterval(count, games).map(percent).join(' to '),
    bar(count / games),
  ];
  const others = games - outcomes.playing - wins.reduce((sum, count) => sum + count, 0);
  return columns([
    ['Bot', 'Wins', 'Share', '95% interval', ''],
    ...bots.map((name, index) => row(name, wins[index] ?? 0)),
    ...(others > 0 ? [row('(none of these)', others)] : []),
    ...(outcomes.playing > 0 ? [row('(unfinished)', outcomes.playing)] : []),
  ]);
}

export function scoreTable(tally: Tally): string[] {
  const { mean, margin, median, lowest, highest } = summarizeScores(tally);
  const { won, lost, playing } = tally.outcomes;
  const bins = histogramOf(tally);
  const tallest = Math.max(...bins.map(({ games }) => games));
  const rows = bins.map(({ from, to, games }) => [
    from === to ? figure(from) : `${figure(from)} to ${figure(to)}`,
    figure(games),
    bar(games / tallest),
  ]);
  return [
    ...columns([['Score', 'Games', ''], ...rows]),
    '',
    `Mean ${figure(mean, 1)}${tally.games > 1 ? ` ± ${figure(margin, 1)} (95%)` : ''}, median ${figure(median, median % 1 ? 1 : 0)}, from ${figure(lowest)} to ${figure(highest)}.`,
    `Won ${figure(won)}, lost ${figure(lost)}, unfinished ${figure(playing)}.`,
  ];
}

export function progressBar(done: number, games: number, seconds: number): string {
  const left = Math.ceil((seconds * (games - done)) / done);
  return `${bar(done / games).padEnd(BAR_LENGTH, '░')} ${figure(done)} of ${figure(games)}, ${figure(left)} s left`;
}
