import { buildSync } from 'esbuild';

/** Each page sets `firstFrame` to the time at which it first drew. */
const SOURCES = {
  bare: `const canvas = document.body.appendChild(document.createElement('canvas'));
    canvas.getContext('2d').fillRect(10, 10, 20, 20);
    window.firstFrame = performance.now();`,
  kaplay: "import kaplay from 'kaplay'; kaplay();",
  littleJs: littleJs(true),
  littleJsWithoutWebGl: littleJs(false),
};

export type PeerPage = keyof typeof SOURCES;

function littleJs(usesWebGl: boolean): string {
  return `import { drawRect, engineInit, setGLEnable, vec2 } from 'littlejsengine';
    const nothing = () => {};
    setGLEnable(${usesWebGl});
    engineInit(nothing, nothing, nothing, () => drawRect(vec2(0, 0), vec2(2, 2)), () => { window.firstFrame ??= performance.now(); });`;
}

/** A page's script as its author would publish it: bundled and minified, without unused code. */
export function peerScript(name: PeerPage): string {
  const stdin = { contents: SOURCES[name], resolveDir: import.meta.dirname };
  return (
    buildSync({ stdin, bundle: true, minify: true, write: false, format: 'esm', conditions: ['production'] })
      .outputFiles[0]?.text ?? ''
  );
}
