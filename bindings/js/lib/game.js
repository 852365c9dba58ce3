import * as native from "../dist/native.js";
import { bytes, count, known, text } from "./checks.js";
import { hidden, hide } from "./hidden.js";

/** @typedef {import("./options.js").Player} Player */

/** @type {(words: string) => string[]} */
const list = (words) => (words ? words.split(" ") : []);

/** Each move's text is made once, since a position lists thousands. @type {string[]} */
const moveTexts = new Array(2 ** 14);

/** @type {(number: number) => string} */
const moveOf = (number) => (moveTexts[number] ??= native.Game.move_of(number));

/** @type {(tile: unknown) => string | undefined} */
const tileOrAll = (tile) => (tile === undefined ? tile : text(tile, "the tile"));

/** @type {(sgf: unknown) => Uint8Array} */
const file = (sgf) =>
  typeof sgf === "string"
    ? new TextEncoder().encode(text(sgf, "the record"))
    : bytes(sgf, "a record that is no string");

/** @type {(player: unknown) => string} */
const side = (player) => text(player, "the player");

/** @type {(nativeGame: unknown) => Game} */
export const wrap = (game) => new Game(/** @type {any} */ (game));

/** @type {(owner: Game) => native.Game} */
function nativeOf(owner) {
  const { game } = hidden(owner);
  if (!game) throw new Error("the game has been freed");
  return game;
}

/** It is each game's own and enumerable, since `postMessage` and `structuredClone` copy only such. */
const SAVED = {
  enumerable: true,
  /** @this {Game} */
  get() {
    return this.toJSON().saved;
  },
};

/**
 * How every tile, or one, lies after 0 to 3 clockwise quarter turns, as moves on a1.
 * @param {string} [tile]
 * @returns {Record<string, string[]>}
 */
export const tileShapes = (tile) => JSON.parse(native.tile_shapes(tileOrAll(tile)));

/** A game, with the record of its moves and variations. Moves are the protocol's text. */
export class Game {
  /** @param {string} rules The options of the protocol's `newgame`, such as `size=6 first=rail`. */
  constructor(rules = "") {
    const given = /** @type {unknown} */ (rules);
    const game =
      given instanceof native.Game ? given : native.Game.from_rules(text(given, "the rules"));
    hide(this, { game });
    Object.defineProperty(this, "saved", SAVED);
  }

  /**
   * A game that has been through `JSON.stringify`, `postMessage` or `structuredClone`.
   * @param {string | import("./options.js").GameJson | Game} json
   */
  static fromJSON(json) {
    const { saved } = (typeof json === "string" ? JSON.parse(json) : json) ?? {};
    if (!saved) throw new TypeError("the argument must be a Game's JSON");
    const seed = saved.seed === undefined ? undefined : text(saved.seed, "the seed");
    return wrap(native.Game.from_saved(text(JSON.stringify(saved), "the JSON"), seed));
  }

  /** The whole record, and the place in it. @returns {import("./options.js").GameJson} */
  toJSON() {
    const [saved, seed] = [JSON.parse(nativeOf(this).saved()), nativeOf(this).seed()];
    return { saved: seed ? { ...saved, seed } : saved };
  }

  /** The game that starts at a position string. @param {string} position */
  static fromPosition(position) {
    return wrap(native.Game.from_position(text(position, "the position")));
  }

  /**
   * A record's first game, at the end of its main line.
   * @param {string | Uint8Array | ArrayBuffer} sgf A file's bytes may be in any character set.
   */
  static fromSgf(sgf) {
    return wrap(native.Game.from_sgf(file(sgf)));
  }

  /** Every game of a record. @param {string | Uint8Array | ArrayBuffer} sgf */
  static allFromSgf(sgf) {
    return native.Game.all_from_sgf(file(sgf)).map(wrap);
  }

  /** The side to move. */
  get turn() {
    return /** @type {Player} */ (nativeOf(this).turn());
  }

  /** The rules, as the constructor takes them. */
  get rules() {
    return nativeOf(this).rules();
  }

  /** The board's width and height. */
  get size() {
    return [...nativeOf(this).size()];
  }

  /** The comment on the present position. */
  get comment() {
    return nativeOf(this).comment();
  }

  set comment(comment) {
    nativeOf(this).set_comment(text(comment, "the comment"));
  }

  /**
   * All that a board needs to draw the game, as the protocol's `state` gives it.
   * @returns {import("./results.js").State}
   */
  state() {
    return JSON.parse(nativeOf(this).state());
  }

  /**
   * The placements of the side to move, a lone pass if it has none, or nothing after the end.
   * @param {string} [tile] Only those of this tile.
   */
  legalMoves(tile = undefined) {
    const moves = [];
    for (const number of nativeOf(this).legal_moves(tileOrAll(tile))) moves.push(moveOf(number));
    return moves;
  }

  /** Whether `push` would take the move. @param {string} move */
  isLegal(move) {
    return nativeOf(this).is_legal(text(move, "the move"));
  }

  /** Plays a move in any form that `play` takes, or throws `IllegalMove`. @param {string} move */
  push(move) {
    nativeOf(this).push(text(move, "the move"));
  }

  /**
   * On an empty board, plays two moves that leave the game even, and returns them. A `seed=` in the
   * rules decides which.
   */
  evenOpening() {
    return list(nativeOf(this).even_opening(Math.random() * 2 ** 32));
  }

  /** Takes back the last move, and returns it. The record keeps it if it has later moves. */
  pop() {
    return moveOf(nativeOf(this).pop());
  }

  /**
   * What a move would capture and enclose. It is not played.
   * @param {string} move
   * @returns {import("./results.js").Preview}
   */
  preview(move) {
    return JSON.parse(nativeOf(this).preview(text(move, "the move")));
  }

  /** The moves so far, forced passes included. */
  history() {
    return list(nativeOf(this).history());
  }

  /** The value of a player's tiles that are in hand or lost. @param {Player} player */
  penalty(player) {
    return nativeOf(this).penalty(side(player));
  }

  /** The empty cells of a player's territory. @param {Player} player */
  territory(player) {
    return list(nativeOf(this).territory(side(player)));
  }

  /** The tiles that a player holds. @param {Player} player */
  hand(player) {
    return list(nativeOf(this).hand(side(player)));
  }

  /** The tiles that a player has lost. @param {Player} player */
  captured(player) {
    return list(nativeOf(this).captured(side(player)));
  }

  /** A player's tiles on the board, as the moves that laid them. @param {Player} player */
  placements(player) {
    return list(nativeOf(this).placements(side(player)));
  }

  /** Whether neither player can place a tile. */
  isOver() {
    return nativeOf(this).is_over();
  }

  /** Such as `B+8` for rail, `W+R` for road by resignation, or `0`; `Void` before the line's end. */
  result() {
    return nativeOf(this).result();
  }

  /** The winner by `result`; `null` for a draw, and before the end. */
  winner() {
    return /** @type {Player | null} */ (nativeOf(this).winner() ?? null);
  }

  /** Gives the present line to the player's opponent. @param {Player} player */
  resign(player) {
    nativeOf(this).resign(side(player));
  }

  /** The position and its rules on one line. */
  position() {
    return nativeOf(this).position();
  }

  /** The whole record. */
  sgf() {
    return nativeOf(this).sgf();
  }

  /** A picture of the position. @param {import("./options.js").Marks} marks */
  svg(marks = {}) {
    known(marks, ["numbers", "threats", "ownership", "cells", "played", "better"]);
    return nativeOf(this).svg(JSON.stringify(marks));
  }

  /**
   * What a player could capture or enclose with one tile, and the loops that lack two or three.
   * @param {Player} player
   * @returns {import("./results.js").Threats}
   */
  threats(player = this.turn) {
    return JSON.parse(nativeOf(this).threats(side(player)));
  }

  /** The board, the hands and the penalties as text. */
  toString() {
    return nativeOf(this).text();
  }

  /**
   * The start and every move of the record, each after its parent.
   * @returns {import("./results.js").TreeNode[]}
   */
  tree() {
    return JSON.parse(nativeOf(this).tree());
  }

  /** The moves of the present line, those after the present position too. */
  line() {
    return list(nativeOf(this).line());
  }

  /** The moves that the record has from here, the main line's first. */
  variations() {
    return list(nativeOf(this).variations());
  }

  /**
   * Goes to the position after this many moves of the line. Another move then starts a variation.
   * @param {number} moves
   */
  goTo(moves) {
    nativeOf(this).go_to(count(moves, "the number of moves"));
  }

  /** Makes the present line the main line. */
  promote() {
    nativeOf(this).promote();
  }

  /** Takes back the last move, and drops it with all that follows it. */
  deleteVariation() {
    nativeOf(this).delete_variation();
  }

  /** The name that the record gives a player. @param {Player} player */
  playerName(player) {
    return nativeOf(this).player_name(side(player)) ?? null;
  }

  /** Names a player in the record. @param {Player} player @param {string} name */
  setPlayerName(player, name) {
    nativeOf(this).set_player_name(side(player), text(name, "the name"));
  }

  /** A copy, with the whole record. */
  copy() {
    return wrap(nativeOf(this).copy());
  }

  /** Whether both are at the same position. @param {Game} other */
  equals(other) {
    if (!(other instanceof Game)) throw new TypeError("the argument must be a Game");
    return nativeOf(this).equals(nativeOf(other));
  }

  /** Gives its memory back now. The garbage collector does that too, but never inside a loop. */
  free() {
    hidden(this).game?.free();
    hidden(this).game = undefined;
  }
}
