/** The totals of some games. Tallies can be added in any order, and do not grow with the number of games. */
export interface Tally {
  games: number;
  actions: number;
  outcomes: { won: number; lost: number; playing: number };
  /** For each listed bot. */
  wins: number[];
  /** How many games ended on each score. */
  scores: Map<number, number>;
}

export function emptyTally(bots: number): Tally {
  return {
    games: 0,
    actions: 0,
    outcomes: { won: 0, lost: 0, playing: 0 },
    wins: Array(bots).fill(0),
    scores: new Map(),
  };
}

export function addTally(total: Tally, part: Tally): void {
  total.games += part.games;
  total.actions += part.actions;
  for (const outcome of ['won', 'lost', 'playing'] as const)
    total.outcomes[outcome] += part.outcomes[outcome];
  total.wins = total.wins.map((wins, bot) => wins + (part.wins[bot] ?? 0));
  for (const [score, games] of part.scores) total.scores.set(score, games + (total.scores.get(score) ?? 0));
}

const Z_95 = 1.959964;

/** Wilson's 95% interval for a share, which stays sound for few games and for shares near 0 or 1. */
export function shareInterval(wins: number, games: number): [low: number, high: number] {
  const spread = Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4);
  const bound = (side: number): number => (wins + Z_95 ** 2 / 2 + side * spread) / (games + Z_95 ** 2);
  return [wins === 0 ? 0 : bound(-1), wins === games ? 1 : bound(1)];
}

export interface ScoreSummary {
  mean: number;
  /** Half the width of the mean's 95% interval. */
  margin: number;
  median: number;
  lowest: number;
  highest: number;
}

export function summarizeScores({ scores, games }: Tally): ScoreSummary {
  const sorted = [...scores].sort(([a], [b]) => a - b);
  const mean = sorted.reduce((sum, [score, count]) => sum + score * count, 0) / games;
  const squares = sorted.reduce((sum, [score, count]) => sum + (score - mean) ** 2 * count, 0);
  const ranked = (rank: number): number => {
    let below = 0;
    for (const [score, count] of sorted) {
      below += count;
      if (below > rank) return score;
    }
    return Number.NaN;
  };
  return {
    mean,
    margin: Z_95 * Math.sqrt(squares / Math.max(1, games - 1) / games),
    median: (ranked(Math.floor((games - 1) / 2)) + ranked(Math.floor(games / 2))) / 2,
    lowest: ranked(0),
    highest: ranked(games - 1),
  };
}

export interface Bin {
  from: number;
  to: number;
  games: number;
}

const MAX_BINS = 12;

/** Bins of a round width that cover the scores. */
export function histogramOf(tally: Tally): Bin[] {
  const { lowest, highest } = summarizeScores(tally);
  let width = 1;
  const countBins = (): number => Math.floor(highest / width) - Math.floor(lowest / width) + 1;
  // Scores that go up in hundreds would leave most bins of twenty empty.
  const values = [...tally.scores.keys()];
  while (highest > lowest && values.every((score) => score % (10 * width) === 0)) width *= 10;
  for (let step = 0; countBins() > MAX_BINS; step++) width *= step % 3 === 1 ? 2.5 : 2;
  const first = Math.floor(lowest / width);
  const bins = Array.from({ length: countBins() }, (_, index) => ({
    from: (first + index) * width,
    to: (first + index + 1) * width - 1,
    games: 0,
  }));
  for (const [score, games] of tally.scores) {
    const bin = bins[Math.floor(score / width) - first];
    if (bin) bin.games += games;
  }
  return bins;
}
