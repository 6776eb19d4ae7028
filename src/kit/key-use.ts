import { capitalized } from '../common/wording.ts';
import {
  type Button,
  DIRECTIONS,
  EXTRA_BUTTONS,
  type Input,
  type PlayerInput,
  type Thumb,
} from '../engine/input.ts';

const ACTION_KEYS: readonly Button[] = ['a', 'b', ...EXTRA_BUTTONS, '1', '2', '3', '4'];

function hasBothAxes(keys: ReadonlySet<Button>): boolean {
  return (keys.has('up') || keys.has('down')) && (keys.has('left') || keys.has('right'));
}

/** Notes which keys a simple game asks about as it runs, so that a phone can show a control for each. */
export class KeyUse {
  private readonly askedPlayers = new Set<number>();
  private readonly asked = new Set<Button>();
  private readonly askedIfHeld = new Set<Button>();

  /** The same input, with lists of keys that note what is looked up in them. */
  watch(input: Input): Input {
    const players = input.players.map((player, index) => this.noting(player, index));
    return { ...this.noting(input, 0), players };
  }

  /** The second player's keys matter, so a phone needs a second set of controls. */
  get hasSecondPlayer(): boolean {
    return this.askedPlayers.has(1);
  }

  /** The game's own controls if it lists any, and else one for each key that it has asked about. */
  thumbs(listed: readonly Thumb[] | undefined): readonly Thumb[] {
    const { asked } = this;
    // A game that only asks what was pressed moves in steps, and a diagonal would make two of them.
    const pad = hasBothAxes(this.askedIfHeld) ? 'diagonals' : 'arrows';
    if (listed) return listed.map((thumb) => (thumb === 'arrows' ? pad : thumb));
    const buttonsFor = (keys: readonly Button[]): Thumb[] =>
      keys.filter((key) => asked.has(key)).map((button) => ({ label: capitalized(button), button }));
    return [...(hasBothAxes(asked) ? ([pad] as const) : buttonsFor(DIRECTIONS)), ...buttonsFor(ACTION_KEYS)];
  }

  private noting<Given extends PlayerInput>(input: Given, player: number): Given {
    const { askedPlayers } = this;
    const list = (keys: readonly Button[], ...notes: Set<Button>[]): readonly Button[] =>
      Object.defineProperty([...keys], 'includes', {
        value(key: Button): boolean {
          askedPlayers.add(player);
          for (const note of notes) note.add(key);
          return keys.includes(key);
        },
      });
    return {
      ...input,
      held: list(input.held, this.asked, this.askedIfHeld),
      pressed: list(input.pressed, this.asked),
      released: list(input.released, this.asked),
    };
  }
}
