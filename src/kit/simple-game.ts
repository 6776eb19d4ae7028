import { NO_LOOPS } from '../audio/tone.ts';
import { ticksFor } from '../common/arithmetic.ts';
import { slugOf } from '../common/wording.ts';
import type { Game, View } from '../engine/game.ts';
import type { KeyNames } from '../engine/key-names.ts';
import type { Options } from '../engine/options.ts';
import { scoreText } from '../engine/scoring.ts';
import { PALETTE } from '../graphics/color.ts';
import { DEVICES, type Device, MATRIX } from '../graphics/devices.ts';
import type { Screen } from '../graphics/screen.ts';
import { TextScreen } from '../graphics/text-screen.ts';
import type { Definition, Scored, SimpleGame } from './definition.ts';
import { KeyUse } from './key-use.ts';
import { botsActions, fidgetingBot, holdingBot } from './simple-bots.ts';
import { type SimpleUi, simpleController } from './simple-controller.ts';
import { latestInput, type SimpleEvent, type SimpleState, simpleRules, wholeScore } from './simple-rules.ts';
import { simpleSeats } from './simple-seats.ts';

const MAX_ID_LENGTH = 64;
const MAX_NOTES = 4;

function simpleView(game: SimpleGame, device: Device): View<SimpleState, Options, SimpleUi> {
  const reader = new TextScreen(device.width, device.height);
  const scoresOf = ({ score = 0, scores }: Scored): string =>
    `${scores ? 'Scores' : 'Score'} ${(scores ?? [score]).map((each) => scoreText(game, wholeScore(each))).join(' : ')}`;
  const paint = (
    screen: Screen,
    state: Readonly<SimpleState>,
    options: Options,
    best: number,
    calm: boolean,
  ): void => {
    screen.clear(device === MATRIX ? PALETTE.black : PALETTE.ink);
    const { ticks, revision, progress } = state;
    game.draw(screen, state.own, {
      input: latestInput(game, state),
      ticks,
      revision,
      options,
      progress,
      best,
      calm,
    });
    screen.setCamera();
    screen.setClip();
  };
  return {
    draw(screen, { state, options, ui, best, calm }) {
      paint(screen, state, options, best, calm);
      const focused = game.buttons?.(state.own, state.progress)[ui.focus];
      if (!focused) return;
      const { x, y, width, height } = focused;
      for (const out of [1, 2])
        screen.drawRectangle(x - out, y - out, width + 2 * out, height + 2 * out, PALETTE.white);
    },
    describe(state) {
      if (game.describe) return game.describe(state.own);
      paint(reader, state, state.options, 0, true);
      return reader.texts.join(', ');
    },
    status: ({ state }) => game.describe?.(state.own) ?? `${scoresOf(state.own)}.`,
    loops: ({ state }) => (state.outcome === 'playing' ? state.loops : NO_LOOPS),
    notes: ({ own }) =>
      [
        ...(own.scores ? [scoresOf(own)] : []),
        ...Object.entries(game.statistics?.(own) ?? {}).map((figure) => figure.join(': ')),
      ].slice(0, MAX_NOTES),
    announcement: ({ ui }) => (ui.speechTicks > 0 ? ui.words : undefined),
    verdict: (state) => state.verdict,
  };
}

function paragraphs(text = ''): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function fromSimple(game: SimpleGame): Game<SimpleState, Options, SimpleEvent, SimpleUi> {
  const { title, options = {}, color = PALETTE.yellow, thumbs } = game;
  const device = DEVICES[game.device ?? 'touchscreen'];
  const keyUse = new KeyUse();
  const bots = Object.entries({ random: fidgetingBot(game), ...game.bots });
  const usualKeys = ({ green, red, arrows, a }: KeyNames): string => {
    if (device === MATRIX) return `${green} is green, ${red} is red`;
    return game.buttons ? `Choose with ${arrows}, press with ${a}` : '';
  };
  return {
    id: game.id ?? slugOf(title).slice(0, MAX_ID_LENGTH),
    title,
    color,
    credits: paragraphs(game.credits),
    options,
    modes: { original: { label: 'Normal', about: title }, ...game.modes },
    help: () => paragraphs(game.help ?? 'Find out by playing.'),
    keys: (_, keys) => game.keys ?? usualKeys(keys),
    device: () => device,
    thumbs: () => keyUse.thumbs(thumbs),
    hasThumbsForTwo: () => keyUse.hasSecondPlayer,
    scoring: game.scoring,
    firstProgress: game.progress,
    hasOwnMenus: game.ownMenus,
    ...(game.players && game.players > 1 && { seats: simpleSeats(game), hasKeysPerSeat: true }),
    actionsFor: (state, answers) => botsActions(game, state, answers),
    rules: simpleRules(game, keyUse),
    controller: simpleController(game),
    view: simpleView(game, device),
    bots: Object.fromEntries(bots.map(([name, bot]) => [name, holdingBot(game, bot)])),
    adoptBot: (bot) => holdingBot(game, bot),
    tenMinutes: () => ticksFor(600_000),
  };
}

export function isSimple(definition: Definition): definition is SimpleGame {
  return definition.rules === undefined;
}

/** The game that the console runs, from either form of definition. */
export function completeGame(definition: Definition): Game {
  return isSimple(definition) ? fromSimple(definition) : definition;
}
