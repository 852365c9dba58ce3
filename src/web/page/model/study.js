// The game in this tab: its record, the place in it, and every change to either.
//
// Changes are made one after another, each to the newest stored text, and are shown only once
// they are stored. So what a person has seen survives a reload and a second tab.

import * as api from "./api.js";
import { mergedText } from "./comment-text.js";
import { t } from "./language.js";
import { freshCopy, newEntry, revised } from "./library.js";
import { PERSON, farSide, opponent, ownSide, people } from "./seats.js";
import {
  Tree,
  childKey,
  endFrom,
  extended,
  isOnMainLine,
  lineTo,
  pathTo,
  startsWith,
} from "./tree.js";

/** @import { Draft } from "./comments.js" */
/** @import { Entry } from "./database.js" */
/** @import { Library } from "./library.js" */
/** @import { Node } from "./tree.js" */
/** @import { Edit, GameRecord, Line, Side, View } from "./types.js" */

/**
 * A game of the library, as the server has read it.
 * @typedef {{ entry: Entry, record: GameRecord, tree: Tree }} Game
 */

/**
 * A position of a game. An edit names one, since the tab may have moved on before it is made.
 * @typedef {{ entry: Entry, key: string, line: Line, turn: Side }} Spot
 */

/**
 * All that a tab shows of a game.
 * @typedef {{ game: Game, node: Node, view: View }} Scene
 */

/** @type {(entry: Entry, record: GameRecord) => Game} */
export const gameOf = (entry, record) => ({ entry, record, tree: new Tree(record.nodes) });

/**
 * Without a key, the end of the main line.
 * @type {(game: Game, key?: string) => Promise<Scene>}
 */
export async function sceneOf(game, key) {
  const node = key === undefined ? endFrom(game.tree.root) : game.tree.nearest(key);
  return { game, node, view: await api.position(lineTo(node)) };
}

/**
 * Whether it has no comment, and no move but a bot's first or those of a fair start or a puzzle.
 * @type {(entry: Entry, record: GameRecord) => boolean}
 */
function isBlank({ puzzle }, { nodes, seats, openingLength }) {
  if (nodes.some(({ comment }) => comment)) return false;
  if (puzzle) return true;
  const chosen = nodes.slice(openingLength + 1);
  return chosen.length <= 1 && chosen.every(({ side }) => !side || seats[side] !== PERSON);
}

/** Another tab has changed the game, and the edit was meant for what this one showed. */
export class Outdated extends api.Refusal {
  constructor() {
    super(t.changedElsewhere);
  }
}

/** Sends "change". */
export class Study extends EventTarget {
  isPaused = false;
  /** @type {Line | null} What was being played before Undo. The game that goes on replaces it. */
  takenBack = null;
  /** The key of the node from which that game goes on. */
  goesOnAt = "";
  /** Whether play goes on from here although the record has later moves. */
  #isResumed = false;
  /** The furthest node chosen, so that stepping back and on again stays in a variation. */
  #tipKey = "";
  /** The last text that was put back, and what its new stamps have made of it. */
  #restored = { from: "", to: "" };
  /** The number of waiting tasks that may lead to another position. */
  #moving = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {Library} library
   * @param {Scene} scene
   */
  constructor(library, { game, node, view }) {
    super();
    this.library = library;
    this.game = game;
    this.node = node;
    this.view = view;
    this.#tipKey = node.key;
  }

  get isBusy() {
    return this.#moving > 0;
  }

  get seats() {
    return this.game.record.seats;
  }

  /** The root and the moves of the present line, to its end. */
  get line() {
    return pathTo(endFrom(this.game.tree.nearest(this.#tipKey)));
  }

  get turn() {
    return this.node.turn;
  }

  /** Whether no tile can be placed any more. */
  get isOver() {
    return this.view.turn === null;
  }

  get mustPass() {
    return this.view.must_pass;
  }

  /** Where the game stands, whichever position is looked at. */
  get standing() {
    const { tree } = this.game;
    const node = tree.nearest(this.goesOnAt);
    return this.#isTakenBackAfter(node) && isOnMainLine(node) ? node : endFrom(tree.root);
  }

  /** Whether the moves after this one have been taken back. */
  get isAfterUndo() {
    return this.#isTakenBackAfter(this.node);
  }

  /** @param {Node} node */
  #isTakenBackAfter(node) {
    const { takenBack } = this;
    if (!takenBack || node.key !== this.goesOnAt) return false;
    return node.number < takenBack.moves.length && startsWith(takenBack, lineTo(node));
  }

  /** The side that is played here, unless both are. */
  get ownSide() {
    const far = farSide(this.game);
    return far ? opponent(far) : ownSide(this.seats);
  }

  /** Whether this is where a game by link stands. */
  get isAtLinkGame() {
    return farSide(this.game) !== null && this.node === this.standing;
  }

  /** Whether the next move is to come by link. */
  get awaitsLink() {
    return this.isAtLinkGame && this.turn !== this.ownSide && !this.node.result && !this.mustPass;
  }

  /** Whether the last thing that happened in a game by link was done here. */
  get hasNewsForLink() {
    const { result, side } = this.node;
    if (!this.isAtLinkGame || !result) return this.awaitsLink;
    return result.by === "points" || result.winner === "draw"
      ? side === this.ownSide
      : result.winner !== this.ownSide;
  }

  /** Whether the next move is a forced pass, or that of a bot or the guest. */
  get isAutomaticTurn() {
    return !this.node.result && (this.mustPass || this.seats[this.turn] !== PERSON);
  }

  /** Whether that move is to be made now. If not, a person may make it. */
  get awaitsAutomaticMove() {
    const isLive = this.#isResumed || !this.node.goes_on;
    return this.isAutomaticTurn && isLive && !this.isPaused;
  }

  get spot() {
    return this.spotOf(this.node);
  }

  /**
   * @param {Node} node
   * @returns {Spot}
   */
  spotOf(node) {
    return { entry: this.game.entry, key: node.key, line: lineTo(node), turn: node.turn };
  }

  /** The position before a person's last placement. */
  get undoPoint() {
    const isOwn = (/** @type {Node} */ { side, move }) =>
      side !== null &&
      side !== farSide(this.game) &&
      this.seats[side] === PERSON &&
      move !== "pass";
    return pathTo(this.node).findLast(isOwn)?.parent ?? null;
  }

  pause() {
    this.isPaused = true;
    this.#notify();
  }

  resume() {
    this.isPaused = false;
    this.#isResumed = true;
    this.#notify();
  }

  /** Resolves when all that was asked for so far is done. */
  async settled() {
    await this.#queue;
  }

  /**
   * Shows another game.
   * @param {() => Promise<Scene>} load
   * @param {(game: Game) => boolean} startsPaused
   */
  open(load, startsPaused = () => false) {
    return this.#move(async () => {
      const scene = await load();
      this.#tipKey = "";
      this.takenBack = null;
      this.isPaused = startsPaused(scene.game);
      this.#show(scene);
    });
  }

  /** @param {() => Node | null | undefined} choose Called after all earlier steps. */
  goTo(choose) {
    return this.#move(async () => {
      const key = choose()?.key ?? this.node.key;
      if (key === this.node.key) return;
      this.#show(await sceneOf(this.game, key));
    });
  }

  /** Goes back to before a person's last placement. What follows becomes a variation. */
  undo() {
    return this.#move(async () => {
      if (!this.undoPoint) return;
      const takenBack = this.isAfterUndo ? this.takenBack : lineTo(this.node);
      this.#show(await sceneOf(this.game, this.undoPoint.key));
      [this.takenBack, this.goesOnAt] = [takenBack, this.node.key];
    });
  }

  /** Takes in what another tab has stored. */
  refresh() {
    return this.#move(() => this.#reread());
  }

  /**
   * Follows the record if it has this move, and else starts a variation or goes on after Undo.
   * @param {Spot} spot
   * @param {string} move
   * @param {{ isAutomatic?: boolean, left?: number | null }} how With the seconds that it leaves,
   *   and then it is a move of the game wherever it is made.
   */
  play(spot, move, { isAutomatic = false, left = null } = {}) {
    const line = extended(spot.line, move);
    const end = endFrom(this.game.tree.root);
    let takenBack = spot.key === this.goesOnAt ? this.takenBack : null;
    if (left !== null && spot.key !== end.key) takenBack = lineTo(end);
    return this.#move(async () => {
      const add = (/** @type {Entry} */ entry) =>
        api.edit(entry, line, { kind: "play", left }, takenBack);
      // Side by side, since a person waits for both. The storing must end before the next task.
      const view = api.position(line);
      view.catch(() => {});
      const game = await this.#store(spot, add, isAutomatic);
      if (!this.#isShown(game)) return;
      const node = game.tree.nearest(childKey(spot.key, spot.turn, move));
      this.#show({ game, node, view: await view });
      // Trying a move elsewhere leaves the game where it stands.
      if (takenBack || spot.key === end.key)
        [this.takenBack, this.goesOnAt] = [takenBack, node.key];
      this.#isResumed = true;
      if (people(this.seats).length > 0) this.isPaused = false;
    });
  }

  /**
   * Makes an edit that removes nothing and leaves the board as it is.
   * @param {Spot} spot
   * @param {Edit} edit
   * @param {Partial<Entry>} more What else changes in the library.
   */
  amend(spot, edit, more = {}) {
    return this.#enqueue(async () => {
      const game = await this.#store(
        spot,
        (entry) => api.edit(entry, spot.line, edit),
        false,
        more,
      );
      if (this.#isShown(game)) await this.#adopt(game);
    });
  }

  /**
   * Keeps what another tab has written there meanwhile. If that has deleted the move, the comment
   * goes to the last one before it.
   * @param {Entry} entry
   * @param {Draft} draft
   * @returns {Promise<string | null>} The comment as stored, unless it had to be joined to another.
   */
  comment(entry, { key, base, text }) {
    let isJoined = false;
    /** @param {Entry} stored */
    const change = async (stored) => {
      const { sgf } = stored;
      const tree =
        sgf === this.game.entry.sgf ? this.game.tree : new Tree((await api.read(sgf)).nodes);
      const node = tree.nearest(key);
      const merged = mergedText(base, text, node.comment);
      isJoined = merged !== text || node.key !== key;
      return api.edit(stored, lineTo(node), { kind: "comment", text: merged });
    };
    return this.#enqueue(async () => {
      const game = await this.#store({ entry, key }, change, false);
      if (this.#isShown(game)) await this.#adopt(game);
      return isJoined ? null : game.tree.nearest(key).comment;
    });
  }

  /**
   * Makes an edit that removes moves, or ends the game.
   * @param {Spot} spot
   * @param {Edit} edit
   * @returns {Promise<() => Promise<void>>} What takes it back.
   */
  editWithUndo(spot, edit) {
    const isAfterUndo = this.#isTakenBackAfter(this.game.tree.nearest(spot.key));
    const takenBack = isAfterUndo ? this.takenBack : null;
    return this.#move(async () => {
      const before = this.game;
      const after = await this.#store(
        spot,
        (entry) => api.edit(entry, spot.line, edit, takenBack),
        true,
        // An author's edit replaces all its earlier ones, also those that it has deleted and not seen since.
        { copy: freshCopy() },
      );
      this.takenBack = null;
      await this.#adopt(after);
      // A bot would at once make its deleted move again.
      this.isPaused ||= this.isAutomaticTurn;
      return () => this.open(() => this.#restore(before, after, spot.key));
    });
  }

  /**
   * Puts an earlier state back; or beside the game, if that has changed again.
   * @param {Game} before
   * @param {Game} after
   * @param {string} key
   */
  async #restore(before, after, key) {
    const current = (await this.library.get(after.entry.id)) ?? after.entry;
    /** @type {(entry: Entry, base: string | null) => Promise<Game | null>} */
    const putBack = async (entry, base) => {
      const record = await api.edit(entry, lineTo(after.tree.root), {
        kind: "restore",
        sgf: before.entry.sgf,
      });
      const { sgf, summary } = record;
      const restored = revised(entry, { sgf, summary, changed: Date.now(), isDeleted: false });
      return (await this.library.put(restored, base)) ? gameOf(restored, record) : null;
    };
    const { from, to } = this.#restored;
    const isUnchanged = current.sgf === (after.entry.sgf === from ? to : after.entry.sgf);
    const game =
      (isUnchanged && (await putBack(current, current.revision))) ||
      (await putBack(newEntry(before.record, before.entry.first), null));
    this.#restored = { from: before.entry.sgf, to: game?.entry.sgf ?? "" };
    return sceneOf(game ?? before, key);
  }

  /**
   * @param {Pick<Spot, "entry" | "key">} spot
   * @param {(entry: Entry) => Promise<GameRecord>} change
   * @param {boolean} onlyAsShown Whether it must not touch what another tab has added.
   * @param {Partial<Entry>} more
   */
  async #store(spot, change, onlyAsShown, more = {}) {
    const shown = this.game.entry;
    const known = shown.id === spot.entry.id ? shown : spot.entry;
    for (;;) {
      const stored = (await this.library.get(known.id)) ?? known;
      if (onlyAsShown && (known !== shown || stored.sgf !== shown.sgf)) {
        await this.#reread();
        throw new Outdated();
      }
      const record = await change(stored);
      const { sgf, summary } = record;
      const entry = revised(stored, {
        ...more,
        sgf,
        summary,
        changed: Date.now(),
        isDeleted: false,
      });
      if (!isBlank(entry, record)) delete entry.isBlank;
      if (await this.library.put(entry, stored.revision)) return gameOf(entry, record);
    }
  }

  async #reread() {
    const entry = await this.library.get(this.game.entry.id);
    if (!entry || entry.sgf === this.game.entry.sgf) return;
    await this.#adopt(gameOf(entry, await api.read(entry.sgf)));
    this.#isResumed = false;
    this.takenBack = null;
  }

  /**
   * Takes a newer state of the same game, and stays in place as far as that allows.
   * @param {Game} game
   */
  async #adopt(game) {
    if (!game.tree.has(this.node.key)) return this.#show(await sceneOf(game, this.node.key));
    this.game = game;
    this.node = game.tree.nearest(this.node.key);
  }

  /** @param {Game} game */
  #isShown(game) {
    return game.entry.id === this.game.entry.id;
  }

  /** @param {Scene} scene */
  #show({ game, node, view }) {
    this.game = game;
    this.node = node;
    this.view = view;
    this.#isResumed = false;
    if (!this.line.includes(node)) this.#tipKey = node.key;
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #move(task) {
    this.#moving++;
    const done = this.#enqueue(() => task().finally(() => this.#moving--));
    this.#notify();
    return done;
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #enqueue(task) {
    const done = this.#queue.then(task).finally(() => this.#notify());
    this.#queue = done.catch(() => {});
    return done;
  }

  #notify() {
    this.dispatchEvent(new Event("change"));
  }
}
