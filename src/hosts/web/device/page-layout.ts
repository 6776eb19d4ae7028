/** How the parts of a console are arranged. The style sheets have a grid for each. */
export type PageLayout = 'upright' | 'sideways' | 'stacked' | 'embedded';

const UPRIGHT = matchMedia('(max-aspect-ratio: 4 / 5)');
/** A phone or a tablet on its side. */
const SIDEWAYS = matchMedia(
  '(min-aspect-ratio: 3 / 2) and (max-height: 500px), (min-aspect-ratio: 5 / 4) and (pointer: coarse)',
);

/** The layout of a console that has the window to itself. */
export function pageLayout(): PageLayout {
  if (UPRIGHT.matches) return 'upright';
  return SIDEWAYS.matches ? 'sideways' : 'stacked';
}
