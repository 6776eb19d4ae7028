import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { gapsOf, supportOf } from '../../../scripts/browser-support.ts';
import { run, scratchFolder } from '../../../scripts/command.ts';
import { scriptFeatures } from '../../../scripts/script-features.ts';
import { styleFeatures } from '../../../scripts/style-features.ts';

// Each reason says how we cope with features that a supported browser lacks, or has only in part.

const SCRIPT_GAPS = {
  'They are used only where `fullscreenEnabled` is true.': [
    'api.Document.exitFullscreen',
    'api.Document.fullscreenchange_event',
    'api.Document.fullscreenElement',
    'api.Document.fullscreenEnabled',
    'api.Element.requestFullscreen',
  ],
  'They are reached with `?.`, and without them the screen may dim.': [
    'api.Navigator.wakeLock',
    'api.WakeLock.request',
    'api.WakeLockSentinel.release',
  ],
  'They are reached with `?.`, and without them nothing shakes.': [
    'api.Gamepad.vibrationActuator',
    'api.GamepadHapticActuator.playEffect',
    'api.Navigator.vibrate',
  ],
  'We pass a promise of a Blob, which all accept. Without `ClipboardItem`, we use `writeText`.': [
    'api.Clipboard.write',
    'api.ClipboardItem',
    'api.ClipboardItem.ClipboardItem',
  ],
  'Where a ramp jumps, a tone may click or not slide.': [
    'api.AudioParam.exponentialRampToValueAtTime',
    'api.AudioParam.linearRampToValueAtTime',
  ],
  'It is empty on Android, where every game can be played by touch.': ['api.KeyboardEvent.code'],
  'With two keys held, one repeat may count as a press.': ['api.KeyboardEvent.repeat'],
  'Without them, hovering does not move the focus, and phones do not hover.': [
    'api.MouseEvent.movementX',
    'api.MouseEvent.movementY',
  ],
  'We only cancel it, and iOS has no such menu for a canvas or a button.': ['api.Element.contextmenu_event'],
  'Without it, the page may scroll to what takes the focus.': [
    'api.HTMLElement.focus.options_preventScroll_parameter',
  ],
  'In a zoomed Safari, pixels may be a little uneven.': ['api.Window.devicePixelRatio'],
  'It fails only for ImageData, and we pass a Blob.': [],
};

const STYLE_GAPS = {
  'A phone has no pointer.': [
    'css.properties.cursor',
    'css.properties.cursor.default',
    'css.properties.cursor.pointer',
  ],
  'It turns off a highlight that the other browsers do not have.': [
    'css.properties.-webkit-tap-highlight-color',
  ],
  'It may do nothing on a page that does not scroll. In play, `touch-action` stops a pull as well.': [
    'css.properties.overscroll-behavior',
  ],
  'Older Chrome uses the `-webkit-mask` that the build adds.': ['css.properties.mask'],
  'Our accents are bright on a dark page, so they need no help with contrast.': [
    'css.properties.accent-color',
  ],
};

const listed = (gaps) => Object.values(gaps).flat();
const { folder } = scratchFolder(afterAll);

/** The features in a style sheet that fall short and have no reason above. */
function unexplainedIn(css) {
  return styleFeatures(css)
    .filter((feature) => !listed(STYLE_GAPS).includes(feature))
    .flatMap((feature) => {
      const prefix = css.includes(`-webkit-${feature.split('.')[2]}:`) ? '-webkit-' : undefined;
      return gapsOf(feature, prefix).map((gap) => `${feature} is ${gap}`);
    });
}

test('our scripts use only what the oldest browsers have, or else we say how we cope', () => {
  const gaps = [...scriptFeatures('src/hosts/web/tsconfig.json')].filter(
    ([feature]) => gapsOf(feature).length > 0,
  );
  const unexplained = gaps
    .filter(([feature]) => !listed(SCRIPT_GAPS).includes(feature))
    .map(([feature, file]) => `${feature}, in ${file}, is ${gapsOf(feature).join(', ')}`);
  expect(unexplained).toEqual([]);
  // This keeps old entries out of the list, and shows that the search still finds things.
  expect(gaps.map(([feature]) => feature).sort()).toEqual(listed(SCRIPT_GAPS).sort());
});

test("the site's styles use only what the oldest browsers have, or else we say how we cope", () => {
  const css = readdirSync('dist/site', { recursive: true })
    .filter((path) => path.endsWith('.css'))
    .map((path) => readFileSync(join('dist/site', path), 'utf8'))
    .join('');
  expect(unexplainedIn(css)).toEqual([]);
  expect(styleFeatures(css)).toEqual(expect.arrayContaining(listed(STYLE_GAPS)));
});

test("an export's styles have the prefixes that the oldest browsers need", () => {
  const file = join(folder, 'ludo.html');
  run('export', 'ludo', '-o', file);
  const [, css] = readFileSync(file, 'utf8').match(/<style>(.*?)<\/style>/s);
  expect(unexplainedIn(css)).toEqual([]);
  expect(css).toContain('-webkit-mask:');
});

test('what only an iPad has counts as missing on iOS', () => {
  expect(supportOf('api.Document.exitFullscreen', 'safari')).toBe('full');
  expect(supportOf('api.Document.exitFullscreen', 'safari_ios')).toBe('missing');
});

test.each([
  ['a{user-select:none}', 'css.properties.user-select is missing in safari'],
  ['a{color:light-dark(red,blue)}', 'css.types.color.light-dark is missing in chrome'],
  ['a{text-wrap:balance}', 'css.properties.text-wrap.balance is missing in safari'],
  ['a{top:0;height:1cap}', 'css.types.length.cap is missing in chrome'],
  ['a:popover-open{}', 'css.selectors.popover-open is missing in firefox'],
  ['@starting-style{}', 'css.at-rules.starting-style is missing in safari_ios'],
])('the audit objects to %s', (css, complaint) => {
  expect(unexplainedIn(css)).toContain(complaint);
});
