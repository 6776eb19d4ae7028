// Several players at one keyboard. Every control has two keys, and the first two players get one each.

import { DIRECTIONS } from '../../../engine/input.ts';
import type { Control } from '../../../storage/formats/settings.ts';
import { type Bindings, bindingOf, codeName } from './bindings.ts';

const MAIN_BUTTONS: readonly Control[] = ['up', 'left', 'down', 'right', 'a', 'b'];

/** The third and fourth players' keys, for each of `MAIN_BUTTONS`. */
const MORE_KEYS = [
  ['KeyI', 'KeyJ', 'KeyK', 'KeyL', 'KeyO', 'KeyU'],
  ['KeyT', 'KeyF', 'KeyG', 'KeyH', 'KeyY', 'KeyR'],
];

/** The first player sits on the left, with WASD and Space, and the second has the arrows and Enter. */
function keyOf(bindings: Bindings, player: number, control: Control): string | undefined {
  if (player > 1) return MORE_KEYS[player - 2]?.[MAIN_BUTTONS.indexOf(control)];
  const isDirection = DIRECTIONS.some((direction) => direction === control);
  return bindingOf(bindings, control)[isDirection ? 1 - player : player];
}

/** Whose key it is, and what it does. `usual` is what it does in a game for one. */
export function sharedKey(
  bindings: Bindings,
  players: number,
  code: string,
  usual: Control | undefined,
): { control: Control; player: number } | undefined {
  for (let player = 2; player < players; player++) {
    const control = MAIN_BUTTONS.find((button) => keyOf(bindings, player, button) === code);
    if (control) return { control, player };
  }
  const isSeconds =
    players > 1 && usual && keyOf(bindings, 1, usual) === code.replace('NumpadEnter', 'Enter');
  return usual && { control: usual, player: isSeconds ? 1 : 0 };
}

/** Such as `Player 1: W A S D, Space · Player 2: Up Left Down Right, Enter`. */
export function sharedKeysLine(bindings: Bindings, players: number, isMatrix: boolean): string {
  const namesOf = (player: number, buttons: readonly Control[]): string =>
    buttons.map((button) => codeName(keyOf(bindings, player, button) ?? '')).join(' ');
  const keysOf = (player: number): string =>
    isMatrix
      ? namesOf(player, ['green', 'red'])
      : `${namesOf(player, MAIN_BUTTONS.slice(0, 4))}, ${namesOf(player, ['a'])}`;
  return Array.from({ length: players }, (_, player) => `Player ${player + 1}: ${keysOf(player)}`).join(
    ' · ',
  );
}
