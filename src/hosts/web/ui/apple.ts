/** An iPhone or an iPad, which calls itself a Mac. Only for advice on things that a page cannot detect. */
export const IS_APPLE_TOUCH =
  /iPhone|Macintosh|iPad/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
