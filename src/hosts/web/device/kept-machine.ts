import { type HostCommand, positionOf, type Report, reportOf, runCommand } from '../../../console/report.ts';
import type { Request } from '../../../console/requests.ts';
import { Shell } from '../../../console/shell.ts';
import type { Game } from '../../../engine/game.ts';
import type { InputQueue } from '../../../engine/input.ts';
import { MAX_SEED } from '../../../engine/random.ts';
import type { Device } from '../../../graphics/devices.ts';
import type { Screen } from '../../../graphics/screen.ts';
import type { GameStore } from '../../../storage/game-store.ts';
import type { App } from '../app.ts';
import type { Launch } from '../routes/address.ts';
import { downloadReplay } from '../ui/download.ts';
import { notify } from '../ui/notices.ts';
import type { Machine } from './machine.ts';

const PLAYED_ELSEWHERE = 'This game has gone on in another tab, so it has been closed here.';

/** Where the player can go from a game. */
export interface Exits {
  leave(): void;
  /** The replay may come straight from storage, unchecked. */
  watch(replay: unknown, shell: Shell): void;
}

/** A shell that runs in the page, with its scores, replays and unfinished game kept in the browser. */
export class KeptMachine implements Machine {
  shell: Shell;
  /** Until storage has answered, the intro's first frame stands still. */
  readonly ready: Promise<void>;
  private store: GameStore | undefined;

  constructor(
    private readonly app: App,
    game: Game,
    opening: Promise<GameStore>,
    launch: Launch,
    private readonly exits: Exits,
    signal: AbortSignal,
  ) {
    const setup = {
      ...launch,
      entropy: Math.floor(Math.random() * MAX_SEED),
      intro: !app.introduced.has(game.id),
    };
    app.introduced.add(game.id);
    this.shell = Object.assign(new Shell(game, setup), { calm: app.calm });
    this.ready = Promise.all([opening, app.settingsLoaded]).then(([store]) => {
      this.shell = new Shell(game, { ...setup, choices: store.choices });
      this.store = store;
      this.followSettings();
      this.showRecords(store);
      app.records.watch(async (keys) => (await store.refresh(keys)) && this.showRecords(store), signal);
    });
  }

  get device(): Device {
    return this.shell.device;
  }

  get game(): Game {
    return this.shell.game;
  }

  report(): Report {
    return reportOf(this.shell);
  }

  position(): string {
    return positionOf(this.shell);
  }

  tick(queue: InputQueue, time: number): void {
    const { app, shell } = this;
    if (!this.store) return;
    this.followSettings();
    const tones = shell.tick(queue.sample(time));
    // Requests come first, since one of them may be to stop the earlier sound.
    this.serveRequests();
    app.playTones(tones, shell.tickRate);
  }

  runCommand(order: HostCommand): void {
    runCommand(this.shell, order);
    this.serveRequests();
  }

  requestFrame(_: number, show: () => void): void {
    show();
  }

  draw(screen: Screen, blend: number): void {
    this.shell.draw(screen, blend);
  }

  interrupt(): void {
    this.runCommand({ type: 'pause' });
  }

  private followSettings(): void {
    const { settings, calm, keys } = this.app;
    Object.assign(this.shell, { speed: settings.speed, calm, keys });
  }

  private showRecords(store: GameStore): void {
    const { shell } = this;
    shell.remember([...store.results.values()], store.replayIds);
    this.showUnfinished(store);
    if (!shell.play || shell.play.watching || !store.isPlayedElsewhere) return;
    shell.quit();
    notify('done', PLAYED_ELSEWHERE);
  }

  private showUnfinished(store: GameStore): void {
    this.shell.offer(store.unfinished.map(({ replay, ...record }) => ({ ...replay, ...record })));
  }

  private serveRequests(): void {
    const { store } = this;
    if (store) for (const request of this.shell.takeRequests()) void this.serve(store, request);
  }

  private async serve(store: GameStore, request: Request): Promise<void> {
    const { app, shell, exits } = this;
    switch (request.type) {
      case 'saveChoices':
        return store.saveChoices(request.choices);
      case 'saveProgress':
        void store.saveProgress(request.replay);
        return this.showUnfinished(store);
      case 'saveResult':
        void store.saveResult(request.result, request.replay);
        return this.showRecords(store);
      case 'newGame':
        return store.startNew(request.replaces);
      case 'continue': {
        const saved = await store.takeUp(request.id);
        this.showUnfinished(store);
        return shell.continueSaved(saved);
      }
      case 'stopSound':
        return app.stopTones();
      case 'leave':
        return exits.leave();
      case 'download':
        return downloadReplay(request.replay);
      case 'watch':
        return exits.watch(request.replay, shell);
      case 'watchStored':
        return exits.watch(await store.rawReplay(request.id), shell);
    }
  }
}
