import { button, el } from './dom.ts';

const notices = el('div', { class: 'notices', role: 'alert' });
document.body.append(notices);

/** Shows a message over any page until it is dismissed. A later one of the same topic takes its place. */
export function notify(topic: 'storage' | 'file', message: string): void {
  dismiss(topic);
  const close = button({}, () => dismiss(topic), 'OK');
  notices.append(el('div', { class: 'notice', 'data-topic': topic }, el('p', {}, message), close));
}

export function dismiss(topic: 'storage' | 'file'): void {
  notices.querySelector(`[data-topic=${topic}]`)?.remove();
}
