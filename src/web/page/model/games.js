// How a game gets into the tab: new, from a file or a link, or from the library. None replaces another.

import * as api from "./api.js";
import { balanced } from "./balance.js";
import { takeIn } from "./intake.js";
import { t } from "./language.js";
import { freshId, newEntry, revised } from "./library.js";
import { readLink } from "./link.js";
import { localDate } from "./listing.js";
import { clockText } from "./rules.js";
import {
  FAR,
  GUEST,
  PERSON,
  STRONGEST,
  bySide,
  isAvailable,
  linkSide,
  named,
  opponent,
  ownSide,
  people,
  playersOf,
} from "./seats.js";
import { gameOf, sceneOf } from "./study.js";
import { Tree, endFrom, lineTo } from "./tree.js";
import { failureText } from "./wording.js";

/** @import { Entry } from "./database.js" */
/** @import { Arrival } from "./intake.js" */
/** @import { Library } from "./library.js" */
/** @import { GameChoices, Memory, Preferences } from "./memory.js" */
/** @import { Puzzle } from "./puzzles.js" */
/** @import { Game, Scene, Spot } from "./study.js" */
/** @import { Setup } from "./api.js" */
/** @import { Imported, Players, Start, View } from "./types.js" */

/**
 * The first game of some files or of a link, what became of each, and what could not be read.
 * @typedef {{ scene: Scene, arrivals: Arrival[], refusal?: string | null, isOldLink?: boolean }} Opened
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
  async startAgain(game) {
    const { entry, record, tree } = game;
    const players = playersOf(game, this.setup);
    const { rules, clocks, isSetUp, seats, survey } = record;
    const clock = clocks && clockText(clocks);
    if (isSetUp) return this.#create(lineTo(tree.root), players, clock, {});
    const { penalties = bySide(() => 0) } = rules;
    const [own, formerly] = [ownSide(seats), entry.balance?.own];
    const isSwapped = own && formerly && own !== formerly;
    const kept = bySide((side) => penalties[isSwapped ? opponent(side) : side]);
    const isFair = entry.balance?.kind === "fair" || "DL" in survey.properties;
    const balance = { kind: isFair ? "fair" : "typed", own };
    // A penalty of unknown purpose may be for moving first.
    const keepsOpener = !entry.balance && penalties.rail !== penalties.road;
    const first = keepsOpener ? (tree.root.children[0]?.side ?? tree.root.turn) : entry.first;
    return this.start({ players, rules: { ...rules, penalties: kept }, clock, first, balance });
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
    const blank = { ...newEntry(entry, entry.first), balance: entry.balance };
    const record = await api.edit(blank, line, { kind: "reopen" });
    const copy = { ...blank, sgf: record.sgf, summary: record.summary };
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

  /**
   * @param {string} text With a link somewhere in it.
   * @returns {Promise<Opened>}
   */
  async openLink(text) {
    const { id, key, sgf } = await readLink(text);
    const [game] = await api.importFile(new Blob([sgf]));
    if ("failure" in game)
      throw new api.Refusal(t.cannotOpen(t.theLink, failureText(game.failure)));
    const [arrival] = await takeIn(this.library, [{ ...game, id }]);
    const { nodes, seats } = await api.read(game.sgf);
    const end = endFrom(new Tree(nodes).root);
    const { entry, isNew, taken, isBehind } = arrival;
    const bringsMove = isNew || (taken?.moves && !isBehind);
    // Whoever gets a game under way is the one to move.
    if (bringsMove && entry.side === undefined && !end.result && people(seats).length === 2) {
      await this.library.put(revised(entry, { side: end.turn }), entry.revision);
    }
    const scene = await this.load(entry, key === end.key ? undefined : key);
    return { scene, arrivals: [arrival], isOldLink: isBehind };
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
    const arrivals = await takeIn(this.library, games);
    if (arrivals.length === 0) throw new api.Refusal(refusal ?? "");
    return { scene: await this.load(arrivals[0].entry), arrivals, refusal };
  }

  /**
   * @param {Start} start
   * @param {Players} players
   * @param {string | null | undefined} clock
   * @param {Partial<Entry>} kind What its entry knows beyond the record.
   */
  async #create(start, players, clock, kind) {
    const isBetweenPeople = Object.values(players).every(({ seat }) =>
      [PERSON, FAR].includes(seat),
    );
    const fairStart = kind.balance?.kind === "fair";
    const [id, side] = [freshId(), linkSide(players)];
    const more = {
      id,
      date: localDate(new Date()),
      clock: isBetweenPeople ? clock : null,
      fairStart,
    };
    const record = await api.create(start, named(players, this.setup), more);
    return sceneOf(gameOf({ ...newEntry(record), ...kind, id, side, isBlank: true }, record));
  }
}
