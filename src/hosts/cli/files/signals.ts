import { setImmediate } from 'node:timers/promises';

/** Ctrl+C, `kill`, and the closing of the terminal. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Calls the listener instead of ending the process. Returns a function that undoes this. */
export function catchStopSignals(listener: (signal: NodeJS.Signals) => void): () => void {
  for (const signal of STOP_SIGNALS) process.on(signal, listener);
  return () => {
    for (const signal of STOP_SIGNALS) process.off(signal, listener);
  };
}

/**
 * Runs work and then `cleanUp`, even if Ctrl+C ends the process first. Meanwhile Ctrl+C takes effect only
 * while the work is waiting for something, so long work must wait often.
 */
export async function withSafeStop<Result>(
  work: () => Result | Promise<Result>,
  cleanUp?: () => void,
): Promise<Result> {
  const release = catchStopSignals((signal) => {
    cleanUp?.();
    release();
    process.kill(process.pid, signal);
  });
  try {
    return await work();
  } finally {
    cleanUp?.();
    // Node looks for signals once in each turn of its event loop. A whole turn lies between these two waits.
    await setImmediate();
    await setImmediate();
    release();
  }
}
