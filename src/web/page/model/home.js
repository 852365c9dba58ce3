// A browser keeps a library for each address, so `railroad gui` shows its page at one: the home.
// A page at another address hands the games that it finds there to the server, and leaves them too.

import * as api from "./api.js";
import { newEntry } from "./library.js";

/** @import { Library } from "./library.js" */
/** @import { Memory, Preferences } from "./memory.js" */
/** @import { Ports } from "./types.js" */

/** @type {(port: number) => string} */
export const originOf = (port) => new URL(`http://127.0.0.1:${port}`).origin;

/** @type {(ports: Ports) => boolean} */
export const isAtHome = ({ home }) => location.origin === originOf(home);

/** @type {(library: Library, ports: Ports) => Promise<void>} */
export async function goHome(library, { home, own }) {
  for (const entry of await library.all()) await api.handOver(entry);
  if (parent !== window) return parent.postMessage("handed over", originOf(home));
  location.replace(`${originOf(home)}/${own === home ? "" : `?server=${own}`}${location.hash}`);
}

/** @type {(library: Library, preferences: Memory<Preferences>) => Promise<void>} */
export async function takeOverGames(library, preferences) {
  // So that a game which has been changed or erased here does not come back.
  const taken = new Set(preferences.values.takenOver);
  const entries = (await api.takeOver()).filter(({ revision }) => !taken.has(revision));
  for (const entry of entries) {
    const held = await library.get(entry.id);
    const { id, copy } = newEntry(entry);
    if (held?.sgf !== entry.sgf)
      await library.put({ ...entry, copy, id: held ? id : entry.id }, null);
    taken.add(entry.revision);
  }
  if (entries.length > 0 && !library.problem) preferences.update({ takenOver: [...taken] });
}
