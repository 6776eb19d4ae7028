// Runs inside the sandbox, beside an author's or a stranger's code. The page trusts nothing that it says.

import { authoredGame } from '../../../authoring/checked-game.ts';
import { DebugConsole } from '../../../authoring/debug-console.ts';
import { CHANCE, forbidding } from '../../../authoring/forbidden.ts';
import { inspect, inspectBriefly } from '../../../authoring/inspect.ts';
import { failureOf } from '../../../authoring/mistake.ts';
import { runProgram } from '../../../authoring/program.ts';
import { tryOut } from '../../../authoring/trial.ts';
import type { HostRequest } from '../../../console/host-interface.ts';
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

/** The same data, with no text longer than the page takes. */
function trimmed<Data>(data: Data): Data {
  return JSON.parse(
    JSON.stringify(data, (_, value) => (typeof value === 'string' ? value.slice(0, LIMITS.words) : value)),
  );
}

/** The requests that the page serves for a sandbox. */
function allowedRequests(requests: HostRequest[]): NonNullable<Reply['frame']>['requests'] {
  return requests
    .filter(
      (request) =>
        request.type === 'playTones' || request.type === 'stopSound' || request.type === 'download',
    )
    .map((request) =>
      request.type === 'playTones'
        ? trimmed({ ...request, tones: request.tones.slice(0, LIMITS.tones) })
        : request,
    )
    .slice(-LIMITS.requests);
}

function runSteps(running: DebugConsole, { steps, blend, preferences }: Question, reply: Reply): void {
  const shell = Object.assign(running.shell, { preferences });
  for (const step of steps) {
    const start = now();
    if (step.type === 'seek') running.seek(step.tick);
    else if (step.type === 'restart') shell.start();
    else if (step.type !== 'tick') shell.runCommand(step);
    else running.tick(step.input);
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
    Object.assign(reply, { moment: recording?.takeChange(), note });
    debugConsole.note = undefined;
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
