import type { Replay } from '../engine/replay.ts';
import type { Choices } from '../storage/choices.ts';
import type { NewResult } from '../storage/scores.ts';

/** What the shell asks of its host. */
export type Request =
  | { type: 'saveChoices'; choices: Choices }
  | { type: 'saveProgress'; replay: Replay }
  /** There is no replay of a game that outlasted the format's limit. */
  | { type: 'saveResult'; result: NewResult; replay: Replay | undefined }
  | { type: 'watch'; replay: Replay }
  | { type: 'download'; replay: Replay }
  | { type: 'watchStored'; id: string }
  /** The host answers with `continueSaved`. */
  | { type: 'continue'; id: string }
  /** It takes the place of the game on the device, or else of the unfinished game that `replaces` names. */
  | { type: 'newGame'; replaces?: string }
  | { type: 'stopSound' }
  | { type: 'leave' };
