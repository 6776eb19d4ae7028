import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { create } from 'tar';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';
import { capitalized } from '../core/wording.ts';
import type { Device } from '../devices/devices.ts';
import { naming } from '../formats/reading.ts';
import { explainFileError } from '../node/files.ts';
import { builtFile } from '../node/own-files.ts';
import { MAX_TITLE_LENGTH } from '../workshop/definition-check.ts';

const TARBALL = `tickcade-${manifest.version}.tgz`;

function json(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

function projectManifest(name: string): string {
  const { typescript, '@types/node': nodeTypes } = manifest.devDependencies;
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
    devDependencies: { '@types/node': nodeTypes, typescript },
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

/** This very installation, packed, since the registry has no copy for the project to depend on. */
function packedTickcade(): Promise<Buffer> {
  const options = { cwd: builtFile('..'), prefix: 'package', portable: true, gzip: { level: 1 } };
  return create(options, ['package.json', 'LICENSE', ...manifest.files]).concat();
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
  await naming(`No project can be made in ${folder}.`, async () => {
    const taken = Object.keys(files).filter((file) => existsSync(join(folder, file)));
    if (taken.length > 0)
      throw new InputError(`It already has ${taken.join(', ')}. Nothing was changed; choose another folder.`);
    await mkdir(folder, { recursive: true }).catch(explainFileError);
    for (const [file, content] of Object.entries(files))
      await writeFile(join(folder, file), content, { flag: 'wx' }).catch(explainFileError);
  });
  const path = /^[\w./\\-]+$/.test(folder) ? folder : `"${folder}"`;
  console.log(
    `Made ${title} in ${folder}. To play it:\n\n  cd ${path}\n  npm install\n  npm start\n\nThen change game.ts, and save.`,
  );
}
