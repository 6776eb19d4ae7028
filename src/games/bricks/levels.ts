import { rowsOf } from 'tickcade';

/**
 * A letter is a brick of that colour: red, orange, yellow, green, teal, blue, violet, pink, white.
 * `2` and `3` take that many hits, and `#` never breaks.
 *
 * Replays name these levels and play them in this order, so a released one must never change.
 */
const ART = {
  wall: `
    rrooyyggtbb
    rooyyggtbbv`,
  sunrise: `
    ...........
    ....yyy....
    ..yyyyyyy..
    .ooooooooo.
    .rrrrrrrrr.
    bbbbbbbbbbb`,
  steps: `
    ...........
    v.........v
    vb.......bv
    vbt.....tbv
    vbtg...gtbv
    vbtgy.ygtbv
    22222.22222`,
  heart: `
    ..pp...pp..
    .pwrp.prrp.
    .prrrprrrp.
    .prrr2rrrp.
    ..prrrrrp..
    ...prrrp...
    ....prp....
    .....p.....`,
  weave: `
    ...........
    t.t.t.t.t.t
    .b.b.b.b.b.
    2.v.2.2.v.2
    .p.p.p.p.p.
    o.o.o.o.o.o
    .y.y.y.y.y.`,
  gem: `
    ...wtttt...
    ..wtt2ttb..
    .ttt232tbb.
    ..ttt2tbb..
    ...tttbb...
    ....tbb....
    .....b.....
    ...........
    .#.......#.`,
  orchard: `
    ..g.....g..
    .ggg...ggg.
    grggg.gggrg
    gggrg.grggg
    .ggg...ggg.
    ..2.....2..
    ..2..y..2..
    ..3.yyy.3..`,
  rocket: `
    .y...r.....
    ....rrr..y.
    ....www....
    y...w3w....
    ....www...y
    ...bwwwb...
    ..bb222bb..
    ....oyo....
    .....o.....`,
  gates: `
    ...........
    vvvvvvvvvvv
    ppppppppppp
    .2.2.2.2.2.
    ooooooooooo
    ...........
    ...........
    #..#...#..#`,
  fish: `
    ........w..
    ...ooo....w
    o.oyoyoo...
    ooyoyoo3o..
    2oyoyooooo.
    ooyoyoorr..
    o.oyoyoo...
    ...ooo.....
    t.t...t.t.t`,
  castle: `
    r....r....r
    2...222...2
    22..2y2..22
    w2.wwwww.2w
    wwwwbwbwwww
    wwwww3wwwww
    #www...www#`,
  target: `
    .rrrrrrrrr.
    .r.......r.
    .r.22222.r.
    .r.2yyy2.r.
    .r.2y#y2.r.
    .r.2yyy2.r.
    .r.22222.r.
    .r.......r.
    .rrrrrrrrr.`,
  owl: `
    .v.......v.
    .vvvvvvvvv.
    .vwwwvwwwv.
    .vw#wvw#wv.
    .vwwwywwwv.
    .bvvvyvvvb.
    .bb2v2v2bb.
    ..bv2v2vb..
    ...o...o...`,
  storm: `
    ..222.22...
    .223322322.
    2222222222.
    .b..yy..b..
    b..yy..b..b
    ..yyyyy..b.
    .b..yy..b..
    b..yy..b..#
    #..y.......`,
  crown: `
    3....3....3
    y...yyy...y
    yy..yry..yy
    yyy.yyy.yyy
    ybyyy3yyyby
    yyyygygyyyy
    33333333333
    ...........
    ..#..#..#..`,
};

export type LevelId = keyof typeof ART;

/** The levels that arcade mode plays, in order. */
export const TOUR = [
  'sunrise',
  'steps',
  'heart',
  'weave',
  'gem',
  'orchard',
  'rocket',
  'gates',
  'fish',
  'castle',
  'target',
  'owl',
  'storm',
  'crown',
] as const satisfies readonly LevelId[];

/** Where a level stands in the tour, from 0; -1 for the original wall. */
export function tourIndex(level: LevelId): number {
  const tour: readonly LevelId[] = TOUR;
  return tour.indexOf(level);
}

export function levelAfter(level: LevelId): LevelId | undefined {
  return level === 'wall' ? undefined : TOUR[tourIndex(level) + 1];
}

/** One character for each place in the wall, row by row. */
export function marksOf(level: LevelId): string {
  return rowsOf(ART[level]).join('');
}
