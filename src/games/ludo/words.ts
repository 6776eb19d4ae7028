import { at } from 'tickcade';
import type { Move } from './moves.ts';
import type { LudoState } from './rules.ts';
import { inLane, inYard, LANE_START, progressOf, SEAT_NAMES, SEATS, TRACK_START } from './track.ts';
import { isSettingUp, type LogEntry, type LudoScene, type LudoUi, offeredMove } from './ui.ts';

export const PLACE_NAMES = ['1st', '2nd', '3rd', '4th'];

export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Squares count from the seat's own entry, 1 to 40. */
function placeName(seat: number, position: number): string {
  if (inYard(position)) return 'the yard';
  return inLane(position)
    ? `lane ${position - LANE_START + 1}`
    : `square ${progressOf(seat, position) - TRACK_START + 1}`;
}

function moveWords(seat: number, from: number, { token, to, captures }: Move): string {
  const capture = captures ? `, capturing ${SEAT_NAMES[captures[0]]}` : '';
  return `token ${token + 1} from ${placeName(seat, from)} to ${placeName(seat, to)}${capture}`;
}

/** At most ten characters, for the log beside the board. */
export function briefly({ die, move, opening }: LogEntry): string {
  if (opening) return `${die}: opening`;
  if (!move) return `${die}: no move`;
  if (move.captures) return `${die}: capture`;
  if (inYard(move.from)) return `${die}: entered`;
  return inLane(move.to) ? `${die}: in lane` : `${die}: moved`;
}

function fully({ seat, die, move, opening }: LogEntry): string {
  const rolled = `${SEAT_NAMES[seat]} rolled ${die}`;
  if (opening) return `${rolled} to begin.`;
  return move ? `${rolled}: ${moveWords(seat, move.from, move)}.` : `${rolled}: no move.`;
}

export function verdict({ places }: Readonly<LudoState>): string {
  return `${SEAT_NAMES[at(places, 0)]} wins`;
}

function result(state: Readonly<LudoState>): string {
  const others = state.places
    .slice(1)
    .map((seat, index) => ` ${SEAT_NAMES[seat]} is ${PLACE_NAMES[index + 1]}.`);
  return `${verdict(state)}.${others.join('')}`;
}

function setupStatus({ phase, lineup }: Readonly<LudoUi>): string {
  const values = {
    setupPeople: `People: ${lineup.people}`,
    setupComputers: `Computers: ${lineup.computers}`,
  };
  const value =
    phase === 'setupPeople' || phase === 'setupComputers'
      ? values[phase]
      : `Level: ${capitalized(lineup.level)}`;
  return `${value}. Green button: change. Red button: confirm.`;
}

/** Whose turn it is, what has just happened, and what each button does now. */
export function status({ state, options, ui }: LudoScene): string {
  if (isSettingUp(ui)) return setupStatus(ui);
  const onMatrix = options.view === 'matrix';
  const name = SEAT_NAMES[ui.seat];
  if (ui.phase === 'gameFinished') return `${result(state)}${onMatrix ? ' Either button: new game.' : ''}`;
  const offer = offeredMove(state, ui);
  if (offer) {
    const move = capitalized(moveWords(ui.seat, at(at(ui.tokens, ui.seat), offer.token), offer));
    const how = onMatrix
      ? 'Green button: next token. Red button: move it.'
      : 'Tap a token, or choose with the arrows and Space.';
    return `${name} rolled ${ui.die}. ${move}? ${how}`;
  }
  const turn = `${ui.log[0] ? `${fully(ui.log[0])} ` : ''}${name}'s turn`;
  if (ui.phase !== 'waitForRoll' || ui.automatic)
    return `${turn}. ${onMatrix ? 'Either button: hurry.' : 'Tap to hurry.'}`;
  const tries =
    ui.triesLeft === null ? '' : `, ${ui.triesLeft} ${ui.triesLeft === 1 ? 'try' : 'tries'} for a 6`;
  return `${turn}${tries}. ${onMatrix ? 'Green button: roll.' : 'Tap or press Space to roll.'}`;
}

export function describe(state: LudoState): string {
  const seats = state.tokens.flatMap((own, seat) => {
    const places = own.map((position) => placeName(seat, position));
    return own.length > 0 ? [`${SEAT_NAMES[seat]} (${state.seats[seat]}): ${places.join(', ')}.`] : [];
  });
  const turn = `${SEAT_NAMES[state.player]} is to ${state.die > 0 ? `move ${state.die}` : 'roll'}.`;
  return [state.over ? result(state) : turn, ...seats].join(' ');
}

/** How often each seat has rolled each face, in columns. */
export function tally(state: LudoState): string[] {
  const row = (name: string, counts: readonly number[]): string =>
    name.padEnd(7) + counts.map((count) => String(count).padStart(5)).join('');
  const seats = SEATS.filter((seat) => state.seats[seat] !== 'nobody');
  return [
    row('Rolls', [1, 2, 3, 4, 5, 6]),
    ...seats.map((seat) => row(SEAT_NAMES[seat], at(state.tally, seat))),
  ];
}
