// How a game gets into the tab: new, from a file or a link, or from the library. None replaces another.

import * as api from "./api.js";
import { balanced } from "./balance.js";
import { takeInFiles, takeInLink } from "./intake.js";
import { t } from "./language.js";
import { newEntry } from "./library.js";
import { readLink } from "./link.js";
import { localDate } from "./listing.js";
import { clockText } from "./rules.js";
import { GUEST, PERSON, STRONGEST, bySide, isAvailable, named, playersOf } from "./seats.js";
import { gameOf, sceneOf } from "./study.js";
import { lineTo } from "./tree.js";
import { failureText } from "./wording.js";

/** @import { Entry } from "./database.js" */
/** @import { Library } from "./library.js" */
/** @import { GameChoices, Memory, Preferences } from "./memory.js" */
/** @import { Puzzle } from "./puzzles.js" */
/** @import { Game, Scene, Spot } from "./study.js" */
/** @import { Setup } from "./api.js" */
/** @import { Imported, Players, Start, View } from "./types.js" */

/**
 * The first game of some files, how many were new and how many known, and what could not be read.
 * @typedef {{ scene: Scene, added: number, known: number, refusal: string | null }} Opened
 */

/** More would hide the page. */
const MOST_REFUSALS_TOLD = 3;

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
    const balance = setup.defaults ? undefined : last?.balance;
    return { players, rules, first, clock: last?.clock, balance };
  }

  /** @param {GameChoices} choices */
  async start({ players, rules, first, clock, balance }) {
    const seed = this.setup.defaults?.seed;
    const even = balanced(rules, balance, this.setup.standard);
    return this.#create({ rules: even, first, seed }, players, clock, { first, balance });
  }

  /**
   * The same rules, seats and starting position.
   * @param {Game} game
   */
  async startAgain({ entry, record, tree }) {
    const players = playersOf(record, this.setup);
    const { rules, clocks, isSetUp } = record;
    const clock = clocks && clockText(clocks);
    if (isSetUp) return this.#create(lineTo(tree.root), players, clock, {});
    return this.start({ players, rules, clock, first: entry.first, balance: entry.balance });
  }

  /**
   * The person moves first, against the bot at full strength.
   * @param {View} view
   * @param {Puzzle} puzzle
   */
  startPuzzle({ position, turn }, puzzle) {
    const players = bySide((side) => ({ name: "", seat: side === turn ? PERSON : STRONGEST }));
    return this.#create({ position, moves: [] }, players, null, { puzzle });
  }

  /**
   * A copy of a game that was decided early, in which play goes on.
   * @param {Spot} spot
   */
  async reopen({ entry, line }) {
    const record = await api.edit(entry.sgf, line, { kind: "reopen" });
    const copy = newEntry(record, entry.first);
    await this.library.put(copy, null);
    return sceneOf(gameOf(copy, record));
  }

  /**
   * @param {Entry} entry
   * @param {string} [key]
   */
  async load(entry, key) {
    const newest = (await this.library.get(entry.id)) ?? entry;
    return sceneOf(gameOf(newest, await api.read(newest.sgf)), key);
  }

  /** @param {File[]} files Records, collections of them, or position strings. */
  openFiles(files) {
    return this.#open(files.map((file) => [file.name, () => api.importFile(file)]));
  }

  /** @param {string} name Of a file that the command line gave. */
  openListed(name) {
    return this.#open([[name, () => api.importListed(name)]]);
  }

  /** @param {string} address */
  async openLink(address) {
    const shared = await readLink(address);
    const entry = await takeInLink(this.library, shared).catch((error) => {
      if (!(error instanceof api.Refusal)) throw error;
      throw new api.Refusal(t.cannotOpen(t.theLink, error.message));
    });
    return this.load(entry, shared.key);
  }

  /**
   * It fails only if no game can be read.
   * @param {[name: string, read: () => Promise<Imported[]>][]} files
   * @returns {Promise<Opened>}
   */
  async #open(files) {
    const games = [];
    /** @type {string[]} */
    const refusals = [];
    for (const [name, read] of files) {
      const found = await read().catch((error) => {
        if (!(error instanceof api.Refusal)) throw error;
        refusals.push(t.cannotOpen(name, error.message));
        return [];
      });
      for (const [index, game] of found.entries()) {
        const place = found.length > 1 ? t.gameOfFile(index + 1, name) : name;
        if ("failure" in game) refusals.push(t.cannotOpen(place, failureText(game.failure)));
        else games.push(game);
      }
    }
    const untold = refusals.splice(MOST_REFUSALS_TOLD).length;
    const refusal = [...refusals, ...(untold ? [t.moreRefusals(untold)] : [])].join("\n") || null;
    const taken = await takeInFiles(this.library, games);
    if (taken.length === 0) throw new api.Refusal(refusal ?? "");
    const added = taken.filter(({ isNew }) => isNew).length;
    return { scene: await this.load(taken[0].entry), added, known: taken.length - added, refusal };
  }

  /**
   * @param {Start} start
   * @param {Players} players
   * @param {string | null | undefined} clock
   * @param {Partial<Entry>} kind What its entry knows beyond the record.
   */
  async #create(start, players, clock, kind) {
    const isBetweenPeople = players.rail.seat === PERSON && players.road.seat === PERSON;
    const fairStart = kind.balance?.kind === "fair";
    const more = { date: localDate(new Date()), clock: isBetweenPeople ? clock : null, fairStart };
    const record = await api.create(start, named(players, this.setup), more);
    return sceneOf(gameOf({ ...newEntry(record), ...kind, isBlank: true }, record));
  }
}
