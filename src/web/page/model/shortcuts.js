// What each key means.

/** @type {Record<string, string>} */
const PLAIN = {
  "[": "previous-tile",
  "]": "next-tile",
  r: "turn",
  n: "next-fit",
  enter: "place",
  escape: "put-down",
  h: "hint",
  u: "undo",
  b: "best-moves",
  "?": "rules",
  arrowleft: "back",
  arrowright: "forward",
  arrowup: "previous-variation",
  arrowdown: "next-variation",
  pageup: "back",
  pagedown: "forward",
  home: "to-start",
  end: "to-end",
};

/** @type {Record<string, string>} */
const WITH_SHIFT = {
  arrowleft: "nudge-left",
  arrowright: "nudge-right",
  arrowup: "nudge-up",
  arrowdown: "nudge-down",
};

/**
 * The name of a key's action; `null` if the key is the browser's.
 * @param {Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "metaKey" | "shiftKey">} event
 * @returns {string | null}
 */
export function actionOf({ key, ctrlKey, altKey, metaKey, shiftKey }) {
  // Many layouts type brackets with AltGr, which Windows reports as Ctrl and Alt, and a Mac as Alt.
  const isTypedWithAltGr = altKey && "[]?".includes(key);
  if (metaKey || ((ctrlKey || altKey) && !isTypedWithAltGr)) return null;
  const name = key.toLowerCase();
  if (shiftKey && name in WITH_SHIFT) return WITH_SHIFT[name];
  return PLAIN[name] ?? null;
}
