// How games from files and links join the library. A copy of a game that it has is merged into that.

import * as api from "./api.js";
import { newEntry, revised } from "./library.js";

/** @import { Entry } from "./database.js" */
/** @import { Library } from "./library.js" */
/** @import { ImportedGame, Merged, Summary } from "./types.js" */

/**
 * `taken` is what a game that the library had has gained. `isBehind` says that it has gone on since.
 * @typedef {{ entry: Entry, isNew: boolean, taken?: Merged, isBehind?: boolean }} Arrival
 */

/** @type {(summary: Summary) => string} */
const namesOf = ({ names }) => JSON.stringify([names.rail, names.road]);

/** @type {(library: Library, games: ImportedGame[]) => Promise<Arrival[]>} */
export async function takeIn(library, games) {
  const ids = await idsOf(games, await library.list(false));
  const now = Date.now();
  const arrivals = [];
  // The list has the newest first, and so this keeps the order of the file.
  for (const [index, game] of games.entries()) {
    arrivals.push(await takeInOne(library, game, ids[index], now - index));
  }
  return arrivals;
}

/**
 * A game without an id gets that of the one which it seems to be, or else its text's name.
 * @type {(games: ImportedGame[], held: Entry[]) => Promise<string[]>}
 */
async function idsOf(games, held) {
  const keysOf = (/** @type {Entry} */ { sgf, origins = [] }) => [sgf.trim(), ...origins];
  const byText = new Map(held.flatMap((entry) => keysOf(entry).map((key) => [key, entry.id])));
  const ids = games.map(
    ({ id, sgf, origin }) => id ?? byText.get(sgf.trim()) ?? byText.get(origin),
  );
  const strangers = games.filter((_, index) => !ids[index]);
  const [names, taken] = [new Set(strangers.map((game) => namesOf(game.summary))), new Set(ids)];
  // A file that has a game itself means its other states as games of their own.
  const alike = held.filter(({ id, summary }) => names.has(namesOf(summary)) && !taken.has(id));
  const found = alike.length > 0 ? await api.relatives(strangers, alike) : [];
  const guesses = new Map(strangers.map((game, index) => [game, alike[found[index] ?? -1]?.id]));
  return games.map((game, index) => ids[index] ?? guesses.get(game) ?? game.origin);
}

/** @type {(library: Library, game: ImportedGame, id: string, now: number) => Promise<Arrival>} */
async function takeInOne(library, game, id, now) {
  for (;;) {
    const held = await library.get(id);
    if (!held) {
      const entry = { ...newEntry(game), id, origins: [game.origin], changed: now };
      if (await library.put(entry, null)) return { entry, isNew: true };
      continue;
    }
    if (held.sgf.trim() === game.sgf.trim() && !held.isDeleted)
      return { entry: held, isNew: false };
    const merged = await api.merge(held.sgf, game.sgf);
    // What cannot be merged without loss is a game of its own.
    if (!merged) return takeInOne(library, game, id === game.origin ? `${id}-2` : game.origin, now);
    const { sgf, summary, taken, isBehind } = merged;
    // Else what has been deleted here would come back each time that a file is opened.
    if (held.origins?.includes(game.origin) && !held.isDeleted) {
      return { entry: held, isNew: false, isBehind };
    }
    const origins = [...(held.origins ?? []), game.origin];
    const changed = Object.values(taken).some(Boolean) ? now : held.changed;
    const entry = revised(held, { sgf, summary, origins, changed, isDeleted: false });
    if (await library.put(entry, held.revision)) return { entry, isNew: false, taken, isBehind };
  }
}
