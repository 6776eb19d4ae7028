import { isTone, type Recording, type Sound, type Tone } from '../audio/tone.ts';
import type { Game } from '../engine/game.ts';
import { BUTTONS, type Button, type Input } from '../engine/input.ts';
import { InputQueue } from '../engine/input-queue.ts';
import type { Options } from '../engine/options.ts';
import { Play } from '../engine/play.ts';
import { Session, type Setup } from '../engine/session.ts';
import type { Device } from '../graphics/devices.ts';
import { Screen } from '../graphics/screen.ts';

export interface Playable {
  readonly device: Device;
  tick(input: Input): Sound[];
  draw(screen: Screen, blend?: number): void;
}

/** Stands in for a player in tests. It works a game or the whole console through the real input queue. */
export class InputDriver<Target extends Playable> {
  /** Every tone so far. */
  readonly tones: Tone[] = [];
  /** Every imported sound so far. */
  readonly recordings: Recording[] = [];
  private readonly queue = new InputQueue();

  constructor(readonly target: Target) {}

  wait(ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) {
      for (const sound of this.target.tick(this.queue.sample())) {
        if (!isTone(sound)) this.recordings.push(sound);
        // A tone of no length only stops a channel, or marks the end of a song.
        else if (sound.ms > 0) this.tones.push(sound);
      }
    }
    return this;
  }

  /** Ticks until `isDone`, and returns how many that took. */
  waitFor(isDone: () => boolean, limit = 100_000): number {
    for (let ticks = 0; ticks <= limit; ticks++) {
      if (isDone()) return ticks;
      this.wait();
    }
    throw new Error(`Still waiting after ${limit} ticks.`);
  }

  /** Takes effect at the next tick, as `release`, `touch`, `move`, `lift` and `hover` do. */
  hold(button: Button, player = 0): this {
    if (!BUTTONS.includes(button))
      throw new RangeError(`There is no key "${button}". The keys are: ${BUTTONS.join(', ')}.`);
    this.queue.push({ type: 'press', button, player, source: `${player} ${button}` });
    return this;
  }

  release(button: Button, player = 0): this {
    this.queue.push({ type: 'release', source: `${player} ${button}` });
    return this;
  }

  touch(x: number, y: number, finger = 0): this {
    this.queue.push({ type: 'touch', x, y, finger });
    return this;
  }

  move(x: number, y: number, finger = 0): this {
    this.queue.push({ type: 'move', x, y, finger });
    return this;
  }

  lift(finger = 0): this {
    this.queue.push({ type: 'lift', finger });
    return this;
  }

  /** Moves a mouse whose button is up. */
  hover(x: number, y: number): this {
    this.queue.push({ type: 'hover', point: { x, y } });
    return this.move(x, y);
  }

  /** Down for one tick and up for one. */
  press(button: Button, player = 0): this {
    return this.hold(button, player).release(button, player).wait(2);
  }

  /** Down for one tick and up for one. */
  tap(x: number, y: number): this {
    return this.touch(x, y).lift().wait(2);
  }

  frame(): Screen {
    const screen = new Screen(this.target.device.width, this.target.device.height);
    this.target.draw(screen);
    return screen;
  }
}

/** A driver for a new game, with no menus around it. */
export function startPlaying<State, Values extends Options, Event, Ui>(
  game: Game<State, Values, Event, Ui>,
  setup: Partial<Setup> = {},
): InputDriver<Play<State, Values, Event, Ui>> {
  return new InputDriver(new Play(new Session(game, { seed: 1, ...setup })));
}
