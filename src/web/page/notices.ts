import { button, el } from './dom.ts';

type Topic = 'storage' | 'file' | 'update';

const notices = el('div', { class: 'notices', role: 'alert' });
document.body.append(notices);

/** Shows a message over any page until its button is pressed. A later one of the same topic takes its place. */
export function notify(topic: Topic, message: string, label = 'OK', action?: () => void): void {
  dismiss(topic);
  const onClick = (): void => {
    dismiss(topic);
    action?.();
  };
  notices.append(
    el('div', { class: 'notice', 'data-topic': topic }, el('p', {}, message), button({}, onClick, label)),
  );
}

export function dismiss(topic: Topic): void {
  notices.querySelector(`[data-topic=${topic}]`)?.remove();
}
