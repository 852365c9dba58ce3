// The game on the page: its moves, who plays, and which move is shown. It lives
// in the browser's storage, so a reload keeps it.

import * as api from "./api.js";

/** @import { GameRecord, Line, Side, View } from "./api.js" */
/** @typedef {{ winRate: number, margin: number }} Forecast For rail. */
/**
 * @typedef {object} Progress
 * @property {Record<Side, string>} seats "human", "guest", or a level.
 * @property {string} options What `newgame` was given.
 * @property {(Forecast | null)[]} forecasts After each number of moves.
 * @property {boolean} evaluating
 * @property {boolean} paused
 */

const STORAGE_KEY = "railroad-game-1";
/** The least time for an automatic move, so that a person can follow it. */
const PACE_MS = 450;
const GRAPH_PLAYOUTS = 3000;

export class Game {
  /** @type {GameRecord & Progress} */
  state = {
    start: "", moves: [], names: ["", ""], comments: [], seats: { rail: "human", road: "human" },
    options: "", forecasts: [], evaluating: true, paused: false,
  };
  /** The number of moves shown. */
  shown = 0;
  /** @type {{ now: View, before: View } | null} The position shown, and the one before it. */
  views = null;
  /** Whether `views` is being fetched. */
  busy = true;
  /** Grows with each change, so that a late answer to an old question is dropped. */
  #epoch = 0;

  /** @param {{ fetching: () => void, changed: () => void, evaluated: () => void, failed: (error: unknown) => void }} listener */
  constructor(listener) {
    this.listener = listener;
  }

  /** Takes up the stored game, and says if there was one. */
  restore() {
    try {
      Object.assign(this.state, JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "{}"));
    } catch (error) {
      console.warn("no stored game:", error);
    }
    if (this.state.start) this.show(this.state.moves.length);
    return Boolean(this.state.start);
  }

  #store() {
    try {
      localStorage.setItem(STORAGE_KEY, JSON.stringify(this.state));
    } catch (error) {
      console.warn("the game cannot be stored:", error);
    }
  }

  /** @param {GameRecord & Pick<Progress, "seats" | "options">} game */
  begin(game) {
    this.state = { ...this.state, ...game, forecasts: [], paused: false };
    this.show(game.moves.length);
  }

  /** @type {(count?: number) => Line} */
  line = (count = this.shown) => ({ start: this.state.start, moves: this.state.moves.slice(0, count) });

  get isLatest() {
    return this.shown === this.state.moves.length;
  }

  /** Whether a person may place a tile now. */
  get awaitsPerson() {
    const view = this.views?.now;
    if (!view || this.busy || view.winner || !this.isLatest) return false;
    return this.state.seats[view.turn] === "human" && view.legal[0] !== "pass";
  }

  /** The number of moves before a person's last placement; -1 without one. */
  get undoPoint() {
    const { moves, seats } = this.state;
    const turn = this.views?.now.turn ?? "rail";
    const sideAt = (/** @type {number} */ index) => ((this.shown - index) % 2 === 0 ? turn : api.opponent(turn));
    return moves.findLastIndex((move, index) => move !== "pass" && seats[sideAt(index)] === "human");
  }

  /** Plays a move that the engine has listed as legal. */
  play(/** @type {string} */ move) {
    this.state.moves.push(move);
    this.show(this.state.moves.length);
  }

  /** Drops all moves after the first `count`. */
  cutTo(/** @type {number} */ count) {
    const { moves, comments, forecasts } = this.state;
    moves.splice(count);
    comments.splice(count + 1);
    forecasts.splice(count + 1);
    this.show(count);
  }

  /** Shows the position after `count` moves, and lets the game go on from there. */
  async show(count = this.shown) {
    const epoch = ++this.#epoch;
    const current = () => epoch === this.#epoch;
    this.shown = Math.max(0, Math.min(count, this.state.moves.length));
    this.busy = true;
    this.listener.fetching();
    this.#store();
    try {
      const [now, before] = await Promise.all([this.shown, Math.max(0, this.shown - 1)].map((n) => api.view(this.line(n))));
      if (!current()) return;
      this.views = { now, before };
      this.busy = false;
      this.listener.changed();
      await Promise.all([this.#moveAutomatically(now, current), this.#evaluate(current)]);
    } catch (error) {
      if (current()) this.listener.failed(error);
    }
  }

  /** A bot's move, or a forced pass. */
  async #moveAutomatically(/** @type {View} */ view, /** @type {() => boolean} */ current) {
    if (view.winner || !this.isLatest || this.state.paused || this.awaitsPerson) return;
    const seat = this.state.seats[view.turn];
    const move = view.legal[0] === "pass" ? "pass" : api.chooseMove(this.line(), seat === "guest" ? null : Number(seat));
    // A capture stays on show for longer.
    const captured = this.views && view[view.turn].lost.length > this.views.before[view.turn].lost.length;
    const [chosen] = await Promise.all([move, new Promise((done) => setTimeout(done, captured ? 4 * PACE_MS : PACE_MS))]);
    if (current()) this.play(chosen);
  }

  /** Fills in the graph, the position shown first. */
  async #evaluate(/** @type {() => boolean} */ current) {
    for (const count of [this.shown, ...Array(this.state.moves.length + 1).keys()]) {
      if (!current() || !this.state.evaluating) return;
      if (this.state.forecasts[count]) continue;
      const forecast = await forecastFor(this.line(count));
      if (!current()) return;
      this.state.forecasts[count] = forecast;
      this.#store();
      this.listener.evaluated();
    }
  }
}

/** @type {(line: Line) => Promise<Forecast>} */
async function forecastFor(line) {
  const { winner, turn, rail, road } = await api.view(line);
  if (winner) return { winRate: { rail: 1, draw: 0.5, road: 0 }[winner], margin: road.penalty - rail.penalty };
  const { winRate, margin } = await api.evaluate(line, GRAPH_PLAYOUTS);
  return turn === "rail" ? { winRate, margin } : { winRate: 1 - winRate, margin: -margin };
}
