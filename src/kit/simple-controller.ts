import { ticksFor } from '../common/arithmetic.ts';
import type { Action, Controller, Controls } from '../engine/game.ts';
import { type Button, DIRECTIONS, type Input, type PlayerInput } from '../engine/input.ts';
import type { Options } from '../engine/options.ts';
import { centerOf, nearestInDirection, type Point } from '../graphics/box.ts';
import type { TouchButton } from './buttons.ts';
import type { SimpleGame } from './definition.ts';
import { channelChanges, isChannelChange } from './input-channels.ts';
import { packInput } from './packed-input.ts';
import { inputOfBot } from './simple-bots.ts';
import type { SimpleEvent, SimpleState } from './simple-rules.ts';

const ENDING_TICKS = ticksFor(700);
const SPEECH_TICKS = ticksFor(2000);
const NOWHERE: Point = { x: 0, y: 0 };

export interface SimpleUi {
  /**
   * The keys that are held and were pressed during this game. That leaves out the key that started it from the
   * menu.
   */
  held: Button[];
  isTouching: boolean;
  /** Where the finger, the mouse or the keys last pointed. */
  point: Point;
  /** The on-screen button that the keys have reached, or -1. */
  focus: number;
  words: string;
  speechTicks: number;
  sinceEnd: number;
}

function speak(ui: SimpleUi, words: string): void {
  ui.words = words;
  ui.speechTicks = SPEECH_TICKS;
}

/** The arrows move the focus. The first key of any kind only shows it, except that Space works a menu at once. */
function moveFocus(
  game: SimpleGame,
  ui: SimpleUi,
  buttons: readonly TouchButton[],
  { pressed, touch }: Input,
): void {
  const direction = DIRECTIONS.find((arrow) => pressed.includes(arrow));
  ui.focus = touch.pressed ? -1 : Math.min(ui.focus, buttons.length - 1);
  const focused = buttons[ui.focus];
  if (buttons.length === 0 || !(direction || (pressed.includes('a') && !focused))) return;
  if (!focused && !game.ownMenus) ui.held = ui.held.filter((key) => key !== 'a');
  ui.focus =
    focused && direction
      ? (nearestInDirection(buttons.map(centerOf), centerOf(focused), direction) ?? ui.focus)
      : 0;
  speak(ui, `${buttons[ui.focus]?.label} button, ${ui.focus + 1} of ${buttons.length}`);
}

function wantedAction(
  game: SimpleGame,
  ui: SimpleUi,
  { own, progress }: Readonly<SimpleState>,
  input: Input,
): Action {
  const { held, pressed, touch } = input;
  ui.held = held.filter((key) => ui.held.includes(key) || pressed.includes(key));
  if (game.device === 'matrix')
    return packInput(
      game,
      ui.held.filter((key) => key === 'green' || key === 'red'),
      NOWHERE,
      false,
    );
  ui.isTouching = touch.held && (ui.isTouching || touch.pressed);
  if (touch.held || touch.moved) ui.point = { x: touch.x, y: touch.y };
  const buttons = game.buttons?.(own, progress) ?? [];
  moveFocus(game, ui, buttons, input);
  const focused = ui.held.includes('a') ? buttons[ui.focus] : undefined;
  if (focused) ui.point = centerOf(focused);
  return packInput(game, ui.held, ui.point, ui.isTouching || focused !== undefined);
}

/** One tick's actions: any changes to the channels, and then its own. Each is asked for once the last is applied. */
function* tickActions(
  game: SimpleGame,
  ui: SimpleUi,
  controls: Controls<SimpleState, Options, SimpleEvent>,
): Generator<Action> {
  const { state, input } = controls;
  if (controls.watching) {
    for (let action = controls.handed(); action !== undefined; action = controls.handed()) {
      yield action;
      if (!isChannelChange(action)) return;
    }
    return;
  }
  const action = wantedAction(game, ui, state, input);
  // The key that started the game is held too, and must not count for its player.
  const players: PlayerInput[] = input.players.map((player) => ({
    ...player,
    held: player.held.filter((key) => ui.held.includes(key)),
  }));
  for (let seat = 1; seat < (game.players ?? 1); seat++) {
    const answer = controls.botAnswer(seat);
    if (answer !== undefined) players[seat] = inputOfBot(game, answer);
  }
  yield* channelChanges(game, state.channels, { ...input, players });
  yield action;
}

/** Hands each tick's input to the rules as it is. */
export function simpleController(game: SimpleGame): Controller<SimpleState, Options, SimpleEvent, SimpleUi> {
  return {
    start: () => ({
      held: [],
      isTouching: false,
      point: NOWHERE,
      focus: -1,
      words: '',
      speechTicks: 0,
      sinceEnd: 0,
    }),

    tick(ui, controls) {
      const { state } = controls;
      ui.speechTicks = Math.max(0, ui.speechTicks - 1);
      if (state.outcome !== 'playing') {
        ui.sinceEnd++;
        return;
      }
      for (const action of tickActions(game, ui, controls)) {
        for (const event of controls.act(action)) {
          if ('tones' in event) controls.sound(event.tones);
          else speak(ui, event.words);
        }
      }
    },

    ...(game.turnBased && { resume: () => {} }),

    // On a game's own menu, nothing can be lost.
    isWaiting: (_, { own, progress }) => Boolean(game.ownMenus && game.buttons?.(own, progress).length),

    finished: (ui) => Boolean(game.ownMenus) || ui.sinceEnd >= ENDING_TICKS,
  };
}
