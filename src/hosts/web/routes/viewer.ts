import { TICKS_PER_SECOND } from '../../../common/arithmetic.ts';
import { verdictOf } from '../../../engine/results.ts';
import { clockTime, Timeline } from '../../../engine/timeline.ts';
import { loadGame } from '../../../games/catalog.ts';
import { withErrorPrefix } from '../../../storage/formats/reading.ts';
import { type OpenedReplay, openReplay } from '../../../storage/formats/replay-file.ts';
import { categoryName, scoreLine } from '../../../storage/scores.ts';
import type { App, Page } from '../app.ts';
import { Bezel } from '../device/bezel.ts';
import { runFrames } from '../device/frames.ts';
import { pageLayout } from '../device/page-layout.ts';
import { pageData } from '../page-history.ts';
import { speakerOf } from '../sound/speaker.ts';
import { isDialogOpen } from '../ui/dialog.ts';
import { button, cssColor, el, setAttribute, setText } from '../ui/dom.ts';
import { downloadReplay } from '../ui/download.ts';
import { icon, pixelText } from '../ui/pixels.ts';
import { shareLink } from '../ui/share.ts';
import { homeLink, relabel, stepBackButton, toolButton, toolbar } from '../ui/toolbar.ts';
import { LINK_PREFIX, launchAddress, type StartChoice } from './address.ts';
import { fromFragment } from './link.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const STEP_KEYS: Record<string, 1 | -1> = { ',': -1, '.': 1, Comma: -1, Period: 1 };
const SKIP_TICKS = 5 * TICKS_PER_SECOND;

function actionsFor({ game, replay, session }: OpenedReplay): HTMLElement {
  const field = el('input', {
    class: 'link',
    readonly: true,
    hidden: true,
    'aria-label': 'Link to this replay',
  });
  return el(
    'div',
    { class: 'actions' },
    replay.seed !== undefined &&
      el(
        'a',
        {
          class: 'plain',
          href: launchAddress(game, replay.seed, session.options),
          'data-start': 'linked' satisfies StartChoice,
        },
        'Play this seed',
      ),
    button(
      { class: 'plain' },
      () =>
        void shareLink(
          LINK_PREFIX,
          replay,
          field,
          'This replay is too long for a link. Download it and send the file.',
        ),
      'Share link',
    ),
    button({ class: 'plain' }, () => downloadReplay(replay), 'Download'),
    el('a', { class: 'plain', href: `?game=${game.id}` }, `${game.title} menu`),
    field,
  );
}

/** Plays a replay. It stores nothing, so watching changes nobody's scores. */
class Viewer implements Page {
  readonly title: string;
  readonly element: HTMLElement;
  private readonly timeline: Timeline;
  private readonly bezel: Bezel;
  private readonly bar: HTMLInputElement;
  private readonly time = el('span', { class: 'time' });
  private readonly status = el('p', { role: 'status' });
  private readonly playButton = toolButton('Pause', icon('pause'), () => this.setPlaying(!this.isPlaying));
  private readonly speed = el(
    'select',
    { 'aria-label': 'Speed' },
    ...SPEEDS.map((speed) => el('option', { value: String(speed), selected: speed === 1 }, `${speed}×`)),
  );
  readonly isBusy = true;
  private isPlaying = true;
  /** In slow motion, how much of the next tick has passed. */
  private partialTick = 0;

  constructor(
    private readonly app: App,
    opened: OpenedReplay,
    private readonly signal: AbortSignal,
  ) {
    const { game, replay, session } = opened;
    this.title = `${game.title} replay · Tickcade`;
    this.timeline = new Timeline(game, replay);
    this.bezel = new Bezel(app, this.timeline.play.device, signal);
    this.bar = el('input', {
      type: 'range',
      min: '0',
      max: String(this.timeline.length),
      'aria-label': 'Position',
    });
    this.bar.addEventListener('input', () => this.timeline.seek(this.bar.valueAsNumber));
    const transport = el(
      'div',
      { class: 'transport' },
      stepBackButton(() => this.step(-1)),
      this.playButton,
      toolButton('Step forward', icon('step'), () => this.step(1)),
      this.bar,
      this.time,
      this.speed,
    );
    const facts = `${verdictOf(session)} · ${scoreLine(session, replay.speed)} · ${categoryName(game, { ...replay, options: session.options })}${replay.seed === undefined ? '' : ` · Seed ${replay.seed}`}`;
    this.element = el(
      'main',
      {
        class: 'console viewer',
        style: `--accent: ${cssColor(game.color)}`,
      },
      toolbar(app, signal, [homeLink(), el('h1', {}, pixelText('Replay'))]),
      this.bezel.element,
      el(
        'div',
        { class: 'words-beside' },
        transport,
        el('p', { class: 'facts' }, facts),
        actionsFor(opened),
        this.status,
      ),
    );
  }

  start(): void {
    addEventListener('keydown', (event) => this.onKey(event), { signal: this.signal });
    this.signal.addEventListener('abort', () => speakerOf(this.app).stop());
    runFrames({ tick: () => this.tick(), draw: (blend) => this.draw(blend) }, this.signal);
  }

  private onKey(event: KeyboardEvent): void {
    const { target, code, key } = event;
    const skip = code === 'ArrowLeft' ? -SKIP_TICKS : code === 'ArrowRight' ? SKIP_TICKS : 0;
    // Comma and full stop differ in position between layouts, so we match the character. For a non-ASCII one, we
    // match the position.
    const step = STEP_KEYS[/^[ -~]$/.test(key) ? key : code];
    const isTaken =
      target instanceof Element && target.matches(code === 'Space' ? 'button, select' : 'select, .link');
    if (isTaken || isDialogOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (skip) this.timeline.seek(this.timeline.position + skip);
    else if (code === 'Space') this.setPlaying(!this.isPlaying);
    else if (step) this.step(step);
    else return;
    event.preventDefault();
  }

  private setPlaying(isPlaying: boolean): void {
    if (isPlaying && this.timeline.ended) this.timeline.seek(0);
    // A replay's last tune plays to its end.
    if (!isPlaying && !this.timeline.ended) speakerOf(this.app).stop();
    this.isPlaying = isPlaying;
    relabel(this.playButton, isPlaying ? 'Pause' : 'Play', icon(isPlaying ? 'pause' : 'play'));
  }

  private step(direction: 1 | -1): void {
    this.setPlaying(false);
    this.timeline.step(direction);
  }

  private tick(): void {
    if (!this.isPlaying) return;
    const speed = Number(this.speed.value);
    const speaker = speakerOf(this.app);
    for (this.partialTick += speed; this.partialTick >= 1; this.partialTick--) {
      const tones = this.timeline.tick();
      if (speed <= 2) speaker.play(tones, speed);
    }
    if (speed <= 2) speaker.keepLooping(this.timeline.play.loops, speed);
    if (this.timeline.ended) this.setPlaying(false);
  }

  private draw(blend: number): void {
    const { play, position, length } = this.timeline;
    const speed = Number(this.speed.value);
    const layout = pageLayout();
    play.isUpright = layout === 'upright';
    setAttribute(this.element, 'data-layout', layout);
    setAttribute(this.element, 'data-device', play.device.id);
    this.bar.valueAsNumber = position;
    const time = `${clockTime(position)} / ${clockTime(length)}`;
    setText(this.time, time);
    if (!this.isPlaying) this.bar.ariaValueText = time;
    setText(this.status, this.isPlaying ? 'Playing.' : play.description);
    this.bezel.show(
      play,
      this.isPlaying && speed <= 1 ? Math.min(1, this.partialTick + blend * speed) : 1,
      layout,
    );
  }
}

/** Watches the replay in the address's fragment, or else the one that came with this step in the history. */
export function viewerPage(app: App, signal: AbortSignal): Promise<Page> {
  const isLink = location.hash.startsWith(LINK_PREFIX);
  return withErrorPrefix(
    isLink ? 'This link cannot be opened.' : 'This replay cannot be opened.',
    async () => {
      const data: unknown = isLink ? await fromFragment(location.hash) : pageData();
      return new Viewer(app, await openReplay(data, loadGame), signal);
    },
  );
}
