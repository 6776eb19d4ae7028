import { at } from 'tickcade';
import { PACES } from './pace.ts';
import type { Press } from './presses.ts';
import { choices, type LudoEvent, type LudoState, ROLL, triesLeft } from './rules.ts';
import { cycleComputers, cycleLevel, cyclePeople, fitComputers, type Lineup, optionsFor } from './setup.ts';
import { SOUNDS } from './sounds.ts';
import { inLane, pathOf, SEATS } from './track.ts';
import type { Phase, Signal } from './transitions.ts';
import { isSkipping, LOG_LENGTH, type LogEntry, type LudoControls, type LudoUi } from './ui.ts';

const NEWS_LENGTH = 24;

interface Behavior<Current extends Phase> {
  /** Runs on arrival, and returns the ticks of animation to wait for. */
  enter?(ui: LudoUi, controls: LudoControls): number;
  /** Runs after that, each tick, until it gives a signal. */
  leave(ui: LudoUi, controls: LudoControls, press: Press | undefined): Signal<Current> | undefined;
}

/** Shows the game just as the rules have it. */
export function catchUp(ui: LudoUi, controls: LudoControls): void {
  const { state } = controls;
  ui.tokens = state.tokens.map((own) => [...own]);
  ui.seat = state.over ? at(state.places, 0) : state.player;
  ui.automatic = !controls.isLocal(ui.seat);
  ui.triesLeft = triesLeft(state);
  ui.opening = state.opening !== null;
  ui.offered = -1;
  ui.move = ui.hint = null;
}

function record(ui: LudoUi, events: readonly LudoEvent[]): void {
  for (const event of events) {
    if (event.type === 'rolled') ui.die = event.die;
    else ui.move = event.move;
  }
}

function rollOffResult({ opening, player }: Readonly<LudoState>): LogEntry['rollOff'] {
  if (!opening) return player;
  return opening.every((roll) => !roll) ? 'tied' : null;
}

function log(ui: LudoUi, { state }: LudoControls): void {
  const { seat, die, move, opening } = ui;
  const rollOff = opening ? rollOffResult(state) : null;
  const place = state.places.includes(seat) ? state.places.indexOf(seat) : null;
  const entry: LogEntry = { seat, die, move, opening, rollOff, place };
  ui.log = [entry, ...ui.log].slice(0, LOG_LENGTH);
  ui.news = [...ui.news, entry].slice(-NEWS_LENGTH);
}

/** The board has no setup screens, so a switch to it accepts the lineup as it stands. */
function setupButton(
  _: LudoUi,
  controls: LudoControls,
  press: Press | undefined,
): 'green' | 'red' | undefined {
  if (controls.options.view === 'board') return 'red';
  if (!press || press.button === 'point') return undefined;
  controls.sound(press.button === 'green' ? SOUNDS.change : SOUNDS.confirm);
  return press.button;
}

function modify(cycle: (lineup: Lineup) => void): { leave(ui: LudoUi): 'done' } {
  return {
    leave(ui) {
      cycle(ui.lineup);
      return 'done';
    },
  };
}

export const BEHAVIORS: { [Current in Phase]: Behavior<Current> } = {
  displaySetupPeople: { leave: () => 'done' },
  setupPeople: { leave: setupButton },
  modifyPeople: modify(cyclePeople),
  displaySetupComputers: {
    leave({ lineup }) {
      fitComputers(lineup);
      return lineup.people === SEATS.length ? 'nothingToChoose' : 'done';
    },
  },
  setupComputers: { leave: setupButton },
  modifyComputers: modify(cycleComputers),
  displaySetupLevel: { leave: ({ lineup }) => (lineup.computers === 0 ? 'nothingToChoose' : 'done') },
  setupLevel: { leave: setupButton },
  modifyLevel: modify(cycleLevel),
  initGame: {
    leave(ui, controls) {
      controls.setUp(optionsFor(ui.lineup));
      ui.sinceTurn = 0;
      return 'done';
    },
  },

  waitForRoll: {
    enter(ui, controls) {
      catchUp(ui, controls);
      return 0;
    },
    leave(_, controls, press) {
      if (press?.button === 'green') controls.submit(ROLL);
      return controls.handed() === ROLL ? 'green' : undefined;
    },
  },

  rollDie: {
    enter(ui, controls) {
      const { state } = controls;
      const { die, computerPause, personPause } = PACES[ui.pace];
      record(ui, controls.act(ROLL));
      if (!ui.automatic) {
        ui.news = [];
        ui.noHintTicks = 0;
      }
      const mustChoose = state.die > 0;
      if (ui.triesLeft !== null && ui.die !== 6) ui.triesLeft--;
      if (!isSkipping(ui)) controls.sound(SOUNDS.roll);
      if (!ui.automatic && ui.die === 6) controls.sound(SOUNDS.six);
      else if (!ui.automatic && !mustChoose && !ui.move && !ui.opening) controls.sound(SOUNDS.noMove);
      if (ui.automatic && !ui.opening) return die + computerPause;
      return die + (mustChoose ? 0 : personPause);
    },
    leave(ui, controls) {
      if (!ui.opening && (ui.triesLeft === null || ui.die === 6)) return 'done';
      log(ui, controls);
      return ui.triesLeft ? 'tryAgain' : 'outOfTries';
    },
  },

  validateToken: {
    leave(ui, controls) {
      if (ui.automatic && controls.state.die > 0 && controls.handed() === undefined) return undefined;
      const movable = choices(controls.state).map(({ token }) => token);
      if (!ui.move && movable.length === 0) {
        log(ui, controls);
        return ui.die === 6 ? 'unusableSix' : 'none';
      }
      const next = ui.offered < 0 && ui.hint ? ui.hint.token : movable.find((token) => token > ui.offered);
      ui.offered = ui.move?.token ?? controls.handed() ?? next ?? at(movable, 0);
      return 'found';
    },
  },

  displayToken: { leave: () => 'done' },

  waitForChoice: {
    leave(ui, controls, press) {
      if (ui.move) return 'red';
      if (press && controls.handed() === undefined) {
        const token = 'token' in press ? press.token : ui.offered;
        if (press.button === 'green' || token !== ui.offered) controls.sound(SOUNDS.change);
        ui.offered = token;
        if (press.button === 'green') return 'green';
        if (press.button === 'red') controls.submit(token);
      }
      const handed = controls.handed();
      ui.offered = handed ?? ui.offered;
      return handed === undefined ? undefined : 'red';
    },
  },

  moveToken: {
    enter(ui, controls) {
      if (!ui.move) record(ui, controls.act(ui.offered));
      ui.hint = null;
      const { square, capture } = PACES[ui.pace];
      const { move } = ui;
      return move
        ? (pathOf(ui.seat, move.from, move.to).length - 1) * square + (move.captures ? capture : 0)
        : 0;
    },
    leave(ui, controls) {
      const { state } = controls;
      if (ui.move && inLane(ui.move.to) && !inLane(ui.move.from) && !isSkipping(ui))
        controls.sound(SOUNDS.home);
      log(ui, controls);
      if (state.places.includes(ui.seat)) controls.sound(SOUNDS.win);
      if (state.over) return 'won';
      return ui.die === 6 && state.player === ui.seat ? 'six' : 'done';
    },
  },

  nextPlayer: {
    enter(ui, controls) {
      catchUp(ui, controls);
      ui.die = ui.sinceTurn = 0;
      return PACES[ui.pace].nextPlayer;
    },
    leave: () => 'done',
  },

  gameFinished: {
    enter(ui, controls) {
      catchUp(ui, controls);
      return 0;
    },
    leave: () => undefined,
  },
};
