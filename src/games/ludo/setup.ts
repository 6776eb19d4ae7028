import { at } from 'tickcade';
import { LEVELS, type Level, type LudoOptions, type Occupant, playersOf } from './options.ts';
import { SEATS } from './track.ts';

/** What the matrix's three setup screens choose. */
export interface Lineup {
  people: number;
  computers: number;
  level: Level;
}

export function lineupOf(options: LudoOptions): Lineup {
  const players = playersOf(options);
  const levels = players.filter((occupant): occupant is Level => occupant !== 'person');
  return { people: players.length - levels.length, computers: levels.length, level: levels[0] ?? 'student' };
}

/** People sit first. */
export function optionsFor({
  people,
  computers,
  level,
}: Lineup): Pick<LudoOptions, `player${1 | 2 | 3 | 4}`> {
  const occupant = (index: number): Occupant =>
    index < people ? 'person' : index < people + computers ? level : 'nobody';
  return { player1: occupant(0), player2: occupant(1), player3: occupant(2), player4: occupant(3) };
}

/** The original asks on the matrix. It cannot set up mixed levels, or a person who sits after a computer. */
export function asksForPlayers(options: LudoOptions): boolean {
  if (options.mode !== 'original' || options.view !== 'matrix') return false;
  return String(playersOf({ ...options, ...optionsFor(lineupOf(options)) })) === String(playersOf(options));
}

/** Without people there must be a computer. */
function fewestComputers({ people }: Lineup): number {
  return people === 0 ? 1 : 0;
}

export function fitComputers(lineup: Lineup): void {
  lineup.computers = Math.max(
    fewestComputers(lineup),
    Math.min(lineup.computers, SEATS.length - lineup.people),
  );
}

export function cyclePeople(lineup: Lineup): void {
  lineup.people = (lineup.people + 1) % (SEATS.length + 1);
}

export function cycleComputers(lineup: Lineup): void {
  const hasRoom = lineup.people + lineup.computers < SEATS.length;
  lineup.computers = hasRoom ? lineup.computers + 1 : fewestComputers(lineup);
}

export function cycleLevel(lineup: Lineup): void {
  lineup.level = at(LEVELS, (LEVELS.indexOf(lineup.level) + 1) % LEVELS.length);
}
