import { existsSync, mkdirSync, rmdirSync, rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { create } from 'tar';
import manifest from '../../../../package.json' with { type: 'json' };
import { MAX_TITLE_LENGTH } from '../../../authoring/definition-check.ts';
import { InputError } from '../../../common/errors.ts';
import { capitalized } from '../../../common/wording.ts';
import type { Device } from '../../../graphics/devices.ts';
import { withErrorPrefix } from '../../../storage/formats/reading.ts';
import { explainFileError } from '../files/files.ts';
import { builtFile } from '../files/own-files.ts';
import { withSafeStop } from '../files/signals.ts';
import { writeWholeSync } from '../files/whole-file.ts';

const TARBALL = `tickcade-${manifest.version}.tgz`;

function json(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

function projectManifest(name: string): string {
  const { '@typescript/native': compiler, '@types/node': nodeTypes } = manifest.devDependencies;
  return json({
    name,
    private: true,
    type: 'module',
    scripts: {
      start: 'tickcade dev game.ts',
      test: 'tickcade test',
      check: 'tsc',
      sim: 'tickcade sim game.ts --bot ./bot.ts',
      export: 'tickcade export game.ts',
    },
    dependencies: { tickcade: `file:${TARBALL}` },
    devDependencies: { '@types/node': nodeTypes, typescript: compiler.replace('npm:typescript@', '') },
  });
}

const EDITOR_SETTINGS = json({
  compilerOptions: {
    target: 'ES2023',
    lib: ['ES2023'],
    types: ['node'],
    module: 'preserve',
    strict: true,
    allowImportingTsExtensions: true,
    skipLibCheck: true,
    noEmit: true,
  },
});

/** Packs this installation as a tarball for the new project to depend on, because Tickcade is not on npm. */
function packedTickcade(): Promise<Buffer> {
  const options = { cwd: builtFile('..'), prefix: 'package', portable: true, gzip: { level: 1 } };
  return buffer(create(options, ['package.json', 'LICENSE', ...manifest.files]));
}

/** Writes all of the files or none, so that a failure leaves nothing in the way of another try. */
function writeProject(folder: string, files: Record<string, string | Buffer>): void {
  const newFolders: string[] = [];
  for (let path = resolve(folder); !existsSync(path) && path !== dirname(path); path = dirname(path))
    newFolders.push(path);
  mkdirSync(folder, { recursive: true });
  const written: string[] = [];
  try {
    for (const [file, content] of Object.entries(files)) {
      writeWholeSync(join(folder, file), content, 'wx');
      written.push(file);
    }
  } catch (error) {
    for (const file of written) rmSync(join(folder, file));
    for (const path of newFolders) rmdirSync(path);
    throw error;
  }
}

export async function newProject(folder: string, { device }: { device: Device['id'] }): Promise<void> {
  const words = basename(resolve(folder))
    .normalize()
    .match(/[\p{L}\p{N}]+/gu) ?? ['game'];
  const title = words.map(capitalized).join(' ').slice(0, MAX_TITLE_LENGTH).trim();
  const name =
    title
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'game';
  const template = async (path: string): Promise<string> =>
    (await readFile(builtFile(`../templates/${path}`), 'utf8')).replaceAll('My Game', title);
  const files: Record<string, string | Buffer> = {
    'game.ts': await template(`${device}/game.ts`),
    'bot.ts': await template(`${device}/bot.ts`),
    'game.test.ts': await template(`${device}/game.test.ts`),
    'README.md': await template('README.md'),
    'package.json': projectManifest(name === 'tickcade' ? 'my-tickcade' : name),
    'tsconfig.json': EDITOR_SETTINGS,
    '.gitignore': 'node_modules/\n*.actual.png\n',
    [TARBALL]: await packedTickcade(),
  };
  await withErrorPrefix(`No project can be made in ${folder}.`, async () => {
    const taken = Object.keys(files).filter((file) => existsSync(join(folder, file)));
    if (taken.length > 0)
      throw new InputError(`It already has ${taken.join(', ')}. Nothing was changed; choose another folder.`);
    await withSafeStop(() => writeProject(folder, files)).catch(explainFileError);
  });
  const path = /^[\w./\\-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(
    `Made ${title} in ${folder}. To play it:\n\n  cd ${path}\n  npm install\n  npm start\n\nThen change game.ts, and save.`,
  );
}
