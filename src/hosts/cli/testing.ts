import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileKindOf, readAsset } from '../../authoring/assets/asset-file.ts';
import { type AuthoredGame, authoredGame } from '../../authoring/checked-game.ts';
import { InputDriver } from '../../authoring/input-driver.ts';
import { RepeatCheck } from '../../authoring/repeat-check.ts';
import { adopted } from '../../authoring/tournament/own-bots.ts';
import { at } from '../../common/arithmetic.ts';
import { requireWhole } from '../../common/errors.ts';
import { findBot } from '../../engine/bots.ts';
import type { Bot, Outcome } from '../../engine/game.ts';
import type { Button } from '../../engine/input.ts';
import type { Options } from '../../engine/options.ts';
import { Play } from '../../engine/play.ts';
import { Session } from '../../engine/session.ts';
import { centerOf } from '../../graphics/box.ts';
import { OPAQUE } from '../../graphics/color.ts';
import { MATRIX, TOUCHSCREEN } from '../../graphics/devices.ts';
import type { Screen } from '../../graphics/screen.ts';
import { TextScreen } from '../../graphics/text-screen.ts';
import type { ProgressOf, StateOf } from '../../kit/definition.ts';
import { MAX_PLAYERS } from '../../kit/input-channels.ts';
import { writeWholeSync } from './files/whole-file.ts';
import { encodePng, enlarged } from './pictures/png.ts';

type BotChoice = string | Bot<never, unknown>;

export interface PlaytestSetup {
  /** 1 unless given. */
  seed?: number;
  options?: Partial<Options>;
  /** Plays an older revision of the rules. */
  revision?: number;
  /** What the game remembers from earlier plays. Any part that is left out is as for a new player. */
  progress?: object;
  /** Draws for a player who has asked for reduced motion. */
  calm?: boolean;
  /** The best score before this game; 0 unless given. */
  best?: number;
  /** Plays in place of your hands: the name of one of the game's bots, or one from `defineBot`. A list has one for each seat. */
  bot?: BotChoice | readonly BotChoice[];
}

/** So that playing a game again does not print its messages again. */
function withoutLogging<Result>(work: () => Result): Result {
  const { log } = console;
  console.log = () => {};
  try {
    return work();
  } finally {
    console.log = log;
  }
}

/** A game under test, with no browser or menus. It throws at the same mistakes as `tickcade dev`. */
export class Playtest<State, Kept = object> extends InputDriver<Play> {
  private readonly repeatCheck: RepeatCheck;

  constructor(
    play: Play,
    private readonly authored: AuthoredGame,
    private readonly calm: boolean,
  ) {
    super(play);
    this.repeatCheck = new RepeatCheck(play, authored.game, withoutLogging);
  }

  override wait(ticks = 1): this {
    this.repeatCheck.around(() => super.wait(ticks));
    return this;
  }

  /** What the game would now remember for the next play. */
  get progress(): Kept {
    this.repeatCheck.noteAccess();
    return Object(this.target.game.rules.progress?.(this.target.state));
  }

  /** The channels on which something loops now, such as `music`. */
  get looping(): string[] {
    return Object.keys(this.target.loops);
  }

  /** The player who has won a game for several, from 0. */
  get winner(): number | undefined {
    return this.target.game.seats?.winner(this.target.state);
  }

  /** The live state. A test may change it, to set a scene. */
  get state(): State {
    this.repeatCheck.noteAccess();
    return this.authored.own(this.target.state) as State;
  }

  get score(): number {
    return this.target.session.score;
  }

  get outcome(): Outcome {
    return this.target.session.outcome;
  }

  /** The line that the page shows under the device. */
  get status(): string {
    return this.target.status;
  }

  /** What a screen reader is told in the two seconds after `say`. */
  get said(): string | undefined {
    return this.target.announcement;
  }

  /** Taps the middle of the button with this label, among the game's `buttons`. */
  tapButton(label: string): this {
    const buttons = this.authored.buttons(this.target.state);
    const found = buttons.find((button) => button.label === label);
    if (!found)
      throw new Error(
        `There is no button "${label}". The buttons are: ${buttons.map((button) => button.label).join(', ') || 'none'}.`,
      );
    const { x, y } = centerOf(found);
    return this.tap(Math.floor(x), Math.floor(y));
  }

  override hold(button: Button, player = 0): this {
    requireWhole(
      'The player',
      player,
      0,
      this.target.game.hasKeysPerSeat
        ? this.target.session.seating.taken(this.target.state).length - 1
        : MAX_PLAYERS - 1,
    );
    return super.hold(button, player);
  }

  /** Writes the screen to a PNG file, to look at. */
  saveFrame(file: string, scale = 1): this {
    requireWhole('The scale', scale, 1, 16);
    mkdirSync(dirname(file), { recursive: true });
    writeWholeSync(file, encodePng(enlarged(this.frame(), scale)));
    return this;
  }

  /** Each piece of text on the screen, in the order in which it is drawn. */
  text(): string[] {
    return this.drawn().texts;
  }

  override frame(): Screen {
    return this.drawn();
  }

  /**
   * Throws unless the screen is the same as a PNG file, to the pixel, and then writes it beside that as
   * `.actual.png`. A missing file is written, and fails once, so that somebody looks at it.
   */
  expectFrame(file: string): this {
    // The matrix would be too small to look at.
    const scale = this.target.device === MATRIX ? TOUCHSCREEN.width / MATRIX.width : 1;
    const frame = enlarged(this.frame(), scale);
    const actualFile = file.replace(/(\.png)?$/i, '.actual.png');
    if (!existsSync(file)) {
      this.saveFrame(file, scale);
      throw new Error(`${file} did not exist, and now holds this frame. Look at it, and run the test again.`);
    }
    const expected = at(readAsset(readFileSync(file), fileKindOf(file)).frames, 0);
    const differing = [...frame.pixels.keys()].filter(
      (index) => frame.pixels[index] !== ((expected.pixels[index] ?? 0) | OPAQUE),
    );
    const [first] = differing;
    const isSameSize = expected.width === frame.width && expected.height === frame.height;
    if (isSameSize && first === undefined) {
      rmSync(actualFile, { force: true });
      return this;
    }
    writeWholeSync(actualFile, encodePng(frame));
    const difference = isSameSize
      ? `in ${Math.ceil(differing.length / scale ** 2)} of its pixels, first at (${Math.floor(((first ?? 0) % frame.width) / scale)}, ${Math.floor((first ?? 0) / frame.width / scale)})`
      : 'in its size';
    throw new Error(
      `The frame differs from ${file} ${difference}. See ${actualFile}; if that is right, delete ${file}.`,
    );
  }

  private drawn(): TextScreen {
    const screen = new TextScreen(this.target.device.width, this.target.device.height);
    this.target.draw(screen, 1, this.calm);
    return screen;
  }
}

/** Starts a game for a test. */
export function playtest<Defined>(
  game: Defined,
  { seed = 1, options, revision, progress, bot, calm = false, best = 0 }: PlaytestSetup = {},
): Playtest<StateOf<Defined>, ProgressOf<Defined>> {
  const authored = authoredGame(game, console.warn);
  const { checked } = authored;
  const bots = [bot ?? []]
    .flat()
    .map((each) => (typeof each === 'string' ? findBot(checked, each) : adopted(checked, each)));
  const players = bots.length > 1 ? bots.map((each) => ({ playedBy: 'bot' as const, bot: each })) : undefined;
  const session = new Session(checked, { seed, options, revision, progress, bot: bots[0], players });
  return new Playtest(Object.assign(new Play(session), { best }), authored, calm);
}
