import { at, defineGame, type KeyNames, MATRIX, PALETTE, TOUCHSCREEN } from 'tickcade';
import { drawBoard } from './board.ts';
import { bots } from './bots/index.ts';
import { thinking } from './bots/thinking.ts';
import { controller } from './controller.ts';
import { drawMatrix, LED_SHAPES } from './matrix.ts';
import { type LudoOptions, MODES, OPTIONS, PLAYER_OPTIONS, playersOf, withoutPeople } from './options.ts';
import { rules } from './rules.ts';
import { asksForPlayers, optionsFor } from './setup.ts';
import { SEAT_NAMES, SEATS, squaresAdvanced } from './track.ts';
import { announcement, describe, otherPlaces, question, status, tally, verdict } from './words.ts';

const TRIES_HELP: Record<LudoOptions['tries'], string> = {
  yard: 'A full yard gives three tries.',
  stuck: 'If only a 6 would help, you get three tries.',
  never: 'A full yard gives no extra tries.',
};

function help(options: LudoOptions, keys: KeyNames): string[] {
  const { view, headStart, rollOff, tries, opposite, playOn, mustCapture, laneJumps } = options;
  const paragraphs = [
    [
      'Race four tokens round to your lane.',
      opposite && 'Two players sit opposite.',
      rollOff && 'The highest roll begins.',
      headStart && 'One token starts on the track.',
      playOn ? 'All play to the end.' : 'The first full lane wins.',
    ],
    [
      'A 6 brings a token out and rolls again. While others wait, a token must leave the entry if it can.',
      TRIES_HELP[tries],
    ],
    [
      'Land on a rival to send it home.',
      mustCapture && 'If you can, you must.',
      'You cannot land on your own token or overshoot the lane.',
      laneJumps ? 'You may jump tokens in the lane.' : 'No jumping in the lane.',
    ],
    [
      view === 'matrix'
        ? `Green (${keys.green}) changes or rolls; red (${keys.red}) confirms. REA is people, COM computers.`
        : `Tap to roll, then tap a token or its target. Keys: ${keys.a} rolls and confirms; ${keys.arrows} or ${keys.digits} choose.`,
      `A press hurries play. ${keys.hint} hints.`,
    ],
  ];
  return paragraphs.map((sentences) => sentences.filter(Boolean).join(' '));
}

export default defineGame({
  id: 'ludo',
  title: 'Ludo',
  color: PALETTE.violet,
  credits: [
    'Modelled on a Ludo that students wrote for an ATmega2560 board with an LED matrix and two buttons.',
    'Its rules are those of Mensch ärgere dich nicht, the German member of the Pachisi family.',
  ],
  options: OPTIONS,
  modes: MODES,
  featured: 'table',
  asksFor: (options) => (asksForPlayers(options) ? PLAYER_OPTIONS : []),
  conflict: (options) => (playersOf(options).length === 0 ? 'Ludo needs at least one player.' : undefined),
  help,
  keys: ({ view }, { green, red, hint, a, arrows, digits }) =>
    view === 'matrix'
      ? `${green} is green, ${red} is red, ${hint} hints`
      : `${a} rolls, ${arrows} or ${digits} choose, ${hint} hints`,
  device: ({ view }) => (view === 'matrix' ? MATRIX : TOUCHSCREEN),
  thumbs: () => [
    { label: 'Next token', button: 'right' },
    { label: 'Roll or move', button: 'a' },
  ],
  hasOptionalThumbs: true,
  turns: true,
  ledShapes: LED_SHAPES,
  turnBased: true,
  hasHints: true,
  seats: {
    taken: ({ seats }) => SEATS.filter((seat) => seats[seat] !== 'nobody'),
    turn: ({ player }) => player,
    winner: ({ places }) => places[0],
    computer: ({ seats }, seat) => (seats[seat] === 'person' ? undefined : seats[seat]),
    optionsFor: (people) => optionsFor({ people, computers: 0, level: 'student' }),
    withoutPeople,
    score: ({ tokens }, seat) => squaresAdvanced(seat, at(tokens, seat)),
    name: (seat) => at(SEAT_NAMES, seat),
  },
  rules,
  controller,
  view: {
    draw: (screen, scene) => (scene.options.view === 'matrix' ? drawMatrix : drawBoard)(screen, scene),
    describe,
    status,
    announcement,
    question,
    verdict,
    remark: otherPlaces,
    notes: tally,
  },
  bots,
  thinking,
  showcase: { mode: 'table', player1: 'professor', rollOff: false },
});
