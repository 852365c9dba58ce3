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
const VERSION = 2;
const GAMES = "games";
/** What the bot thinks of each game's positions, which can always be worked out again. */
const FORECASTS = "forecasts";
/** Indexes of the games, which spare reading them all. */
const BY_PLACE = "place";
const BY_LENGTH = "length";

/**
 * A stored game's place in the lists: deleted ones apart, and the newest first. An index can
 * neither hold a boolean nor be read backwards at once.
 * @type {(entry: Entry) => Entry & { place: number[] }}
 */
const withPlace = (entry) => ({ ...entry, place: [Number(entry.isDeleted), -entry.changed] });

/** @type {(isDeleted: boolean) => IDBKeyRange} */
const placesOf = (isDeleted) =>
  IDBKeyRange.bound([Number(isDeleted), -Infinity], [Number(isDeleted), Infinity]);

/** @param {IDBObjectStore} games */
function addIndexes(games) {
  games.createIndex(BY_PLACE, "place");
  games.createIndex(BY_LENGTH, "sgf.length");
  const request = games.getAll();
  request.onsuccess = () => {
    for (const entry of request.result) games.put(withPlace(entry));
  };
}

/** @type {(request: IDBOpenDBRequest, oldVersion: number) => void} */
function upgrade({ result, transaction }, oldVersion) {
  if (oldVersion < 1) {
    result.createObjectStore(GAMES, { keyPath: "id" });
    result.createObjectStore(FORECASTS);
  }
  if (oldVersion < 2 && transaction) addIndexes(transaction.objectStore(GAMES));
}

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  /** @type {(id: string) => Promise<Entry | undefined>} */
  get = (id) => this.#transact(GAMES, "readonly", (games) => games.get(id));

  /** @type {(isDeleted: boolean, most?: number) => Promise<Entry[]>} The newest first. */
  list = (isDeleted, most) =>
    this.#transact(GAMES, "readonly", (games) =>
      games.index(BY_PLACE).getAll(placesOf(isDeleted), most),
    );

  /** @type {(isDeleted: boolean) => Promise<number>} */
  count = (isDeleted) =>
    this.#transact(GAMES, "readonly", (games) => games.index(BY_PLACE).count(placesOf(isDeleted)));

  /** @type {(length: number) => Promise<Entry[]>} The games whose text is so long. */
  ofLength = (length) =>
    this.#transact(GAMES, "readonly", (games) => games.index(BY_LENGTH).getAll(length));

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
        if (!isInTheWay(request.result)) games.put(withPlace(entry));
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
