import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface Served {
  address: string;
  stop(): void;
}

/** Serves the built site on a free port, from a subfolder, as a plain static host would. */
export async function serveSite(folder = 'dist/site', onRequest?: (path: string) => void): Promise<Served> {
  const files = sirv(folder, { dev: true });
  const fromSubfolder: RequestListener = (request, response) => {
    onRequest?.(request.url ?? '');
    request.url = request.url?.startsWith('/arcade/') ? request.url.slice('/arcade'.length) : '/outside';
    files(request, response);
  };
  const server = createServer(fromSubfolder).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/arcade/`,
    stop: () => server.close().closeAllConnections(),
  };
}
