import { InputError } from '../common/errors.ts';
import { ActionLog, decodeActions } from './action-log.ts';
import type { Game, Outcome } from './game.ts';
import { type Options, storedOptions } from './options.ts';
import { Play } from './play.ts';
import { Session } from './session.ts';

export const MAX_SCORE = 999_999_999;

/** A whole game, or one in progress, as the little that it takes to play it again. See docs/formats.md. */
export interface Replay {
  format: 'tickcade-replay';
  version: 1;
  game: string;
  revision: number;
  options: Options;
  seed: number;
  /** The lowest game speed used, in percent. It changes nothing in the game, but marks its score. */
  speed: number;
  score: number;
  outcome: Outcome;
  actions: string;
}

/** A game that takes down its actions. */
export function recorded(session: Session, earlierActions = ''): Play {
  const play = new Play(session);
  play.log = new ActionLog(earlierActions);
  return play;
}

export function replayOf(play: Pick<Play, 'game' | 'options' | 'session' | 'speed' | 'log'>): Replay {
  const { game, options, session, speed, log } = play;
  const { seed, score, outcome } = session;
  const { revision } = game.rules;
  return {
    format: 'tickcade-replay',
    version: 1,
    game: game.id,
    revision,
    options,
    seed,
    speed,
    score,
    outcome,
    actions: String(log),
  };
}

/** The replay's game before its first action, with the actions waiting to be handed out. */
export function rewind(game: Game, replay: Replay, script = decodeActions(replay.actions)): Session {
  if (replay.revision !== game.rules.revision) {
    const cause = replay.revision > game.rules.revision ? ' Update Tickcade to open it.' : '';
    throw new InputError(
      `It needs revision ${replay.revision} of ${game.title}'s rules, and this is revision ${game.rules.revision}.${cause}`,
    );
  }
  return new Session(game, { seed: replay.seed, options: storedOptions(game, replay.options), script });
}

const OUTCOME_WORDS: Record<Outcome, string> = { playing: 'unfinished', won: 'won', lost: 'lost' };

/** Plays a replay through by the rules alone. Throws unless every action is legal and the result is as claimed. */
export function verifyReplay(game: Game, replay: Replay): Session {
  const actions = decodeActions(replay.actions);
  const session = rewind(game, replay, actions).run();
  if (session.actionCount < actions.length) {
    throw new InputError(
      `Its game ends at action ${session.actionCount} of ${actions.length}, so it has been altered.`,
    );
  }
  if (session.score !== replay.score) {
    throw new InputError(
      `It claims a score of ${replay.score}, but its actions score ${session.score}, so it has been altered.`,
    );
  }
  if (session.outcome !== replay.outcome) {
    const [claimed, actual] = [replay.outcome, session.outcome].map((outcome) => OUTCOME_WORDS[outcome]);
    throw new InputError(
      `It claims that the game was ${claimed}, but it was ${actual}, so it has been altered.`,
    );
  }
  return session;
}

/** The game of an unfinished replay, for a person to go on with. */
export function takeUp(game: Game, replay: Replay): Play {
  const play = recorded(Session.restore(game, verifyReplay(game, replay).snapshot()), replay.actions);
  play.speed = replay.speed;
  return play;
}
