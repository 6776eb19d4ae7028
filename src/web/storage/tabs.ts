type Topic = 'results' | 'settings' | 'drafts';

const CHANNEL = 'tickcade';
const sender = new BroadcastChannel(CHANNEL);

/** Tells every listener, in this tab and others, that something stored has changed. */
export function announceChange(topic: Topic): void {
  sender.postMessage(topic);
}

export function onChange(topic: Topic, listener: () => void, signal?: AbortSignal): void {
  const receiver = new BroadcastChannel(CHANNEL);
  receiver.addEventListener('message', ({ data }) => data === topic && listener());
  signal?.addEventListener('abort', () => receiver.close());
}
