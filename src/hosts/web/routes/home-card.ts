import { type Listing, loadGame } from '../../../games/catalog.ts';
import type { App } from '../app.ts';
import { cssColor, el, setText } from '../ui/dom.ts';
import { icon, pixelText } from '../ui/pixels.ts';
import type { StartChoice } from './address.ts';
import type { CardFacts } from './card-facts.ts';

/** A picture starts a little way into its game, where there is more to see. */
const HEAD_START_TICKS = 420;

async function playIn(
  app: App,
  card: HTMLElement,
  picture: HTMLElement,
  id: string,
  signal: AbortSignal,
): Promise<void> {
  const [game, { Demo }, { Display }, { runFrames }] = await Promise.all([
    loadGame(id),
    import('../../../engine/demo.ts'),
    import('../device/display.ts'),
    import('../device/frames.ts'),
  ]);
  if (signal.aborted) return;
  const demo = new Demo(game, game.showcase, Math.floor(Math.random() * 1e6));
  for (let tick = 0; tick < HEAD_START_TICKS; tick++) demo.tick();
  const display = new Display(app, demo.play.device);
  picture.append(display.element);
  card.style.setProperty('--accent', cssColor(game.color));
  let isVisible = true;
  const observer = new IntersectionObserver((entries) => {
    isVisible = entries.at(-1)?.isIntersecting ?? true;
  });
  observer.observe(card);
  signal.addEventListener('abort', () => observer.disconnect());
  runFrames(
    {
      tick: () => isVisible && !app.calm && demo.tick(),
      draw: (blend) => isVisible && display.show(demo.play, app.calm ? 1 : blend),
    },
    signal,
  );
}

/** One tap plays. The links under it lead to the original, and to the game's menu. */
export function homeCard(app: App, { id, title, blurb }: Listing, signal: AbortSignal): HTMLElement {
  const picture = el('div', { class: 'picture' });
  const action = el('span', {}, 'Play');
  const best = el('span', { class: 'best' });
  const link = (
    query: string,
    start: StartChoice | undefined,
    name: string | undefined,
    ...content: (Node | string)[]
  ): HTMLElement =>
    el('a', { href: `?game=${id}${query}`, 'data-start': start, 'aria-label': name }, ...content);
  const card = el(
    'li',
    { class: 'card' },
    link(
      '',
      'latest',
      undefined,
      picture,
      el('div', { class: 'heading' }, el('h2', {}, pixelText(title)), best),
      el('p', { class: 'blurb' }, blurb),
      el('p', { class: 'action' }, icon('play'), action),
    ),
    link('&mode=original', 'original', `Original ${title}`, 'Original'),
    link('', undefined, `${title} menu`, 'Menu'),
  );
  const show = (facts: CardFacts): void => {
    setText(action, facts.action);
    setText(best, facts.best);
  };
  // The pictures come first. The records bring the game's page with them, so that a tap need not wait for it.
  const bringToLife = async (): Promise<void> => {
    await playIn(app, card, picture, id, signal);
    const [game, { watchCardFacts }] = await Promise.all([
      loadGame(id),
      import('./card-facts.ts'),
      import('./game.ts'),
    ]);
    if (!signal.aborted) await watchCardFacts(app, game, show, signal);
  };
  // If that fails, the card still leads to its game, and that page says what is wrong.
  bringToLife().catch(() => {});
  return card;
}
