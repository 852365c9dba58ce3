// How a game gets into the tab: new, from a file, or from the library. None replaces another.

import * as api from "./api.js";
import { newEntry } from "./library.js";
import { optionsText } from "./rules.js";
import { GUEST, PERSON, bySide, isAvailable, named, playersOf } from "./seats.js";
import { gameOf, sceneOf } from "./study.js";
import { lineTo } from "./tree.js";

/** @import { Entry } from "./database.js" */
/** @import { Library } from "./library.js" */
/** @import { GameChoices, Memory, Preferences } from "./memory.js" */
/** @import { Game, Spot } from "./study.js" */
/** @import { GameRecord, Setup } from "./types.js" */

const USUAL_OPPONENT = "level 3";

export class Games {
  /**
   * @param {Library} library
   * @param {Setup} setup
   * @param {Memory<Preferences>} preferences
   */
  constructor(library, setup, preferences) {
    this.library = library;
    this.setup = setup;
    this.preferences = preferences;
  }

  /**
   * The last choices for a new game, unless a command line has said otherwise since.
   * @returns {GameChoices}
   */
  get usualChoices() {
    const { setup } = this;
    const last = this.preferences.values.newGame;
    if (last?.launch === setup.launch) return last;
    const withGuest = { rail: PERSON, road: setup.guest ? GUEST : USUAL_OPPONENT };
    const players = bySide((side) => {
      const player =
        last && !setup.guest ? last.players[side] : { name: "", seat: withGuest[side] };
      if (isAvailable(player.seat, setup)) return player;
      return { name: "", seat: USUAL_OPPONENT };
    });
    const { rules, first } = setup.defaults ?? last ?? { rules: setup.standard, first: "toss" };
    return { players, rules, first };
  }

  /** @param {GameChoices} choices */
  async start({ players, rules, first }) {
    const seed = this.setup.defaults?.seed;
    const options = optionsText(rules, first) + (seed ? ` seed=${seed}` : "");
    return this.#add(await api.create({ rules: options }, named(players, this.setup)), first);
  }

  /**
   * The same rules, seats and starting position.
   * @param {Game} game
   */
  async startAgain({ entry, record, tree }) {
    const players = playersOf(record, this.setup);
    if (!record.isSetUp) return this.start({ players, rules: record.rules, first: entry.first });
    return this.#add(await api.create(lineTo(tree.root), named(players, this.setup)));
  }

  /**
   * A copy of a game that was decided early, in which play goes on.
   * @param {Spot} spot
   */
  async reopen({ entry, line }) {
    return this.#add(await api.edit(entry.sgf, line, { kind: "reopen" }), entry.first);
  }

  /**
   * @param {Entry} entry
   * @param {string} [key]
   */
  async load(entry, key) {
    const newest = (await this.library.get(entry.id)) ?? entry;
    return sceneOf(gameOf(newest, await api.read(newest.sgf)), key);
  }

  /** @param {File} file */
  openFile(file) {
    return this.#open(file.name, api.importFile(file));
  }

  /** @param {string} name Of a file that the command line gave. */
  openListed(name) {
    return this.#open(name, api.importListed(name));
  }

  /**
   * A record that the library already has, letter for letter, is not added again.
   * @param {string} name
   * @param {Promise<GameRecord>} reading
   */
  async #open(name, reading) {
    const record = await reading.catch((error) => {
      if (!(error instanceof api.Refusal)) throw error;
      throw new api.Refusal(`Cannot open ${name}: ${error.message}`);
    });
    const same = await this.library.find(record.sgf);
    return same ? this.load(same) : this.#add(record);
  }

  /**
   * @param {GameRecord} record
   * @param {string} [first]
   */
  async #add(record, first) {
    const entry = newEntry(record, first);
    await this.library.put(entry, null);
    return sceneOf(gameOf(entry, record));
  }
}
