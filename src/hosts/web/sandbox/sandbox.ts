import * as v from 'valibot';
import { el } from '../ui/dom.ts';
import { SIGN_OF_LIFE, SIGN_OF_LIFE_MS } from './limits.ts';
import { type Question, type Reply, ReplySchema } from './messages.ts';
import runtime from './worker.ts?bundled';

/** One call of the game's code has taken this long, with no tick completed. */
const LATE_MS = 1500;
const STUCK_MS = 6000;

// The worker inherits the frame's policy and its lack of an origin. Only a classic worker from a blob runs there.
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src blob:">
<title>Sandbox</title>
<script>
addEventListener('message', ({ data, ports }) => {
  window.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })));
  window.worker.postMessage(null, ports);
}, { once: true });
</script>`;

export interface SandboxListener {
  reply(reply: Reply): void;
  /** The game has made no progress for a while. */
  late(): void;
  /** Nor for much longer. It may still answer, unless it is stopped. */
  stuck(): void;
  /** The game has sent a reply that is not valid, and has been stopped. */
  rogue(field: string): void;
}

/** One run of untrusted code: a worker in a frame that has no origin and no network. */
export class Sandbox {
  /** A question awaits its reply. */
  isBusy = false;
  private readonly frame = el('iframe', {
    sandbox: 'allow-scripts',
    srcdoc: FRAME,
    hidden: true,
    title: 'Sandbox',
  });
  private readonly port: MessagePort;
  private isReady = false;
  private listener: SandboxListener | undefined;
  private askedAt = 0;
  private signs = 0;
  private watchdog: number | undefined;

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = (event) => this.receive(event);
    port1.onmessageerror = () => this.refuse('message');
    this.frame.addEventListener('load', () => this.frame.contentWindow?.postMessage(runtime, '*', [port2]), {
      once: true,
    });
    document.body.append(this.frame);
  }

  ask(question: Question, listener: SandboxListener): void {
    this.listener = listener;
    this.isBusy = true;
    this.askedAt = performance.now();
    this.signs = 0;
    this.port.postMessage(question);
    this.watch();
  }

  /** Removing the frame ends its worker, even in mid-loop. */
  stop(): void {
    clearTimeout(this.watchdog);
    this.port.onmessage = this.port.onmessageerror = null;
    this.port.close();
    this.frame.remove();
  }

  /** The time that the worker takes to start does not count towards the game's time limit. */
  private watch(): void {
    const { listener } = this;
    clearTimeout(this.watchdog);
    if (!this.isReady || !listener) return;
    this.watchdog = setTimeout(() => {
      this.watchdog = setTimeout(listener.stuck, STUCK_MS - LATE_MS);
      listener.late();
    }, LATE_MS);
  }

  private receive(event: MessageEvent): void {
    if (!this.isReady) {
      this.isReady = true;
      this.watch();
      return;
    }
    // More signs than our own code would send are a flood, and are refused below.
    const isExpected = this.isBusy && this.signs++ < (performance.now() - this.askedAt) / SIGN_OF_LIFE_MS + 1;
    if (event.data === SIGN_OF_LIFE && isExpected) {
      this.watch();
      return;
    }
    const result = this.isBusy ? v.safeParse(ReplySchema, event.data, { abortEarly: true }) : undefined;
    if (!result?.success) {
      this.refuse((result && v.getDotPath(result.issues[0])) ?? 'message');
      return;
    }
    clearTimeout(this.watchdog);
    this.isBusy = false;
    this.listener?.reply(result.output);
  }

  private refuse(field: string): void {
    this.stop();
    this.listener?.rogue(field);
  }
}
