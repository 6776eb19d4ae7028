import { choice, type Mode, type Option, type OptionValues, toggle } from 'tickcade';

export const LEVELS = ['student', 'professor', 'champion'] as const;
export type Level = (typeof LEVELS)[number];
export type Occupant = 'person' | Level | 'nobody';

function player(label: string, occupant: Occupant): Option<Occupant> {
  return choice(label, ['person', ...LEVELS, 'nobody'], { default: occupant });
}

export const OPTIONS = {
  view: choice('View', ['matrix', 'board'], { cosmetic: true }),
  pace: choice('Pace', ['original', 'brisk', 'instant'], { default: 'brisk', cosmetic: true }),
  player1: player('Player 1', 'person'),
  player2: player('Player 2', 'person'),
  player3: player('Player 3', 'nobody'),
  player4: player('Player 4', 'nobody'),
  headStart: toggle('One starts out'),
  rollOff: toggle('Roll to begin'),
  tries: choice('Three tries', ['yard', 'stuck', 'never'], { names: { yard: 'In yard', stuck: 'If stuck' } }),
  opposite: toggle('Two sit opposite'),
  playOn: toggle('Play for places'),
  mustCapture: toggle('Must capture'),
  laneJumps: toggle('Jump in lane', true),
};

export type LudoOptions = OptionValues<typeof OPTIONS>;

export const ORIGINAL_RULES = {
  headStart: OPTIONS.headStart.default,
  rollOff: OPTIONS.rollOff.default,
  tries: OPTIONS.tries.default,
  playOn: OPTIONS.playOn.default,
  mustCapture: OPTIONS.mustCapture.default,
  laneJumps: OPTIONS.laneJumps.default,
};

export type HouseRules = typeof ORIGINAL_RULES;

export const MODES = {
  original: { label: 'Original', about: 'On the LED matrix, with two buttons' },
  table: {
    label: 'Table',
    about: 'On a board, as played at a table',
    preset: {
      view: 'board',
      player2: 'student',
      player3: 'professor',
      player4: 'student',
      headStart: true,
      rollOff: true,
      tries: 'never',
      opposite: true,
      playOn: true,
    },
  },
} satisfies Record<string, Mode<LudoOptions>>;

export const PLAYER_OPTIONS = ['player1', 'player2', 'player3', 'player4'] as const;

export function playersOf({ player1, player2, player3, player4 }: LudoOptions): Occupant[] {
  return [player1, player2, player3, player4].filter((occupant) => occupant !== 'nobody');
}

/** Who sits in each of the four seats. Players fill them in order, unless two sit opposite. */
export function seatsOf(options: LudoOptions): Occupant[] {
  const players = playersOf(options);
  if (options.opposite && players.length === 2) players.splice(1, 0, 'nobody');
  return [0, 1, 2, 3].map((seat) => players[seat] ?? 'nobody');
}

/** The Champion takes every person's seat. */
export function withoutPeople(options: LudoOptions): Partial<LudoOptions> {
  const people = PLAYER_OPTIONS.filter((name) => options[name] === 'person');
  return Object.fromEntries(people.map((name) => [name, 'champion']));
}
