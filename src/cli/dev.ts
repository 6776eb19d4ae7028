import { existsSync, type FSWatcher, watch } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { dirname, resolve } from 'node:path';
import { InputError } from '../core/errors.ts';
import { BuildError, checkFile, compile } from '../node/bundle.ts';
import { type Build, problemText } from '../workshop/problem.ts';
import { announce, listen, type ServeOptions, siteFiles } from './serve.ts';

const USUAL_PORT = 8450;
/** An editor may save in several steps. */
const SETTLE_MS = 15;
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Compiles a game whenever one of its files changes. */
class Builder {
  /** The latest build that worked, and then the latest of all if that failed. */
  builds: Build[] = [];
  private files = new Set<string>();
  private readonly watchers = new Map<string, FSWatcher>();
  private timer: NodeJS.Timeout | undefined;
  private queue = Promise.resolve();

  constructor(
    private readonly file: string,
    private readonly onBuild: (build: Build) => void,
  ) {}

  rebuild(): Promise<void> {
    this.queue = this.queue.then(() => this.build());
    return this.queue;
  }

  private async build(): Promise<void> {
    this.follow(resolve(this.file));
    const build: Build = await compile(this.file, (path) => this.follow(path)).then(
      (program) => ({ program }),
      (error: unknown) => {
        if (!(error instanceof InputError)) throw error;
        return { problem: error instanceof BuildError ? error.problem : { message: error.message } };
      },
    );
    const latest = this.builds.at(-1);
    if (
      build.program &&
      build.program.map === latest?.program?.map &&
      build.program.code === latest.program.code
    )
      return;
    if (build.problem && JSON.stringify(build) === JSON.stringify(latest)) return;
    if (build.problem) console.error(problemText(build.problem));
    else if (latest) console.log('Reloaded.');
    this.builds = build.program ? [build] : [...this.builds.filter(({ program }) => program), build];
    this.onBuild(build);
  }

  /** Folders are watched and not files, because many editors save by replacing the file. */
  private follow(path: string): void {
    const folder = dirname(path);
    this.files.add(path);
    if (!existsSync(folder)) this.follow(folder);
    else if (!this.watchers.has(folder)) this.watchFolder(folder);
  }

  private watchFolder(folder: string): void {
    const watcher = watch(folder, (_, name) => {
      // After a failure, a file that was missing may have come.
      if (name && !this.files.has(resolve(folder, name)) && this.builds.at(-1)?.program) return;
      clearTimeout(this.timer);
      this.timer = setTimeout(() => void this.rebuild(), SETTLE_MS);
    });
    this.watchers.set(
      folder,
      watcher.on('error', () => this.watchers.delete(folder)),
    );
  }
}

export async function dev(file: string, options: ServeOptions): Promise<void> {
  await checkFile(file);
  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse, build: Build): void =>
    void page.write(`data: ${JSON.stringify(build)}\n\n`);
  const builder = new Builder(file, (build) => {
    for (const page of pages) tell(page, build);
  });
  const files = siteFiles();
  const serve = (request: IncomingMessage, response: ServerResponse): void => {
    // Another site could point a name of its own at this computer, and so read the author's code.
    if (!OWN_HOST.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (request.url === '/') response.writeHead(302, { location: '/?dev' }).end();
    else if (request.url !== '/builds') files(request, response);
    else {
      response
        .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
        .write('retry: 500\n\n');
      pages.add(response.on('close', () => pages.delete(response)));
      for (const build of builder.builds) tell(response, build);
    }
  };
  const port = await listen(serve, options.port, USUAL_PORT);
  await builder.rebuild();
  await announce(file, port, '?dev', options.open);
}
