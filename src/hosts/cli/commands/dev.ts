import type { IncomingMessage, ServerResponse } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { type Build, problemText } from '../../../authoring/problem.ts';
import { checkFile, compileOnChange } from '../compile/bundle.ts';
import { announce, listen, type ServeOptions, siteFiles } from '../serve.ts';

const USUAL_PORT = 8450;
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/** Ignores `url`, which is different for every build even if the code is the same. */
function isSameBuild(one: Build, other: Build): boolean {
  const content = ({ program, problem }: Build): unknown[] => [program?.code, program?.map, problem];
  return isDeepStrictEqual(content(one), content(other));
}

export async function dev(file: string, options: ServeOptions): Promise<void> {
  await checkFile(file);
  const pages = new Set<ServerResponse>();
  const tell = (page: ServerResponse, build: Build): void =>
    void page.write(`data: ${JSON.stringify(build)}\n\n`);
  // What a newly opened page is sent: the last build that worked, then the newest build if that one failed.
  let builds: Build[] = [];
  const onBuild = (build: Build): void => {
    const latest = builds.at(-1);
    if (latest && isSameBuild(build, latest)) return;
    if (build.problem) console.error(problemText(build.problem));
    else if (latest) console.log('Reloaded.');
    builds = build.program ? [build] : [...builds.filter(({ program }) => program), build];
    for (const page of pages) tell(page, build);
  };
  const files = siteFiles();
  const serve = (request: IncomingMessage, response: ServerResponse): void => {
    // Refuse other host names. A website could point its own name at this computer and read the author's code.
    if (!OWN_HOST.test(request.headers.host ?? '')) response.writeHead(403).end();
    else if (request.url === '/') response.writeHead(302, { location: '/?dev' }).end();
    else if (request.url !== '/builds') files(request, response);
    else {
      response
        .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
        .write('retry: 500\n\n');
      pages.add(response.on('close', () => pages.delete(response)));
      for (const build of builds) tell(response, build);
    }
  };
  const port = await listen(serve, options.port, USUAL_PORT);
  await compileOnChange(file, onBuild);
  await announce(file, port, '?dev', options.open);
}
