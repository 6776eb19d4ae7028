/**
 * Runs in the page. It names each control or line of text that is cut off or lies over another, and each control
 * that is too small for a finger. What can be scrolled into view is not cut off.
 */
export function layoutFaults() {
  const CONTROLS =
    'a, button, select, input, .direction-pad, .strip, .surface, .display, .lettering, .cm-editor';
  const root = document.querySelector('dialog[open]') ?? document.body;
  const page = document.documentElement;
  const isFixed = getComputedStyle(document.body).position === 'fixed';
  const ancestorsOf = (element) =>
    element && element !== document.body ? [element, ...ancestorsOf(element.parentElement)] : [];
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.parentElement.closest('.cm-editor, select, .display') &&
    ancestorsOf(element).every((each) => getComputedStyle(each).clipPath === 'none');

  const parts = [...root.querySelectorAll(CONTROLS)].filter(isSeen).map((element) => ({
    element,
    name: element.ariaLabel || element.className || element.textContent,
    box: element.getBoundingClientRect(),
    inside: element.parentElement,
  }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !isSeen(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const box of range.getClientRects())
      parts.push({ element, name: data.slice(0, 30), box, inside: element });
  }

  const faults = page.scrollWidth > innerWidth ? ['the page scrolls sideways'] : [];
  for (const part of parts) {
    let { left, right, top, bottom } = part.box;
    const keepInside = (frame, overflowX, overflowY) => {
      const isCutX = overflowX === 'hidden' && (left < frame.left - 1 || right > frame.right + 1);
      const isCutY = overflowY === 'hidden' && (top < frame.top - 1 || bottom > frame.bottom + 1);
      if ((isCutX || isCutY) && left < right && top < bottom) faults.push(`${part.name} is cut off`);
      if (overflowX !== 'visible') [left, right] = [Math.max(left, frame.left), Math.min(right, frame.right)];
      if (overflowY !== 'visible') [top, bottom] = [Math.max(top, frame.top), Math.min(bottom, frame.bottom)];
    };
    for (const ancestor of ancestorsOf(part.inside)) {
      const { overflowX, overflowY } = getComputedStyle(ancestor);
      keepInside(ancestor.getBoundingClientRect(), overflowX, overflowY);
    }
    keepInside(new DOMRect(0, 0, innerWidth, innerHeight), 'hidden', isFixed ? 'hidden' : 'visible');
    part.box = { left, right, top, bottom };
  }

  // A page that scrolls can be moved out from under a notice.
  const floats = ({ element }) => !isFixed && element.closest('.notice') !== null;
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(0, index)) {
      if (
        one.element.contains(other.element) ||
        other.element.contains(one.element) ||
        floats(one) !== floats(other)
      )
        continue;
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across > 1 && down > 2) faults.push(`${one.name} lies over ${other.name}`);
    }
  }

  if (!matchMedia('(pointer: coarse)').matches) return faults;
  for (const element of root.querySelectorAll('a, button, select, label, .transport input, .hand > *')) {
    const isOnDevice = element.closest('.display') !== null;
    if (!(isOnDevice ? element.checkVisibility() : isSeen(element))) continue;
    const { width, height } = element.getBoundingClientRect();
    // The device's own rows scale with it, so they have the full size only on an upright phone of usual height.
    const least = isOnDevice && innerHeight < 800 ? 24 : 44;
    if (Math.round(Math.min(width, height)) < least)
      faults.push(`${element.ariaLabel ?? element.textContent} is ${width}x${height}`);
  }
  return faults;
}
