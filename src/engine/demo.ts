import type { Game } from './game.ts';
import { type Options, resolveOptions } from './options.ts';
import { Play } from './play.ts';
import { Session } from './session.ts';

/** A new game that the `auto` bot plays. */
export function computersGame(game: Game, given: Partial<Options> | undefined, seed: number): Play {
  const chosen = resolveOptions(game, given);
  const options = { ...chosen, ...game.seats?.withoutPeople?.(chosen) };
  return new Play(new Session(game, { seed, options, bot: 'auto' }));
}

/** A game that plays itself, again and again. */
export class Demo {
  play: Play;

  constructor(
    private readonly game: Game,
    private readonly options: Partial<Options> | undefined,
    private seed: number,
  ) {
    this.play = this.deal();
  }

  tick(): void {
    if (this.play.finished) this.play = this.deal();
    this.play.tick();
  }

  private deal(): Play {
    return computersGame(this.game, this.options, this.seed++);
  }
}
