import { at, capitalized, counted } from 'tickcade';
import { REASONS } from './bots/hint.ts';
import type { Move } from './moves.ts';
import type { LudoState } from './rules.ts';
import { entryOf, inLane, inYard, LANE_START, SEAT_NAMES, SEATS, TRACK_START } from './track.ts';
import { isSettingUp, type LogEntry, type LudoScene, type LudoUi, offeredMove, waitsForRoll } from './ui.ts';

export const PLACE_NAMES = ['1st', '2nd', '3rd', '4th'];

/** The track's squares count from 1 at Red's entry, the same for every seat. */
function placeName(position: number): string {
  if (inYard(position)) return 'the yard';
  return inLane(position) ? `lane ${position - LANE_START + 1}` : `square ${position - TRACK_START + 1}`;
}

function moveWords(from: number, { token, to, captures }: Move): string {
  const capture = captures ? `, capturing ${SEAT_NAMES[captures[0]]}` : '';
  return `token ${token + 1} from ${placeName(from)} to ${placeName(to)}${capture}`;
}

/** At most ten characters, for the log beside the board. */
export function briefly({ die, move, opening, place }: LogEntry): string {
  if (opening) return `${die}: opening`;
  if (!move) return `${die}: no move`;
  if (place !== null) return `${die}: all in`;
  if (move.captures) return `${die}: capture`;
  if (inYard(move.from)) return `${die}: entered`;
  return inLane(move.to) ? `${die}: in lane` : `${die}: moved`;
}

/** What a roll has settled besides the move, or ''. */
function consequence({ seat, rollOff, place }: LogEntry): string {
  if (rollOff === 'tied') return 'The highest roll is a tie, so those seats roll again.';
  if (rollOff !== null) return `${SEAT_NAMES[rollOff]} rolled highest, and begins.`;
  return place === null ? '' : `${SEAT_NAMES[seat]} has finished, in ${PLACE_NAMES[place]} place.`;
}

function rollWords({ seat, die, move, opening }: LogEntry): string {
  const rolled = `${SEAT_NAMES[seat]} rolled ${die}`;
  if (opening) return `${rolled} to begin.`;
  return move ? `${rolled}: ${moveWords(move.from, move)}.` : `${rolled}: no move.`;
}

function fully(entry: LogEntry): string {
  return sentences(rollWords(entry), consequence(entry));
}

export function verdict({ places }: Readonly<LudoState>): string {
  return `${SEAT_NAMES[at(places, 0)]} wins`;
}

export function otherPlaces({ places }: Readonly<LudoState>): string {
  return places
    .slice(1)
    .map((seat, index) => `${PLACE_NAMES[index + 1]} ${SEAT_NAMES[seat]}`)
    .join(', ');
}

function result(state: Readonly<LudoState>): string {
  return state.places.length > 1 ? `${verdict(state)}: ${otherPlaces(state)}.` : `${verdict(state)}.`;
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

/** The answer to the Hint button, or ''. */
function hintWords(ui: Readonly<LudoUi>): string {
  if (ui.hint && ui.phase === 'waitForChoice')
    return `Hint: move token ${ui.hint.token + 1}, because ${REASONS[ui.hint.reason].full}.`;
  if (ui.noHintTicks === 0) return '';
  return waitsForRoll(ui) ? 'Hint: roll first.' : 'Hint: there is no move to choose now.';
}

function sentences(...parts: string[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Whose turn it is, and what each button does now. */
function prompt({ state, options, ui, keys }: LudoScene): string {
  if (isSettingUp(ui)) return setupStatus(ui);
  const onMatrix = options.view === 'matrix';
  const name = SEAT_NAMES[ui.seat];
  if (ui.phase === 'gameFinished') return result(state);
  const offer = offeredMove(state, ui);
  if (offer) {
    const move = capitalized(moveWords(at(at(ui.tokens, ui.seat), offer.token), offer));
    const how = onMatrix
      ? 'Green button: next token. Red button: move it.'
      : `Tap a token, or choose with ${keys.arrows} and ${keys.a}.`;
    return `${name} rolled ${ui.die}. ${move}? ${how}`;
  }
  if (!waitsForRoll(ui)) return `${name}'s turn. ${onMatrix ? 'Either button: hurry.' : 'Tap to hurry.'}`;
  const tries = ui.triesLeft === null ? '' : `, ${counted(ui.triesLeft, 'try', 'tries')} for a 6`;
  const purpose = ui.opening ? ': the highest roll begins' : tries;
  return `${name}'s turn${purpose}. ${onMatrix ? 'Green button: roll.' : `Tap or press ${keys.a} to roll.`}`;
}

export function status(scene: LudoScene): string {
  const { phase, log } = scene.ui;
  const latest = phase === 'waitForChoice' ? undefined : log[0];
  const words = phase === 'gameFinished' ? rollWords : fully;
  return sentences(hintWords(scene.ui) || (latest ? words(latest) : ''), prompt(scene));
}

/** Silent while play runs on by itself. When a person must act, it first tells them what they have missed. */
export function announcement(scene: LudoScene): string {
  const { state, ui } = scene;
  // While a person looks through the other tokens, the hint is not read out again.
  const hint = ui.hint && ui.hint.token !== ui.offered ? '' : hintWords(ui);
  if (isSettingUp(ui) || ui.phase === 'waitForChoice') return sentences(hint, prompt(scene));
  if (!waitsForRoll(ui) && ui.phase !== 'gameFinished') return hint;
  const news = ui.news.filter(({ seat, move, opening }) => move || opening || state.seats[seat] === 'person');
  return sentences(hint, ...news.map(fully), prompt(scene));
}

/** Rolling and choosing are different questions, and so are two seats' turns. */
export function question({ ui }: LudoScene): string {
  if (ui.automatic || isSettingUp(ui)) return '';
  return ui.phase === 'waitForRoll' || ui.phase === 'waitForChoice' ? `${ui.seat} ${ui.phase}` : '';
}

export function describe(state: LudoState): string {
  const seats = state.tokens.flatMap((own, seat) => {
    const places = own.map((position) => placeName(position));
    return own.length > 0
      ? [
          `${SEAT_NAMES[seat]} (${state.seats[seat]}, enters at ${placeName(entryOf(seat))}): ${places.join(', ')}.`,
        ]
      : [];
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
