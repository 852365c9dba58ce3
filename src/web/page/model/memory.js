// The small things that the page remembers. None is a game, so a storage that fails does no harm.

import { clockText } from "./rules.js";

/** @import { Draft } from "./comments.js" */
/** @import { Entry } from "./database.js" */
/** @import { Line, Players, Rules } from "./types.js" */

/**
 * What the form for a new game asks.
 * @typedef {object} GameChoices
 * @property {Players} players
 * @property {Rules} rules
 * @property {string} first
 * @property {string | null} [clock] As it was typed.
 * @property {import("./balance.js").Balance} [balance]
 */

/**
 * @typedef {object} Preferences
 * @property {boolean} showsChances
 * @property {boolean} showsBestMoves
 * @property {boolean} showsThreats
 * @property {boolean} showsOwnership
 * @property {boolean} hasSeenRules
 * @property {string | null} lastGame
 * @property {string | null} importedGame The id that the game under railroad-game-1 got.
 * @property {(GameChoices & { launch: string }) | null} newGame
 * @property {string | null} language `null` follows the browser.
 * @property {Rules | null} ownRules Those of "My box".
 * @property {number} elo The last that was chosen.
 * @property {string} name The last that a lone person gave.
 * @property {number} puzzle The one after the furthest that was solved.
 * @property {number | null} exported When the library last was.
 * @property {string[]} takenOver The revisions of the games that came from other addresses.
 */

/**
 * @typedef {object} TabState
 * @property {string | null} game
 * @property {string} key The node that is shown.
 * @property {Entry | null} blankGame The game, while it is in no library.
 * @property {Draft[]} comments
 * @property {{ name: string, spent: number }} [turn] Its milliseconds, as earlier versions stored a clock.
 * @property {boolean} isPaused
 * @property {Line | null} takenBack
 * @property {string} [goesOnAt]
 * @property {string | null} launch The run of the server whose command line it has followed.
 */

/** @template {object} T */
export class Memory {
  /**
   * @param {() => Storage} storage Even asking for it may fail.
   * @param {string} key
   * @param {T} defaults
   */
  constructor(storage, key, defaults) {
    this.storage = storage;
    this.key = key;
    this.values = { ...defaults, ...this.#read() };
  }

  /**
   * Leaves alone what other tabs have stored of the other values.
   * @param {Partial<T>} changes
   */
  update(changes) {
    this.values = { ...this.values, ...changes };
    try {
      this.storage().setItem(this.key, JSON.stringify({ ...this.#read(), ...changes }));
    } catch (error) {
      console.warn(`${this.key} cannot be stored:`, error);
    }
  }

  /** With what other tabs have stored since. */
  get newest() {
    return { ...this.values, ...this.#read() };
  }

  /** @returns {Partial<T>} */
  #read() {
    try {
      return JSON.parse(this.storage().getItem(this.key) ?? "{}");
    } catch {
      return {};
    }
  }
}

/** @type {() => Memory<Preferences>} */
export function loadPreferences() {
  /** @type {Preferences} */
  const defaults = {
    showsChances: true,
    showsBestMoves: false,
    showsThreats: false,
    showsOwnership: false,
    hasSeenRules: false,
    lastGame: null,
    importedGame: null,
    newGame: null,
    language: null,
    ownRules: null,
    elo: 1000,
    name: "",
    puzzle: 1,
    exported: null,
    takenOver: [],
  };
  const preferences = new Memory(() => localStorage, "railroad-preferences-1", defaults);
  const { newGame } = preferences.values;
  // Earlier versions stored a clock's seconds.
  if (newGame?.clock && typeof newGame.clock === "object") newGame.clock = clockText(newGame.clock);
  return preferences;
}

/** @type {() => Memory<Record<string, import("./clock.js").Reading>>} By the games' ids. */
export const loadClocks = () => new Memory(() => localStorage, "railroad-clocks-1", {});

/** @type {() => Memory<TabState>} */
export function loadTabState() {
  /** @type {TabState} */
  const defaults = {
    game: null,
    key: "",
    blankGame: null,
    comments: [],
    isPaused: false,
    takenBack: null,
    launch: null,
  };
  return new Memory(() => sessionStorage, "railroad-tab-1", defaults);
}
