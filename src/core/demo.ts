import type { Game } from './game.ts';
import type { Options } from './options.ts';
import { Play } from './play.ts';
import { Session } from './session.ts';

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
    return new Play(new Session(this.game, { seed: this.seed++, options: this.options, bot: 'auto' }));
  }
}
