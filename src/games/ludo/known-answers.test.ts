import { chooseMove } from 'tickcade/ludo';
import { expect, test } from 'vitest';
import { setTokens } from '../../../test/support/ludo-table.ts';
import { resolveOptions } from '../../engine/options.ts';
import ludo from './game.ts';
import { movableTokens, movesOf } from './moves.ts';
import { roll, rules } from './rules.ts';
import { SEAT_NAMES } from './track.ts';

// Every answer here was worked out from docs/games.md. The simplest case of most rules is in rules.test.ts.
// The yard is 1 to 4, the track 5 to 44, and a seat's own lane 45 to 48.
// Red enters on 5 and leaves the track after 44. Blue has 15 and 14, Yellow 25 and 24, and Green 35 and 34.

const YARD = [1, 2, 3, 4];

/** A game for four people. A seat that the row does not mention starts as usual, and Red moves unless it says so. */
function stateOf({ red, blue, yellow, green, mover = 'Red', options }) {
  const state = rules.start(resolveOptions(ludo, { player3: 'person', player4: 'person', ...options }));
  setTokens(state, [red, blue, yellow, green]);
  state.player = SEAT_NAMES.indexOf(mover);
  return state;
}

function describeMove(state, { token, to, captures }) {
  const capture = captures ? ` takes ${SEAT_NAMES[captures[0]]}'s token ${captures[1]}` : '';
  return `${state.tokens[state.player][token]} to ${to}${capture}`;
}

// biome-ignore format: a table reads best with one case to a row
const MOVES = [
  ['rule 1: a token leaves the entry even when another could capture',
    { mover: 'Blue', blue: [30, 15, 3, 4], red: [32, 2, 3, 4], die: 2 }, ['15 to 17']],
  ['rule 1: it does not apply once the yard is empty',
    { mover: 'Green', green: [35, 10, 47, 48], die: 4 }, ['35 to 39', '10 to 14']],
  ["rule 1: it does not apply on another seat's entry",
    { red: [15, 30, 3, 4], die: 1 }, ['15 to 16', '30 to 31']],
  ['rule 1: a rival does not block the token on the entry',
    { red: [20, 5, 3, 4], green: [1, 2, 3, 8], die: 3 }, ["5 to 8 takes Green's token 3"]],
  ['rule 2: entering captures a rival on the entry',
    { mover: 'Yellow', yellow: [30, 48, 3, 4], red: [1, 25, 3, 4], die: 6 }, ["3 to 25 takes Red's token 1"]],
  ['rule 2: no token enters while an own token is stuck on the entry',
    { red: [5, 11, 3, 4], die: 6 }, ['11 to 17']],
  ['rule 2: a 5 does not enter',
    { red: [1, 20, 3, 4], die: 5 }, ['20 to 25']],
  ['rule 3: the track goes on from 44 to 5 for the seats other than Red',
    { mover: 'Yellow', yellow: [43, 2, 3, 4], die: 4 }, ['43 to 7']],
  ['rule 3: a token passes own tokens and rivals on the track',
    { red: [10, 12, 3, 4], blue: [11, 13, 3, 4], die: 4 }, ['10 to 14', '12 to 16']],
  ['rule 3: a token may not land on an own token in the lane',
    { mover: 'Green', green: [33, 46, 3, 4], die: 3 }, []],
  ['rule 3: the last square of the lane takes the exact roll',
    { mover: 'Green', green: [33, 34, 3, 4], die: 5 }, ['33 to 48']],
  ["capture: lanes are separate, so a rival's token on the same number is safe",
    { red: [44, 2, 3, 4], blue: [46, 2, 3, 4], die: 2 }, ['44 to 46']],
  ['capture: a token is not safe on its own entry',
    { red: [12, 2, 3, 4], blue: [15, 2, 3, 4], die: 3 }, ["12 to 15 takes Blue's token 0"]],
  ['mustCapture: the player chooses between two captures',
    { options: { mustCapture: true }, red: [10, 20, 30, 4], blue: [22, 2, 32, 4], die: 2 },
    ["20 to 22 takes Blue's token 0", "30 to 32 takes Blue's token 2"]],
  ['mustCapture: with nothing to capture, every move stays open',
    { options: { mustCapture: true }, red: [10, 20, 3, 4], blue: [23, 2, 3, 4], die: 2 }, ['10 to 12', '20 to 22']],
  ['mustCapture: entering comes first',
    { options: { mustCapture: true }, red: [10, 2, 3, 4], blue: [16, 2, 3, 4], die: 6 }, ['2 to 5']],
  ['laneJumps off: a token inside the lane may not jump either',
    { options: { laneJumps: false }, red: [45, 46, 3, 4], die: 2 }, ['46 to 48']],
  ['laneJumps off: a token may jump on the track, and stop short of one in the lane',
    { options: { laneJumps: false }, red: [42, 43, 47, 4], die: 4 }, ['42 to 46']],
];

test.each(MOVES)('%s', (_, row, answer) => {
  const state = stateOf(row);
  const moves = movesOf(state, movableTokens(state, row.die), row.die);
  expect(moves.map((move) => describeMove(state, move))).toEqual(answer);
});

// biome-ignore format: a table reads best with one case to a row
const TURNS = [
  ['every 6 earns another roll, the third one too',
    { dice: [6, 6, 6, 1] }, { next: 'Blue', red: [11, 6, 3, 4] }],
  ['a capture earns no roll, and the turn passes from Green to Red',
    { mover: 'Green', green: [40, 2, 3, 4], red: [1, 2, 42, 4], dice: [2] }, { next: 'Red', red: YARD }],
  ['the first seat with four tokens in its lane wins',
    { mover: 'Yellow', yellow: [48, 45, 23, 47], dice: [3] }, { places: ['Yellow'], over: true }],
  ['the score is the squares advanced, where entering counts as one',
    { red: [14, 46, 3, 4], dice: [6] }, { score: 10 + 42 + 1 }],
  ['headStart: the token on the entry moves on the first roll',
    { options: { headStart: true }, dice: [4] }, { next: 'Blue', red: [9, 2, 3, 4] }],
  ['rollOff: with no tie, one roll each decides, and its 6 enters no token',
    { options: { rollOff: true }, dice: [3, 1, 6, 5] }, { next: 'Yellow', yellow: YARD }],
  ['tries yard: a seat that is sent back to a full yard has three tries again',
    { red: [20, 2, 3, 4], blue: [22, 2, 3, 4], dice: [2, 1, 1, 6] }, { next: 'Blue', blue: [15, 2, 3, 4] }],
  ['tries yard: a seat with a token on the track has one try, even if that token cannot move',
    { red: [44, 2, 3, 4], dice: [5] }, { next: 'Blue', red: [44, 2, 3, 4] }],
  ['tries stuck: a 6 on the third try enters, although a token is in the lane',
    { options: { tries: 'stuck' }, red: [48, 2, 3, 4], dice: [1, 2, 6] }, { next: 'Red', red: [48, 5, 3, 4] }],
  ['tries never: a 6 on the one roll still enters and rolls again',
    { options: { tries: 'never' }, dice: [6, 2] }, { next: 'Blue', red: [7, 2, 3, 4] }],
  ["opposite: the second of two players enters on Yellow's square",
    { options: { opposite: true, player3: 'nobody', player4: 'nobody' }, dice: [1, 1, 1, 6] },
    { blue: [], yellow: [25, 2, 3, 4] }],
  ['playOn: the turn skips a seat that has finished',
    { options: { playOn: true, tries: 'never' }, red: [44, 46, 47, 48], dice: [1, 1, 1, 1] },
    { next: 'Blue', places: ['Red'], over: false }],
];

test.each(TURNS)('%s', (_, row, answer) => {
  const state = stateOf(row);
  for (const die of row.dice) roll(state, die);
  const [red, blue, yellow] = state.tokens;
  const next = SEAT_NAMES[state.player];
  const places = state.places.map((seat) => SEAT_NAMES[seat]);
  expect({ red, blue, yellow, next, places, over: state.over, score: rules.score(state) }).toMatchObject(
    answer,
  );
});

// biome-ignore format: a table reads best with one case to a row
const PICKS = [
  ['both go by token number, not by which is ahead or behind',
    { red: [20, 40, 10, 4], blue: YARD, die: 2 }, { student: 0, professor: 0 }],
  ['both pass over a token that cannot move',
    { red: [47, 10, 12, 30], blue: YARD, die: 2 }, { student: 2, professor: 2 }],
  ['Professor takes the capture of its lowest token, not the biggest capture',
    { red: [30, 16, 10, 4], blue: [12, 18, 3, 4], die: 2 }, { student: 0, professor: 1 }],
  ['Professor may not capture in place of entering',
    { red: [10, 2, 3, 4], blue: [16, 2, 3, 4], die: 6 }, { student: 1, professor: 1 }],
  ['neither has an answer when no token can move',
    { red: [46, 2, 3, 4], blue: YARD, die: 3 }, { student: null, professor: null }],
];

test.each(PICKS)('Student and Professor: %s', (_, { red, blue, die }, answer) => {
  const position = { players: 2, tokens: [red, blue], player: 0, die };
  const [student, professor] = ['student', 'professor'].map((level) => chooseMove(position, level));
  expect({ student, professor }).toEqual(answer);
});
