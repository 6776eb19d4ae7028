import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';

const HALF_OF_KAPLAY = 33_500;

test('the home page needs less than half of an empty KAPLAY game to draw', () => {
  const html = readFileSync('dist/site/index.html', 'utf8');
  const assets = [...html.matchAll(/(?:src|href)="\.\/(assets\/.*?)"/g)].map(([, path]) => path);
  const sizes = ['index.html', ...assets].map((path) => gzipSync(readFileSync(`dist/site/${path}`)).length);
  expect(assets.map((path) => path.split('.').at(-1))).toEqual(expect.arrayContaining(['js', 'css']));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(HALF_OF_KAPLAY);
});
