// The one game that the board kept before it had a library.
// It is copied into the library, and left where it is.

import * as api from "./api.js";
import { newEntry } from "./library.js";
import { GUEST, PERSON, SIDES, bySide } from "./seats.js";
import { Tree, endFrom, pathTo } from "./tree.js";

/** @import { Library } from "./library.js" */
/** @import { Memory, Preferences } from "./memory.js" */
/** @import { Side } from "./types.js" */

/**
 * @typedef {{
 *   start: string,
 *   moves: string[],
 *   names: string[],
 *   comments: (string | null)[],
 *   seats: Record<Side, string>,
 *   options: string,
 *   forecasts: ({ winRate: number, margin: number } | null)[],
 *   evaluating: boolean,
 * }} OldGame
 */

const OLD_KEY = "railroad-game-1";
/** The effort behind its forecasts. */
const OLD_PLAYOUTS = 3000;

/** @type {(library: Library, preferences: Memory<Preferences>) => Promise<void>} */
export async function importOldGame(library, preferences) {
  const text = storedText();
  if (!text) return;
  const id = `${OLD_KEY}-${await digestOf(text)}`;
  if (preferences.values.importedGame === id) return;
  /** @type {OldGame} */
  const old = JSON.parse(text);
  if (!old.start) return;
  const players = bySide((side) => ({
    name: old.names[SIDES.indexOf(side)],
    seat: seatOf(old.seats[side]),
  }));
  const record = await api.create({ position: old.start, moves: old.moves }, players, {
    comments: old.comments,
  });
  const first = /first=(rail|road)/.exec(old.options)?.[1];
  await library.put({ ...newEntry(record, first), id }, null);
  preferences.update({ lastGame: id, showsChances: old.evaluating, hasSeenRules: true });
  if (library.problem) return;
  preferences.update({ importedGame: id });

  const forecasts = pathTo(endFrom(new Tree(record.nodes).root)).flatMap(({ key, number }) => {
    const forecast = old.forecasts[number];
    if (!forecast) return [];
    const { winRate: winrate, margin } = forecast;
    return [[key, { winrate, margin, proved: false, playouts: OLD_PLAYOUTS }]];
  });
  await library.database.putForecasts(id, Object.fromEntries(forecasts));
}

/** @type {() => string | null} */
function storedText() {
  try {
    return localStorage.getItem(OLD_KEY);
  } catch {
    return null;
  }
}

/** @type {(old: string) => string} */
function seatOf(old) {
  if (old === "human") return PERSON;
  return old === "guest" ? GUEST : `level ${old}`;
}

/**
 * The old page may still be used, and each game that it leaves is to be imported once.
 * @type {(text: string) => Promise<string>}
 */
async function digestOf(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return new DataView(digest).getBigUint64(0).toString(16);
}
