// The library's place in the browser: IndexedDB, whose transactions keep tabs from overwriting
// each other.

/** @import { Forecast } from "./analyst.js" */
/** @import { Side, Summary } from "./types.js" */

/** @typedef {{ moves: number, accuracy: number }} Performance */

/**
 * A stored game.
 * @typedef {object} Entry
 * @property {string} id The same in all libraries that have the game.
 * @property {string} [copy] Names this library's copy, as the author of its edits.
 * @property {string} revision New with each change.
 * @property {string} sgf
 * @property {Summary} summary
 * @property {string} first Who opens when it is played again: a side, or "toss".
 * @property {import("./balance.js").Balance} [balance] How it is then made even.
 * @property {number} changed In milliseconds since 1970.
 * @property {boolean} isDeleted
 * @property {number} [deleted] When it was.
 * @property {Side | null} [side] In a game by link, the one that is played here. `null` is both.
 * @property {boolean} [isBlank] A new game in which nobody has done anything. It is never stored.
 * @property {import("./puzzles.js").Puzzle} [puzzle]
 * @property {string[]} [origins] The files' and links' games that it came from.
 * @property {Record<Side, Performance> & { key: string }} [review] Of the line that ends with this
 *   node, from before records held the accuracy.
 */

const NAME = "railroad-library-1";
const VERSION = 3;
const GAMES = "games";
/** What the bot thinks of each game's positions, which can always be worked out again. */
const FORECASTS = "forecasts";

/** @type {(values: object, change: (value: any) => object | null) => any} `null` drops one. */
function mapValues(values, change) {
  const entries = Object.entries(values).map(([key, value]) => [key, change(value)]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/**
 * Before version 3, the proof of a position's first move could be stored as the position's.
 * @param {IDBObjectStore} forecasts
 */
function dropProofs(forecasts) {
  const request = forecasts.openCursor();
  request.onsuccess = () => {
    const cursor = request.result;
    cursor?.update(mapValues(cursor.value, (forecast) => (forecast.proved ? null : forecast)));
    cursor?.continue();
  };
}

/** @type {(request: IDBOpenDBRequest, oldVersion: number) => void} */
function upgrade({ result, transaction }, oldVersion) {
  if (oldVersion < 1) {
    result.createObjectStore(GAMES, { keyPath: "id" });
    result.createObjectStore(FORECASTS);
  }
  if (oldVersion < 3 && transaction) dropProofs(transaction.objectStore(FORECASTS));
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  /** @type {(id: string) => Promise<Entry | undefined>} */
  get = (id) => this.#transact(GAMES, "readonly", (games) => games.get(id));

  /** @type {() => Promise<Entry[]>} */
  all = () => this.#transact(GAMES, "readonly", (games) => games.getAll());

  /** @type {(id: string) => Promise<Record<string, Forecast>>} */
  async forecasts(id) {
    const stored = await this.#transact(FORECASTS, "readonly", (store) => store.get(id));
    return mapValues(stored ?? {}, ({ winRate, ...rest }) => ({ ...rest, winrate: winRate }));
  }

  /** @type {(id: string, forecasts: Record<string, Forecast>) => Promise<void>} */
  putForecasts(id, forecasts) {
    const stored = mapValues(forecasts, ({ winrate, ...rest }) => ({ ...rest, winRate: winrate }));
    return this.#transact(FORECASTS, "readwrite", (store) => store.put(stored, id));
  }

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
    this.#connection ??= this.#connect();
    const transaction = (await this.#connection).transaction(name, mode);
    const request = work(transaction.objectStore(name));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #connect() {
    const request = indexedDB.open(NAME, VERSION);
    request.onupgradeneeded = ({ oldVersion }) => upgrade(request, oldVersion);
    return new Promise((resolve, reject) => {
      // The request waits on, and succeeds once the other tab has closed.
      request.onblocked = () => reject(new DOMException("An older tab is open.", "VersionError"));
      request.onerror = () => {
        this.#connection = null;
        reject(request.error);
      };
      request.onsuccess = () => {
        const connection = request.result;
        const disconnect = () => {
          connection.close();
          this.#connection = null;
        };
        connection.onclose = disconnect;
        // Else this tab would keep a newer version from upgrading.
        connection.onversionchange = disconnect;
        this.#connection = Promise.resolve(connection);
        resolve(connection);
      };
    });
  }
}
