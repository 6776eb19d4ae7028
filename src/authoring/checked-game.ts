import type { Game } from '../engine/game.ts';
import { composed } from '../graphics/font.ts';
import { hasGlyph } from '../graphics/glyphs.ts';
import type { TouchButton } from '../kit/buttons.ts';
import type { Definition, SimpleGame } from '../kit/definition.ts';
import { completeGame, isSimple } from '../kit/simple-game.ts';
import type { SimpleState } from '../kit/simple-rules.ts';
import { checkedScreen } from './checked-screen.ts';
import { checkedTick } from './checked-tick.ts';
import { checkDefinition } from './definition-check.ts';
import { Mistake } from './mistake.ts';
import { type Names, StateChecks } from './state-checks.ts';
import { pathText } from './state-flaws.ts';

/** An author's game in two versions: as written, and with checks. */
export interface AuthoredGame extends Pick<Names, 'own'> {
  game: Game;
  /** The same game with checks. It is slower, and throws a `Mistake` when the author's code makes one. */
  checked: Game;
  buttons(state: unknown): readonly TouchButton[];
}

const SIMPLE_NAMES: Names = {
  own: (state) => (state as SimpleState).own,
  pathName: ([root, ...path]) => pathText(root === 'progress' ? root : 'state', path),
  applier: 'update',
};

const FULL_NAMES: Names = {
  own: (state) => state,
  pathName: (path) => pathText('state', path),
  applier: 'apply',
};

const MAX_LISTED_CHARACTERS = 20;

function characterName(character: string): string {
  return `${JSON.stringify(character)} (U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')})`;
}

/** Makes a function that warns whenever a text has a new character that the font lacks. The game goes on. */
function textChecker(warn: (warning: string) => void): (text: string) => void {
  const seen = new Set<string>();
  const missing: string[] = [];
  return (text) => {
    const before = missing.length;
    for (const character of /[^ -~]/.test(text) ? composed(text) : '') {
      if (!seen.has(character) && !hasGlyph(character)) missing.push(character);
      seen.add(character);
    }
    if (missing.length === before) return;
    const names = missing.slice(-MAX_LISTED_CHARACTERS).map(characterName).join(', ');
    warn(`The font has no ${names}. Each is drawn as an empty box, so use another character, or a sprite.`);
  };
}

function withChecks(game: SimpleGame, checkText: (text: string) => void): SimpleGame {
  return {
    ...game,
    start(random, options, context) {
      const state = game.start(random, options, context);
      const { score, scores } = Object(state);
      if (typeof state === 'object' && state !== null && typeof score !== 'number' && !Array.isArray(scores))
        throw new Mistake('The state needs a score. Add "score: 0" to what start() returns.', 'start');
      return state;
    },
    update: (state, tick) => game.update(state, checkedTick(tick, game.players ?? 1, checkText)),
  };
}

/** The words that the console's own menus draw. */
function menuWords(definition: Definition): string {
  const { title, help, credits, options, modes } = definition;
  return JSON.stringify([title, help, credits, options, modes]);
}

/** The game in a file's default export. Throws a `Mistake` if there is none. `warn` is told of lesser faults. */
export function authoredGame(exported: unknown, warn: (warning: string) => void): AuthoredGame {
  const definition = checkDefinition(exported);
  const simple = isSimple(definition);
  const checkText = textChecker(warn);
  checkText(menuWords(definition));
  const base = completeGame(simple ? withChecks(definition, checkText) : definition);
  const names = simple ? SIMPLE_NAMES : FULL_NAMES;
  const checks = new StateChecks(base.rules, names);
  const [draw, describe, status] = [
    checks.reader('draw'),
    checks.reader('describe'),
    checks.reader(simple ? 'describe' : 'status'),
  ];
  const { view } = base;
  const checked: Game = {
    ...base,
    rules: checks.checkedRules(),
    view: {
      ...view,
      draw: (screen, scene) =>
        draw(scene.state, (state) => view.draw(checkedScreen(screen, checkText), { ...scene, state })),
      describe: (given, device) => describe(given, (state) => view.describe(state, device)),
      status: (scene) => status(scene.state, (state) => view.status({ ...scene, state })),
    },
  };
  const buttons = (state: unknown): readonly TouchButton[] =>
    (simple && definition.buttons?.((state as SimpleState).own, (state as SimpleState).progress)) || [];
  return { game: completeGame(definition), checked, own: names.own, buttons };
}
