/** The original controller's 18 states, and the signals that lead from each to the next. */
export const TRANSITIONS = {
  displaySetupPeople: { done: 'setupPeople' },
  setupPeople: { green: 'modifyPeople', red: 'displaySetupComputers' },
  modifyPeople: { done: 'setupPeople' },
  displaySetupComputers: { done: 'setupComputers', nothingToChoose: 'displaySetupLevel' },
  setupComputers: { green: 'modifyComputers', red: 'displaySetupLevel' },
  modifyComputers: { done: 'setupComputers' },
  displaySetupLevel: { done: 'setupLevel', nothingToChoose: 'initGame' },
  setupLevel: { green: 'modifyLevel', red: 'initGame' },
  modifyLevel: { done: 'setupLevel' },
  initGame: { done: 'waitForRoll' },
  waitForRoll: { green: 'rollDie' },
  rollDie: { tryAgain: 'waitForRoll', outOfTries: 'nextPlayer', done: 'validateToken' },
  validateToken: { found: 'displayToken', none: 'nextPlayer', unusableSix: 'waitForRoll' },
  displayToken: { done: 'waitForChoice' },
  waitForChoice: { green: 'validateToken', red: 'moveToken' },
  moveToken: { six: 'waitForRoll', done: 'nextPlayer', won: 'gameFinished' },
  nextPlayer: { done: 'waitForRoll' },
  // Either button makes the console start a new game, which begins at `displaySetupPeople`.
  gameFinished: {},
} as const;

export type Phase = keyof typeof TRANSITIONS;

export type Signal<From extends Phase> = keyof (typeof TRANSITIONS)[From];

// Typed per state, so that the compiler checks every signal and every target.
const TABLE: { [From in Phase]: Record<Signal<From>, Phase> } = TRANSITIONS;

export function nextPhase<From extends Phase>(from: From, signal: Signal<From>): Phase {
  return TABLE[from][signal];
}
