// Runs inside the sandbox, beside an author's or a stranger's code. The page trusts nothing that it says.

import { MAX_LOOPS, playable } from '../../../audio/sound-schema.ts';
import type { Loops, Sound } from '../../../audio/tone.ts';
import { DECODER_MODULES } from '../../../authoring/assets/asset-file.ts';
import { authoredGame } from '../../../authoring/checked-game.ts';
import { DebugConsole } from '../../../authoring/debug-console.ts';
import { CHANCE, forbidding } from '../../../authoring/forbidden.ts';
import { inspect, inspectBriefly } from '../../../authoring/inspect.ts';
import { failureOf } from '../../../authoring/mistake.ts';
import { runProgram } from '../../../authoring/program.ts';
import { tryOut } from '../../../authoring/trial.ts';
import type { HostRequest } from '../../../console/host-interface.ts';
import type { Game } from '../../../engine/game.ts';
import { MODULES } from '../../../games/modules.ts';
import { Screen } from '../../../graphics/screen.ts';
import { LIMITS, SIGN_OF_LIFE, SIGN_OF_LIFE_MS } from './limits.ts';
import type { Question, Reply } from './messages.ts';
import { codeWithLines, prepareLines, stackWithLines } from './webkit-lines.ts';

type Frame = NonNullable<Reply['frame']>;

/** The author waits for the trial after every edit. */
const TRIAL_MS = 400;

const now = performance.now.bind(performance);
let logs: string[] = [];
let skippedLogs = 0;
let debugConsole: DebugConsole | undefined;
let port: MessagePort | undefined;
let lastSignAt = 0;
let warning: string | undefined;
let sentLoops: Loops | undefined;
let sentProgress: unknown;

function log(...values: unknown[]): void {
  const line = values.map((value) => (typeof value === 'string' ? value : inspectBriefly(value))).join(' ');
  if (logs.push(line.slice(0, LIMITS.words)) <= LIMITS.logs) return;
  logs.shift();
  skippedLogs++;
}

/** Keeps what the work logs only if it fails, when that may show why. */
function quietly(work: () => void): void {
  const [before, skipped] = [[...logs], skippedLogs];
  work();
  [logs, skippedLogs] = [before, skipped];
}

/** Tells the page that the game is only slow, and not in an endless loop. */
function showLife(): void {
  if (now() - lastSignAt < SIGN_OF_LIFE_MS) return;
  lastSignAt = now();
  port?.postMessage(SIGN_OF_LIFE);
}

/** The same game, which shows life whenever it gets through its start or a tick. */
function showingLife(game: Game): Game {
  const { rules } = game;
  const start: typeof rules.start = (...given) => {
    showLife();
    return rules.start(...given);
  };
  const apply: typeof rules.apply = (...given) => {
    showLife();
    rules.apply(...given);
  };
  return { ...game, rules: { ...rules, start, apply } };
}

function load({
  code,
  url,
  entropy,
  hasTools,
  progress,
  start,
}: NonNullable<Question['load']>): DebugConsole {
  const modules = { ...MODULES, ...DECODER_MODULES };
  const exported = forbidding(hasTools ? CHANCE : [], () => runProgram(codeWithLines(code), url, modules));
  const given = authoredGame(exported, (words) => {
    warning = words;
  });
  const authored = { ...given, game: showingLife(given.game), checked: showingLife(given.checked) };
  if (hasTools) quietly(() => tryOut(authored, TRIAL_MS));
  const loaded = new DebugConsole(authored, { entropy, hasTools, progress, quietly });
  if (start === 'game') loaded.shell.start();
  else if (start !== 'menu') loaded.returnTo(start);
  return loaded;
}

/** The same data, with no text longer than the page takes. */
function trimmed<Data>(data: Data): Data {
  return JSON.parse(
    JSON.stringify(data, (_, value) => (typeof value === 'string' ? value.slice(0, LIMITS.words) : value)),
  );
}

function loopsToSend(loops: Loops): Record<string, Sound[]> | undefined {
  if (loops === sentLoops) return undefined;
  sentLoops = loops;
  const channels = Object.entries(loops).slice(0, MAX_LOOPS);
  return Object.fromEntries(channels.map(([channel, sounds]) => [channel.slice(0, 64), playable(sounds)]));
}

/** The requests that the page serves for a sandbox. */
function allowedRequests(requests: HostRequest[]): Frame['requests'] {
  return requests.slice(-LIMITS.requests).flatMap((request): Frame['requests'] => {
    if (request.type === 'playTones') return [{ ...request, tones: playable(request.tones) }];
    if (request.type === 'keepLooping') return [{ ...request, loops: loopsToSend(request.loops) }];
    return request.type === 'stopSound' || request.type === 'download' ? [request] : [];
  });
}

function runSteps(running: DebugConsole, { steps, blend, preferences }: Question, reply: Reply): void {
  const shell = Object.assign(running.shell, { preferences });
  for (const step of steps) {
    const start = now();
    if (step.type === 'seek') running.seek(step.tick);
    else if (step.type === 'restart') shell.start();
    else if (step.type !== 'tick') shell.runCommand(step);
    else running.tick(step.input);
    showLife();
    if (step.type === 'tick') reply.tickMs.push(now() - start);
  }
  const screen = new Screen(shell.device.width, shell.device.height);
  const start = now();
  shell.draw(screen, blend);
  reply.drawMs = now() - start;
  reply.frame = {
    ...trimmed({ report: shell.report(), position: String(shell.position()) }),
    requests: allowedRequests(running.takeRequests()),
    pixels: screen.pixels,
  };
}

function answer(question: Question): Reply {
  const reply: Reply = { logs: [], tickMs: [], drawMs: 0 };
  try {
    if (question.load) debugConsole = load(question.load);
    if (debugConsole) runSteps(debugConsole, question, reply);
  } catch (error) {
    const failure = failureOf(error);
    reply.failure = { ...trimmed(failure), stack: stackWithLines(failure.stack).slice(-LIMITS.state) };
  }
  if (debugConsole) {
    const { recording, state, note } = debugConsole;
    Object.assign(reply, { moment: recording?.takeChange(), note: note ?? warning });
    debugConsole.note = warning = undefined;
    const { record } = debugConsole.shell.store.progress;
    if (record && record.progress !== sentProgress)
      reply.progress = { first: record.first, now: record.progress };
    sentProgress = record?.progress;
    if (question.wantsState || reply.failure)
      reply.state = state === undefined ? '' : inspect(state).slice(0, LIMITS.state);
  }
  reply.logs = [...(skippedLogs > 0 ? [`(${skippedLogs} more lines)`] : []), ...logs.splice(0)];
  skippedLogs = 0;
  return reply;
}

Object.assign(console, { log, info: log, warn: log, error: log, debug: log, table: log });
addEventListener('error', ({ message }) => log(message));
addEventListener('unhandledrejection', ({ reason }) => log(reason));
addEventListener(
  'message',
  ({ ports }) => {
    [port] = ports;
    if (!port) return;
    port.onmessage = async ({ data }) => {
      lastSignAt = now();
      if (data.load) await prepareLines(data.load);
      const reply = answer(data);
      port?.postMessage(reply, reply.frame ? [reply.frame.pixels.buffer] : []);
    };
    port.postMessage('ready');
  },
  { once: true },
);
