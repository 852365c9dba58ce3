// Finding games by what their rows say.

import { t } from "./language.js";

/** @type {(text: string) => string[]} Without accents, and with 6×8 as one word. */
function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").replace(/×/g, "x").toLowerCase();
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * A small number belongs to the word before it, and so does a verb: "level 2 wins" is one term.
 * @type {(query: string) => string[][]}
 */
function termsOf(query) {
  const verbs = wordsOf(t.verbsOfResults);
  /** @type {string[][]} */
  const terms = [];
  for (const words of query.split(/\s+/).map(wordsOf)) {
    const last = terms.at(-1);
    const isNumber =
      words.length === 1 && /^\d{1,3}$/.test(words[0]) && /\D/.test(last?.at(-1) ?? "");
    if (last && (isNumber || verbs.includes(words[0]))) last.push(...words);
    else if (words.length > 0) terms.push(words);
  }
  return terms;
}

/** @type {(texts: string[]) => string} What a search looks through. */
export const indexOf = (texts) => texts.map((text) => ` ${wordsOf(text).join(" ")} `).join("|");

/**
 * Each term must stand in one text. Its last word may go on there, unless it is a number.
 * @type {(query: string) => (index: string) => boolean}
 */
export function matcher(query) {
  const wanted = termsOf(query).map((words) => ` ${words.join(" ")}`.replace(/\d$/, "$& "));
  return (index) => wanted.every((term) => index.includes(term));
}
