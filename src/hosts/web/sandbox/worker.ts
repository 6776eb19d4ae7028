// Runs inside the sandbox, beside an author's or a stranger's code. The page trusts nothing that it says.

import type { Tone } from '../../../audio/tone.ts';
import { authoredGame } from '../../../authoring/checked-game.ts';
import { DebugConsole } from '../../../authoring/debug-console.ts';
import { CHANCE, forbidding } from '../../../authoring/forbidden.ts';
import { inspect, inspectBriefly } from '../../../authoring/inspect.ts';
import { failureOf } from '../../../authoring/mistake.ts';
import { runProgram } from '../../../authoring/program.ts';
import { tryOut } from '../../../authoring/trial.ts';
import { positionOf, reportOf, runCommand } from '../../../console/report.ts';
import { MODULES } from '../../../games/modules.ts';
import { Screen } from '../../../graphics/screen.ts';
import { LIMITS } from './limits.ts';
import type { Question, Reply } from './messages.ts';
import { codeWithLines, prepareLines, stackWithLines } from './webkit-lines.ts';

const now = performance.now.bind(performance);
let logs: string[] = [];
let skippedLogs = 0;
let debugConsole: DebugConsole | undefined;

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

function load({ code, url, entropy, hasTools, start }: NonNullable<Question['load']>): DebugConsole {
  const authored = authoredGame(
    forbidding(hasTools ? CHANCE : [], () => runProgram(codeWithLines(code), url, MODULES)),
  );
  if (hasTools) quietly(() => tryOut(authored));
  const loaded = new DebugConsole(authored, { entropy, hasTools, quietly });
  if (start === 'game') loaded.shell.start();
  else if (start !== 'menu') loaded.returnTo(start);
  return loaded;
}

/** Plain data, without a menu's functions, and with no text longer than the page takes. */
function trimmed<Data>(data: Data): Data {
  return JSON.parse(
    JSON.stringify(data, (_, value) => (typeof value === 'string' ? value.slice(0, LIMITS.words) : value)),
  );
}

function runSteps(bench: DebugConsole, { steps, blend, speed, calm, keys }: Question, reply: Reply): void {
  const shell = Object.assign(bench.shell, { speed, calm, keys });
  const tones: Tone[] = [];
  for (const step of steps) {
    const start = now();
    const earlierTones = tones.length;
    if (step.type === 'seek') bench.seek(step.tick);
    else if (step.type === 'restart') shell.start();
    else if (step.type !== 'tick') runCommand(shell, step);
    else tones.push(...bench.tick(step.input));
    if (step.type === 'tick') reply.tickMs.push(now() - start);
    bench.serveRequests();
    if (bench.stopsSound) tones.splice(0, earlierTones);
    reply.stopsSound ||= bench.stopsSound;
    bench.stopsSound = false;
  }
  const screen = new Screen(shell.device.width, shell.device.height);
  const start = now();
  shell.draw(screen, blend);
  reply.drawMs = now() - start;
  const position = String(positionOf(shell));
  reply.frame = {
    ...trimmed({ report: reportOf(shell), position, tones: tones.slice(0, LIMITS.tones) }),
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
    const { tape, state, note, download } = debugConsole;
    Object.assign(reply, { moment: tape?.takeChange(), note, download });
    debugConsole.note = debugConsole.download = undefined;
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
  ({ ports: [port] }) => {
    if (!port) return;
    port.onmessage = async ({ data }) => {
      if (data.load) await prepareLines(data.load);
      const reply = answer(data);
      port.postMessage(reply, reply.frame ? [reply.frame.pixels.buffer] : []);
    };
    port.postMessage('ready');
  },
  { once: true },
);
