import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError } from '../../common/errors.ts';
import { builtFile } from './files/own-files.ts';

const HOST = '127.0.0.1';
const PORTS_TO_TRY = 20;

export interface ServeOptions {
  port?: number;
  open: boolean;
}

/** False if the port is taken. */
async function tryPort(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, HOST), 'listening');
    return true;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') return false;
    throw new InputError(`Cannot listen on port ${port}: ${message}. Choose another with --port.`);
  }
}

export function siteFiles(): RequestListener {
  const notFoundPage = readFileSync(builtFile('site/404.html'));
  return sirv(builtFile('site'), {
    dev: true,
    etag: true,
    onNoMatch: (_, response) =>
      void response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFoundPage),
  });
}

/** Listens for this computer only: on port `wanted` if given, or else on the first free port from `usual` up. */
export async function listen(
  listener: RequestListener,
  wanted: number | undefined,
  usual: number,
): Promise<number> {
  const server = createServer(listener);
  const ports =
    wanted === undefined ? Array.from({ length: PORTS_TO_TRY }, (_, index) => usual + index) : [wanted];
  for (const port of ports) if (await tryPort(server, port)) return (server.address() as AddressInfo).port;
  throw new InputError(
    `Port ${ports[0]} is already in use. Stop the program that uses it, or choose another with --port.`,
  );
}

export async function announce(
  what: string,
  port: number,
  query: string,
  shouldOpen: boolean,
): Promise<void> {
  const address = `http://${HOST}:${port}/${query}`;
  console.log(`${what} is running at ${address}\nPress Ctrl+C to stop.`);
  if (!shouldOpen) return;
  const { default: open } = await import('open');
  await open(address).catch(() => console.log('No browser could be opened; open the address yourself.'));
}
