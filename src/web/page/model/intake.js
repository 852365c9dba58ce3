// How games from files and links join the library, without doubles.

import * as api from "./api.js";
import { newEntry, revised } from "./library.js";
import { failureText } from "./wording.js";

/** @import { Entry } from "./database.js" */
/** @import { Library } from "./library.js" */
/** @import { Shared } from "./link.js" */
/** @import { GameRecord, ImportedGame, Summary } from "./types.js" */

/** @type {(part: Iterable<number>, whole: Set<number>) => boolean} */
function isPartOf(part, whole) {
  for (const fact of part) if (!whole.has(fact)) return false;
  return true;
}

/**
 * What all states of a game share. Without a date, a shorter one may well be another game.
 * @type {(summary: Summary) => string}
 */
const headingOf = ({ names, date, size, moves }) =>
  JSON.stringify([names.rail, names.road, size, date ?? moves]);

/** @type {(entry: Entry, record: Pick<GameRecord, "sgf" | "summary">, origin: string) => Entry} */
const updated = (entry, { sgf, summary }, origin) =>
  revised(entry, {
    sgf,
    summary,
    changed: Date.now(),
    isDeleted: false,
    origins: [...(entry.origins ?? []), origin],
  });

/**
 * A game that the library has, or has gone on with, is not added. A later state of one replaces it.
 * @type {(library: Library, games: ImportedGame[]) => Promise<{ entry: Entry, isNew: boolean }[]>}
 */
export async function takeInFiles(library, games) {
  const held = await library.list(false);
  /** @type {Map<string, Entry>} By its text, and by those that it came from. */
  const known = new Map();
  /** @type {Map<string, { entry: Entry, facts?: Set<number> }[]>} */
  const byHeading = new Map(held.map(({ summary }) => [headingOf(summary), []]));
  for (const entry of held) {
    for (const key of [entry.sgf.trim(), ...(entry.origins ?? [])]) known.set(key, entry);
    byHeading.get(headingOf(entry.summary))?.push({ entry });
  }

  /** @param {ImportedGame} game */
  async function findRelative(game) {
    const facts = new Set(game.facts);
    for (const other of byHeading.get(headingOf(game.summary)) ?? []) {
      other.facts ??= new Set(await api.facts(other.entry.sgf));
      if (isPartOf(facts, other.facts)) return other.entry;
      // The file may have the earlier state too, as a game of its own.
      if (!isPartOf(other.facts, facts) || texts.has(other.entry.sgf.trim())) continue;
      const entry = updated(other.entry, game, game.origin);
      if (await library.put(entry, other.entry.revision))
        return Object.assign(other, { entry, facts }).entry;
    }
  }

  const texts = new Set(games.map(({ sgf }) => sgf.trim()));
  const now = Date.now();
  const taken = [];
  for (const [index, game] of games.entries()) {
    const found =
      known.get(game.sgf.trim()) ?? known.get(game.origin) ?? (await findRelative(game));
    // The list has the newest first, and so this keeps the order of the file.
    const entry = found ?? {
      ...newEntry(game),
      origins: [game.origin],
      changed: now - index,
    };
    if (!found) await library.put(entry, null);
    known.set(game.origin, entry);
    taken.push({ entry, isNew: !found });
  }
  return taken;
}

/**
 * All links to one game have its id. What both sides have added since the last one is kept.
 * @type {(library: Library, shared: Shared) => Promise<Entry>}
 */
export async function takeInLink(library, { id, sgf }) {
  const [game] = await api.importFile(new Blob([sgf]));
  if ("failure" in game) throw new api.Refusal(failureText(game.failure));
  for (;;) {
    const held = await library.get(id);
    const isKnown = held?.origins?.includes(game.origin) || held?.sgf === game.sgf;
    if (held && isKnown && !held.isDeleted) return held;
    const record = held ? await merged(held, game) : game;
    if (!record) return (await takeInFiles(library, [game]))[0].entry;
    const entry = updated(held ?? { ...newEntry(game), id }, record, game.origin);
    if (await library.put(entry, held?.revision ?? null)) return entry;
  }
}

/**
 * `null` if they turn out to be different games.
 * @type {(held: Entry, game: ImportedGame) => Promise<Pick<GameRecord, "sgf" | "summary"> | null>}
 */
async function merged(held, game) {
  if (isPartOf(await api.facts(held.sgf), new Set(game.facts))) return game;
  return api.edit(held.sgf, { moves: [] }, { kind: "merge", sgf: game.sgf }).catch((error) => {
    if (!(error instanceof api.Refusal)) throw error;
    return null;
  });
}
