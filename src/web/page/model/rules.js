// The rules of a new game, as people type them. The host reads the texts.

import * as api from "./api.js";
import { t } from "./language.js";
import { LIMITS } from "./limits.js";

/** @import { Clocks, Rules } from "./types.js" */

/**
 * With plain digits, where a keyboard has wide ones.
 * @type {(text: string) => string}
 */
const plain = (text) => text.normalize("NFKC").trim();

/** @type {(text: string) => Promise<[number, number]>} */
export const readSize = (text) => api.size(plain(text));

/** @type {(text: string) => Promise<string[]>} */
export const readTiles = (text) => api.tiles(plain(text));

/** @type {(text: string) => string | null} */
export function typedClock(text) {
  return ["", "0", t.noClock.toLowerCase()].includes(plain(text).toLowerCase())
    ? null
    : plain(text);
}

/** @type {(text: string) => number} */
export function parsePenalty(text) {
  if (/^\d*$/.test(plain(text)) && Number(plain(text)) <= LIMITS.penalty)
    return Number(plain(text));
  throw new Error(t.penaltyRange(LIMITS.penalty));
}

/** @type {(clocks: Pick<Clocks, "main" | "increment">) => string} */
export const clockText = ({ main, increment }) =>
  `${main % 30 ? `${main} s` : main / 60} + ${increment}`;

/** @type {(one: string[], other: string[]) => boolean} */
export const areSameTiles = (one, other) => one.toSorted().join() === other.toSorted().join();

/** @type {(tiles: string[], standard: Rules) => string} */
export function tilesText(tiles, standard) {
  return areSameTiles(tiles, standard.tiles.rail) ? "standard" : tiles.join(" ");
}
