import type { Game } from '../../core/game.ts';
import type { InputQueue } from '../../core/input.ts';
import { MAX_SEED } from '../../core/random.ts';
import type { Device } from '../../devices/devices.ts';
import type { Screen } from '../../graphics/screen.ts';
import { type Order, obey, positionOf, type Report, reportOf } from '../../shell/report.ts';
import type { Request } from '../../shell/requests.ts';
import { Shell } from '../../shell/shell.ts';
import type { Launch } from '../address.ts';
import type { App } from '../app.ts';
import { downloadReplay } from '../page/download.ts';
import { Keeper } from '../storage/keeper.ts';
import { announceChange, onChange } from '../storage/tabs.ts';
import type { Machine } from './machine.ts';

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
  private keeper: Keeper | undefined;

  constructor(
    private readonly app: App,
    game: Game,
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
    this.ready = Promise.all([Keeper.open(app.library, game), app.settingsLoaded]).then(([keeper]) => {
      this.shell = new Shell(game, {
        ...setup,
        choices: keeper.choices,
        hasSaved: keeper.offered !== undefined,
      });
      this.shell.calm = app.calm;
      this.keeper = keeper;
      onChange('results', () => void keeper.reload().then(() => this.showHistory(keeper)), signal);
      this.showHistory(keeper);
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
    if (!this.keeper) return;
    shell.speed = app.settings.speed;
    shell.calm = app.calm;
    app.playTones(shell.tick(queue.sample(time)), shell.tickRate);
    this.serveRequests();
  }

  obey(order: Order): void {
    obey(this.shell, order);
    this.serveRequests();
  }

  requestFrame(_: number, show: () => void): void {
    show();
  }

  draw(screen: Screen, blend: number): void {
    this.shell.draw(screen, blend);
  }

  interrupt(): void {
    this.obey({ type: 'pause' });
  }

  private showHistory({ history }: Keeper): void {
    this.shell.remember(history.results, history.watchable);
  }

  private serveRequests(): void {
    for (const request of this.shell.takeRequests()) void this.serve(request);
  }

  private async serve(request: Request): Promise<void> {
    const { app, keeper, shell, exits } = this;
    if (!keeper) return;
    if (request.type === 'saveChoices') {
      await keeper.saveChoices(request.choices);
    } else if (request.type === 'saveProgress') {
      await keeper.saveProgress(request.replay);
    } else if (request.type === 'saveResult') {
      const saving = keeper.saveResult(request.result, request.replay);
      this.showHistory(keeper);
      await saving;
      announceChange('results');
    } else if (request.type === 'newGame') {
      keeper.startNew();
    } else if (request.type === 'continue') {
      shell.continueSaved(await keeper.takeUp());
    } else if (request.type === 'leave') {
      exits.leave();
    } else if (request.type === 'download') {
      downloadReplay(request.replay);
    } else if (request.type === 'watch') {
      exits.watch(request.replay, shell);
    } else {
      exits.watch(await app.library.rawReplay(shell.game, request.id), shell);
    }
  }
}
