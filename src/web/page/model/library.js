// All games of this browser. What the storage does not take stays in memory until it does.

/** @import { Database, Entry } from "./database.js" */
/** @import { GameRecord } from "./types.js" */

/** @typedef {"full" | "otherVersion" | "refused"} Problem */

/** @type {Record<string, Problem>} By the name of the storage's error. */
const PROBLEMS = { QuotaExceededError: "full", VersionError: "otherVersion" };

/** `crypto.randomUUID` is missing on a host without HTTPS. */
export const freshId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");

/** A name for a copy of a game, as the author of its edits. */
export const freshCopy = () => freshId().split("-")[0];

/** @type {(record: Pick<GameRecord, "sgf" | "summary">, first?: string) => Entry} */
export function newEntry({ sgf, summary }, first = "toss") {
  const [id, copy] = [freshId(), freshCopy()];
  return { id, copy, revision: id, sgf, summary, first, changed: Date.now(), isDeleted: false };
}

/** @type {(entry: Entry, changes: Partial<Entry>) => Entry} */
export const revised = (entry, changes) => ({
  copy: entry.revision,
  ...entry,
  ...changes,
  revision: freshId(),
});

/** Sends "change" when `problem` may have changed, and "stored" when the storage has taken a game. */
export class Library extends EventTarget {
  /** @type {Problem | null} Why some games are in memory only. */
  problem = null;
  /** @type {Map<string, { entry: Entry, base: string | null }>} With the revision in storage. */
  #unstored = new Map();

  /**
   * @param {Database} database
   * @param {(id: string) => void} announce Tells the other tabs that a game has changed.
   */
  constructor(database, announce) {
    super();
    this.database = database;
    this.announce = announce;
  }

  /** @param {string} id */
  async get(id) {
    return this.#unstored.get(id)?.entry ?? (await this.database.get(id).catch(() => undefined));
  }

  /** The newest first. */
  async all() {
    const stored = await this.database.all().catch(() => []);
    const unstored = [...this.#unstored.values()].map(({ entry }) => entry);
    const entries = [...stored.filter(({ id }) => !this.#unstored.has(id)), ...unstored];
    return entries.sort((one, other) => other.changed - one.changed);
  }

  /** @param {boolean} isDeleted */
  async list(isDeleted) {
    return (await this.all()).filter((entry) => entry.isDeleted === isDeleted);
  }

  /**
   * Keeps a game, and says so; or keeps nothing, if another tab has changed it since `base`.
   * @param {Entry} entry
   * @param {string | null} base The revision that it was made from.
   */
  async put(entry, base) {
    if (entry.isBlank) return true;
    const waiting = this.#unstored.get(entry.id);
    if (waiting) {
      this.#unstored.set(entry.id, { entry, base: waiting.base });
      await this.flush();
      return true;
    }
    try {
      if (await this.database.swap(entry, base)) return false;
      this.announce(entry.id);
      this.dispatchEvent(new Event("stored"));
    } catch (error) {
      this.#unstored.set(entry.id, { entry, base });
      this.#report(error);
    }
    return true;
  }

  /** Tries again to store what is in memory only. */
  async flush() {
    try {
      for (const [id, { entry, base }] of [...this.#unstored]) {
        await this.#storeBesideOthers(entry, base);
        const newest = this.#unstored.get(id)?.entry ?? entry;
        if (newest === entry) this.#unstored.delete(id);
        else this.#unstored.set(id, { entry: newest, base: entry.revision });
        this.announce(id);
      }
    } catch (error) {
      return this.#report(error);
    }
    if (this.#unstored.size === 0) this.problem = null;
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {string} id
   * @param {boolean} isDeleted
   */
  async setDeleted(id, isDeleted) {
    for (let entry = await this.get(id); entry; entry = await this.get(id)) {
      if (await this.put(revised(entry, { isDeleted, deleted: Date.now() }), entry.revision))
        return;
    }
  }

  /**
   * Removes a deleted game for good, which makes room.
   * @param {string} id
   */
  async erase(id) {
    const entry = await this.get(id);
    if (!entry?.isDeleted) return;
    const waiting = this.#unstored.get(id);
    this.#unstored.delete(id);
    const revision = waiting ? waiting.base : entry.revision;
    if (revision) await this.database.erase(id, revision);
    await this.flush();
  }

  /**
   * What another tab has stored under the same name meanwhile becomes a game of its own.
   * @param {Entry} entry
   * @param {string | null} base
   */
  async #storeBesideOthers(entry, base) {
    let other = await this.database.swap(entry, base);
    while (other && other.revision !== entry.revision) {
      await this.database.swap(newEntry(other, other.first), null);
      other = await this.database.swap(entry, other.revision);
    }
  }

  /** @param {unknown} error */
  #report(error) {
    const name = error instanceof Error ? error.name : "";
    this.problem = PROBLEMS[name] ?? "refused";
    this.dispatchEvent(new Event("change"));
  }
}
