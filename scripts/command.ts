// For the tests and benchmarks that run the built command, as users do.

import { type SpawnSyncReturns, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Served } from './serve.ts';

const CLI = 'dist/cli.js';

export function run(...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', timeout: 600_000 });
}

/** Starts `play` or `dev`, and waits until it has printed its address. */
export async function serving(args: string[], cli = CLI, cwd?: string): Promise<Served & { output: string }> {
  const server = spawn(process.execPath, [cli, ...args, '--no-open'], {
    cwd,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let output = '';
  while (!output.includes('Ctrl+C')) output += (await once(server.stdout, 'data'))[0];
  return { output, address: /http:\S+/.exec(output)?.[0] ?? '', stop: () => void server.kill() };
}

interface Scratch {
  folder: string;
  /** Writes a file there, and returns its path. */
  saved(name: string, content: string | Uint8Array): string;
}

/** A temporary folder with a space in its name. `atEnd` is handed the work of removing it. */
export function scratchFolder(
  atEnd: (work: () => void) => void = (work) => process.on('exit', work),
): Scratch {
  const folder = mkdtempSync(join(tmpdir(), 'tickcade test '));
  atEnd(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    saved(name, content) {
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    },
  };
}
