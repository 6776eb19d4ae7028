import { Mistake } from './mistake.ts';

export type Ban = readonly [owner: object, name: string, explanation: string];

const CLOCK =
  'gives another time on every run, so replays and saved games would go wrong. Count ticks instead: there are 60 a second.';
const WAITING =
  'cannot wait here, because a game moves only tick by tick. Keep a timer() in the state, and call tickTimer() on it.';

/** What would make two runs from one seed differ. */
export const CHANCE: readonly Ban[] = [
  [
    Math,
    'random',
    'Math.random() gives other numbers on every run, so replays and saved games would go wrong. Use the `random` that you are given: random.between(1, 6), random.fraction() or random.pick(list).',
  ],
  [Date, 'now', `Date.now() ${CLOCK}`],
  [globalThis, 'Date', `Date ${CLOCK}`],
  [performance, 'now', `performance.now() ${CLOCK}`],
];

/** Everything in `CHANCE`, and what would make two browsers differ. */
export const NOT_IN_RULES: readonly Ban[] = [
  ...CHANCE,
  ...['setTimeout', 'setInterval'].map((name): Ban => [globalThis, name, `${name}() ${WAITING}`]),
  ...Object.entries({
    sin: 'sin',
    cos: 'cos',
    tan: 'sin and cos',
    atan: 'atan2',
    asin: 'atan2',
    acos: 'atan2',
    atan2: 'atan2',
    hypot: 'distance',
  }).map(
    ([name, ours]): Ban => [
      Math,
      name,
      `Math.${name}() differs a little between browsers, so replays would go wrong. Import ${ours} from 'tickcade' instead.`,
    ],
  ),
];

/** The functions that throw in place of the banned ones. They are cached, because they are needed on every tick. */
const refusers = new Map<Ban, unknown>();

function refuser([owner, name, explanation]: Ban): unknown {
  const refuse = (): never => {
    throw new Mistake(explanation);
  };
  // With a proxy, `Date`'s other members, such as `Date.now`, can still be read.
  return new Proxy(Reflect.get(owner, name), { apply: refuse, construct: refuse });
}

/** Runs `work` while each of these functions throws its explanation. */
export function forbidding<Result>(bans: readonly Ban[], work: () => Result): Result {
  const originals = bans.map(([owner, name]): unknown => Reflect.get(owner, name));
  for (const ban of bans) {
    if (!refusers.has(ban)) refusers.set(ban, refuser(ban));
    Reflect.set(ban[0], ban[1], refusers.get(ban));
  }
  try {
    return work();
  } finally {
    bans.forEach(([owner, name], index) => void Reflect.set(owner, name, originals[index]));
  }
}
