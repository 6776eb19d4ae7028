import { anyPress, type Controller, isPressed, ticksFor } from 'tickcade';
import { hintFor } from './bots/hint.ts';
import type { LudoOptions } from './options.ts';
import { CELEBRATION_TICKS, PACES, SHORTEST_TURN } from './pace.ts';
import { BEHAVIORS, catchUp } from './phases.ts';
import { type Press, readPress } from './presses.ts';
import type { LudoEvent, LudoState } from './rules.ts';
import { asksForPlayers, lineupOf } from './setup.ts';
import { SOUNDS, stepSound } from './sounds.ts';
import { nextPhase, type Phase } from './transitions.ts';
import { isSettingUp, isSkipping, type LudoControls, type LudoUi, waitsForRoll, walkOf } from './ui.ts';

/** A press this soon after the die has stopped was meant to hurry it, and must not move a token. */
const LATE_HURRY_TICKS = ticksFor(250);
const NO_HINT_TICKS = ticksFor(2500);

/** At the instant pace there would be nothing to watch. */
function paceOf({ options, watching }: LudoControls): LudoOptions['pace'] {
  return watching && options.pace === 'instant' ? 'brisk' : options.pace;
}

function firstPhase(controls: LudoControls): Phase {
  const { state, options, fresh, watching } = controls;
  if (state.over) return 'gameFinished';
  if (state.die > 0) return 'validateToken';
  const isEveryoneHere = state.seats.every(
    (occupant, seat) => occupant !== 'person' || controls.isLocal(seat),
  );
  return fresh && !watching && isEveryoneHere && asksForPlayers(options)
    ? 'displaySetupPeople'
    : 'waitForRoll';
}

function follow<Current extends Phase>(
  phase: Current,
  ui: LudoUi,
  controls: LudoControls,
  press: Press | undefined,
): Phase | undefined {
  const signal = BEHAVIORS[phase].leave(ui, controls, press);
  return signal === undefined ? undefined : nextPhase(phase, signal);
}

function isAnimating(ui: LudoUi): boolean {
  return ui.age < ui.duration || (ui.phase === 'rollDie' && ui.sinceTurn < SHORTEST_TURN && !isSkipping(ui));
}

/** Goes from phase to phase until one must wait. Only the first phase gets the press, so that a press acts once. */
function runPhases(ui: LudoUi, controls: LudoControls, firstPress: Press | undefined): void {
  let press = firstPress;
  while (!isAnimating(ui)) {
    const next = follow(ui.phase, ui, controls, press);
    if (next === undefined) return;
    press = undefined;
    ui.phase = next;
    ui.age = 0;
    ui.duration = BEHAVIORS[next].enter?.(ui, controls) ?? 0;
  }
}

/** While a hidden turn waits for a choice, we keep showing the previous seat, so that the colours do not flash. */
function runPhasesWithoutFlashing(ui: LudoUi, controls: LudoControls, press: Press | undefined): void {
  const { seat } = ui;
  if (ui.phase === 'validateToken')
    Object.assign(ui, { seat: controls.state.player, die: controls.state.die });
  runPhases(ui, controls, press);
  if (ui.phase === 'validateToken' && isSkipping(ui)) Object.assign(ui, { seat, die: 0 });
}

function soundWalk(ui: LudoUi, controls: LudoControls): void {
  const walk = walkOf(ui);
  if (!walk || walk.sinceArrival > 0) return;
  const { square } = PACES[ui.pace];
  if (walk.sinceArrival === 0 && walk.move.captures) controls.sound(SOUNDS.capture);
  else if (ui.age % square === 0) controls.sound(stepSound(ui.age / square));
}

function giveHint(ui: LudoUi, controls: LudoControls): void {
  const hasChoice = controls.state.die > 0 && !ui.automatic;
  ui.hint = hasChoice ? (ui.hint ?? hintFor(controls.state)) : null;
  ui.sinceHint = 0;
  ui.noHintTicks = hasChoice ? 0 : NO_HINT_TICKS;
  if (ui.hint && ui.phase === 'waitForChoice') ui.offered = ui.hint.token;
  controls.sound(SOUNDS.change);
}

export const controller: Controller<LudoState, LudoOptions, LudoEvent, LudoUi> = {
  start(controls) {
    const ui: LudoUi = {
      phase: firstPhase(controls),
      age: 0,
      duration: 0,
      pace: paceOf(controls),
      lineup: lineupOf(controls.options),
      tokens: [],
      seat: 0,
      die: controls.state.die,
      triesLeft: null,
      opening: false,
      automatic: false,
      offered: -1,
      hint: null,
      sinceHint: 0,
      noHintTicks: 0,
      move: null,
      log: [],
      news: [],
      sinceRoll: LATE_HURRY_TICKS,
      hurried: false,
      sinceTurn: 0,
    };
    catchUp(ui, controls);
    // These two phases only lead on to another, so we run them before the first frame is drawn.
    if (ui.phase === 'displaySetupPeople' || (ui.phase === 'validateToken' && !ui.automatic)) {
      runPhases(ui, controls, undefined);
    }
    return ui;
  },

  tick(ui, controls) {
    const { state } = controls;
    // Asking for a hint neither hurries nor chooses.
    const input = {
      ...controls.input,
      pressed: controls.input.pressed.filter((button) => button !== 'hint'),
    };
    const wasAnimating = isAnimating(ui);
    ui.pace = paceOf(controls);
    ui.age++;
    ui.sinceTurn++;
    ui.sinceHint++;
    ui.sinceRoll = ui.phase === 'rollDie' ? 0 : ui.sinceRoll + 1;
    soundWalk(ui, controls);
    // A press during an animation hurries it, and does nothing else.
    const isHurrying = wasAnimating && anyPress(input);
    if (isHurrying) ui.duration = ui.age;
    if (ui.phase === 'rollDie' && ui.age === ui.duration) ui.hurried = isHurrying;
    const isLateHurry =
      ui.phase === 'waitForChoice' && ui.sinceRoll < LATE_HURRY_TICKS && isPressed(input, 'touch', 'a');
    runPhasesWithoutFlashing(
      ui,
      controls,
      wasAnimating || isLateHurry ? undefined : readPress(state, ui.offered, input),
    );
    if (ui.noHintTicks > 0 && !waitsForRoll(ui)) ui.noHintTicks--;
    if (controls.input.pressed.includes('hint') && !controls.watching && !state.over) giveHint(ui, controls);
  },

  isWaiting: (ui) => isSettingUp(ui) || waitsForRoll(ui) || (ui.phase === 'waitForChoice' && !ui.automatic),

  finished: (ui) => ui.phase === 'gameFinished' && ui.age >= CELEBRATION_TICKS,
};
