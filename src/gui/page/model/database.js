// The library's place in the browser: IndexedDB, whose transactions keep tabs from overwriting
// each other.

/** @import { Summary } from "./types.js" */

/**
 * A stored game.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} revision New with each change.
 * @property {string} sgf
 * @property {Summary} summary
 * @property {string} first Who opens when it is played again: a side, or "toss".
 * @property {number} changed In milliseconds since 1970.
 * @property {boolean} isDeleted
 */

const NAME = "railroad-library-1";
const GAMES = "games";
/** What the bot thinks of each game's positions, which can always be worked out again. */
const FORECASTS = "forecasts";

/** @type {() => Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(GAMES, { keyPath: "id" });
      request.result.createObjectStore(FORECASTS);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Database {
  /** @type {IDBDatabase | null} */
  #connection = null;

  /** @type {(id: string) => Promise<Entry | undefined>} */
  get = (id) => this.#transact(GAMES, "readonly", (games) => games.get(id));

  /** @type {() => Promise<Entry[]>} */
  all = () => this.#transact(GAMES, "readonly", (games) => games.getAll());

  /** @type {(id: string) => Promise<any>} */
  forecasts = (id) => this.#transact(FORECASTS, "readonly", (store) => store.get(id));

  /** @type {(id: string, forecasts: object) => Promise<void>} */
  putForecasts = (id, forecasts) =>
    this.#transact(FORECASTS, "readwrite", (store) => store.put(forecasts, id));

  /**
   * Stores a game, unless the stored one is no longer the revision that it was made from.
   * @param {Entry} entry
   * @param {string | null} base
   * @returns {Promise<Entry | null>} The game that was in the way.
   */
  async swap(entry, base) {
    /** @type {(stored: Entry | undefined) => boolean} */
    const isInTheWay = (stored) => stored !== undefined && stored.revision !== base;
    const stored = await this.#transact(GAMES, "readwrite", (games) => {
      const request = games.get(entry.id);
      request.onsuccess = () => {
        if (!isInTheWay(request.result)) games.put(entry);
      };
      return request;
    });
    return isInTheWay(stored) ? stored : null;
  }

  /**
   * Removes a game for good, if it is still this revision.
   * @param {string} id
   * @param {string} revision
   */
  async erase(id, revision) {
    await this.#transact(GAMES, "readwrite", (games) => {
      const request = games.get(id);
      request.onsuccess = () => {
        if (request.result?.revision === revision) games.delete(id);
      };
      return request;
    });
    await this.#transact(FORECASTS, "readwrite", (store) => store.delete(id));
  }

  /**
   * Gives the request's result once the whole transaction has succeeded.
   * @param {string} name
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest} work
   * @returns {Promise<any>}
   */
  async #transact(name, mode, work) {
    if (!this.#connection) {
      this.#connection = await connect();
      this.#connection.onclose = () => (this.#connection = null);
    }
    const transaction = this.#connection.transaction(name, mode);
    const request = work(transaction.objectStore(name));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }
}
