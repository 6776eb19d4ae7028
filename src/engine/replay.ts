import { InputError } from '../common/errors.ts';
import { ActionLog, decodeActions } from './action-log.ts';
import type { Game, Outcome, Progress } from './game.ts';
import { type Options, storedOptions } from './options.ts';
import { Play } from './play.ts';
import { type SeatResult, seatResults } from './results.ts';
import type { Player } from './seating.ts';
import { Session } from './session.ts';

/** The least data needed to play a finished or unfinished game again. See docs/formats.md. */
export interface Replay {
  format: 'tickcade-replay';
  version: 2;
  game: string;
  revision: number;
  options: Options;
  progress?: Progress;
  /** It has either a seed, or its draws as numbers between spaces. */
  seed?: number;
  draws?: string;
  /** The lowest game speed used, in percent. It does not affect the rules, but a slowed score is shown with a `*`. */
  speed: number;
  score: number;
  outcome: Outcome;
  /** Only in a game for several players. */
  seats?: SeatResult[];
  actions: string;
}

/** A game that records its actions. */
export function recorded(session: Session, earlierActions = ''): Play {
  const play = new Play(session);
  play.log = new ActionLog(earlierActions);
  return play;
}

export function replayOf(play: Pick<Play, 'game' | 'options' | 'session' | 'speed' | 'log'>): Replay {
  const { game, options, session, speed, log } = play;
  const { revision, seed, draws, score, outcome } = session;
  const { progress } = session.setup;
  return {
    format: 'tickcade-replay',
    version: 2,
    game: game.id,
    revision,
    options,
    ...(progress !== undefined && { progress }),
    ...(draws ? { draws: draws.join(' ') } : { seed }),
    speed,
    score,
    outcome,
    ...(game.seats && { seats: seatResults(session) }),
    actions: String(log),
  };
}

function drawsOf({ draws }: Replay): number[] {
  return draws ? draws.split(' ').map(Number) : [];
}

/** The replay's game before its first action. The session then takes its actions from the replay. */
export function sessionFromReplay(
  game: Game,
  replay: Replay,
  script = decodeActions(replay.actions),
): Session {
  const { seed, revision, progress, seats = [] } = replay;
  if (revision > game.rules.revision)
    throw new InputError(
      `It needs revision ${revision} of ${game.title}'s rules, and this is revision ${game.rules.revision}. Update Tickcade or the game to open it.`,
    );
  const players: Player[] = [];
  for (const { seat, playedBy, name } of seats) players[seat] = { playedBy, name };
  const options = storedOptions(game, replay.options);
  return new Session(game, { seed, draws: drawsOf(replay), options, revision, progress, players, script });
}

const OUTCOME_WORDS: Record<Outcome, string> = { playing: 'unfinished', won: 'won', lost: 'lost' };

/** The first difference between what the replay claims and what happened when it was played. */
function falseClaim(replay: Replay, session: Session, actionCount: number): string | undefined {
  if (session.actionCount < actionCount)
    return `Its game ends at action ${session.actionCount} of ${actionCount}`;
  if (session.score !== replay.score)
    return `It claims a score of ${replay.score}, but its actions score ${session.score}`;
  if (session.outcome !== replay.outcome)
    return `It claims that the game was ${OUTCOME_WORDS[replay.outcome]}, but it was ${OUTCOME_WORDS[session.outcome]}`;
  if (session.draws?.length !== session.setup.draws?.length && session.draws)
    return 'It has draws that its game never makes';
  const standing = (seats: SeatResult[]): string =>
    String(seats.map(({ seat, score, outcome }) => [seat, score, outcome]));
  if (replay.seats && standing(replay.seats) !== standing(seatResults(session)))
    return "Its seats' results are not what its actions give";
  return undefined;
}

/** Plays a replay through by the rules alone. Throws unless every action is legal and the result is as claimed. */
export function verifyReplay(game: Game, replay: Replay): Session {
  const actions = decodeActions(replay.actions);
  try {
    const session = sessionFromReplay(game, replay, actions).run();
    const claim = falseClaim(replay, session, actions.length);
    if (claim) throw new InputError(`${claim}, so it has been altered.`);
    return session;
  } catch (error) {
    if (!(error instanceof InputError) || replay.revision >= game.rules.revision) throw error;
    throw new InputError(
      `It was made with revision ${replay.revision} of ${game.title}'s rules, and does not play the same in revision ${game.rules.revision}.`,
    );
  }
}

/** Lets a person continue an unfinished replay. `end` has played it through, and is used up. */
export function continuedPlay(replay: Replay, end: Session): Play {
  const play = recorded(end.bookmark()({ draws: drawsOf(replay) }), replay.actions);
  play.speed = replay.speed;
  return play;
}
