const CHANNEL = 'tickcade';
const sender = new BroadcastChannel(CHANNEL);

/** Tells every open game, in this tab and others, that stored results have changed. */
export function announceChange(): void {
  sender.postMessage('results');
}

export function onChange(listener: () => void, signal: AbortSignal): void {
  const receiver = new BroadcastChannel(CHANNEL);
  receiver.addEventListener('message', listener);
  signal.addEventListener('abort', () => receiver.close());
}
