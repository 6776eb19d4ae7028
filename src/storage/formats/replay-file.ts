import * as v from 'valibot';
import type { Game } from '../../engine/game.ts';
import { MAX_SEED } from '../../engine/random.ts';
import { type Replay, verifyReplay } from '../../engine/replay.ts';
import type { Session } from '../../engine/session.ts';
import { Score, ShortText, Speed, StoredOptions, wholeNumber } from './fields.ts';
import { checkKind, conform, REPLAY_FILE, Version } from './reading.ts';

export type GameLoader = (id: string) => Promise<Game>;

export const ReplaySchema: v.GenericSchema<Replay> = v.object({
  version: Version,
  format: v.literal('tickcade-replay'),
  game: ShortText,
  revision: wholeNumber(1, Number.MAX_SAFE_INTEGER),
  options: StoredOptions,
  seed: wholeNumber(0, MAX_SEED),
  speed: Speed,
  score: Score,
  outcome: v.picklist(['playing', 'won', 'lost']),
  actions: v.string(),
});

export interface OpenedReplay {
  replay: Replay;
  game: Game;
  /** The game after its last action. */
  session: Session;
}

/** Checks a replay's shape, and then plays it through. */
export async function openReplay(data: unknown, loadGame: GameLoader): Promise<OpenedReplay> {
  checkKind(data, REPLAY_FILE);
  const replay = conform(ReplaySchema, data);
  const game = await loadGame(replay.game);
  return { replay, game, session: verifyReplay(game, replay) };
}

export function replayText({ format, version, ...rest }: Replay): string {
  return `${JSON.stringify({ format, version, ...rest }, null, 2)}\n`;
}
