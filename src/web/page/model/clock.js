// The clocks of a game between people. The record has the time that each move left. What they show
// since is kept apart from it, so that neither Undo nor opening the game again gives time back.

import { loadClocks } from "./memory.js";
import { bySide, farSide, people } from "./seats.js";
import { Outdated } from "./study.js";
import { endFrom, isOnMainLine, pathTo } from "./tree.js";

/** @import { Failures } from "./failures.js" */
/** @import { TabState } from "./memory.js" */
/** @import { Study } from "./study.js" */
/** @import { Side } from "./types.js" */

/**
 * The seconds that are left, and the most moves that the game has had.
 * @typedef {Record<Side, number> & { moves: number }} Reading
 */

const TICK_MS = 200;

/** Sends "tick" while it runs. */
export class Clock extends EventTarget {
  /** @type {{ id: string, reading: Reading } | null} */
  #shown = null;
  /** @type {{ side: Side, since: number } | null} Whose time has not been counted since when. */
  #running = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #readings = loadClocks();

  /**
   * @param {Study} study
   * @param {TabState["turn"]} turn
   * @param {Failures} failures
   */
  constructor(study, turn, failures) {
    super();
    this.study = study;
    this.failures = failures;
    study.addEventListener("change", () => this.#update());
    const { game, standing } = study;
    const isNew = game.record.clocks && !this.#readings.values[game.entry.id];
    this.#update();
    if (isNew && this.#shown && turn?.name === `${game.entry.id} ${standing.key}`) {
      this.#shown.reading[standing.turn] -= turn.spent / 1000;
    }
  }

  /** Whether it runs unless the game is paused. The first move of a player starts it. */
  get isWound() {
    const { game, seats, standing } = this.study;
    if (!game.record.clocks || people(seats).length < 2 || standing.turn === farSide(game))
      return false;
    return (this.#shown?.reading.moves ?? 0) > game.record.openingLength && !standing.result;
  }

  /**
   * `null` without clocks.
   * @param {Side} side
   */
  secondsLeft(side) {
    const { result } = this.study.standing;
    if (!this.#shown) return null;
    return result?.by === "time" && result.winner !== side
      ? 0
      : Math.max(0, this.#shown.reading[side]);
  }

  /**
   * What a move in the position shown leaves its player, unless it is only being tried. While the
   * clocks run, one after a step back is a move of the game too.
   */
  get leftByMove() {
    const { node, game, standing, isPaused } = this.study;
    const isLive = this.isWound && !isPaused && isOnMainLine(node) && !farSide(game);
    if (!this.#shown || !(node === standing || isLive)) return null;
    const { reading } = this.#shown;
    // A move that is made again has had its increment.
    return (
      reading[node.turn] + (node.number >= reading.moves ? (game.record.clocks?.increment ?? 0) : 0)
    );
  }

  #update() {
    const { study } = this;
    const { entry, record } = study.game;
    const now = Date.now();
    clearTimeout(this.#timer);
    if (this.#shown && this.#running) {
      this.#shown.reading[this.#running.side] -= Math.max(0, now - this.#running.since) / 1000;
    }
    this.#running = null;
    if (!record.clocks) return void (this.#shown = null);
    const known =
      this.#shown?.id === entry.id ? this.#shown.reading : this.#readings.newest[entry.id];
    const reading = this.#caughtUp(
      known ?? { ...bySide(() => record.clocks?.main ?? 0), moves: 0 },
    );
    this.#shown = { id: entry.id, reading };
    if (!this.isWound) return;
    this.#readings.update({ [entry.id]: reading });
    if (study.isPaused) return;
    this.#running = { side: study.standing.turn, since: now };
    this.#timer = setTimeout(() => this.#update(), TICK_MS);
    this.dispatchEvent(new Event("tick"));
    if (this.secondsLeft(study.standing.turn) === 0 && !study.isBusy) this.#endOnTime();
  }

  /**
   * With the times that the record's later moves have left.
   * @param {Reading} reading
   */
  #caughtUp(reading) {
    const { record, tree } = this.study.game;
    for (const { side, number } of pathTo(endFrom(tree.root)).slice(reading.moves + 1)) {
      if (side) reading[side] = record.clocks?.left[number - 1] ?? reading[side];
      reading.moves = number;
    }
    return reading;
  }

  async #endOnTime() {
    const { study } = this;
    const node = study.standing;
    study.pause();
    try {
      await study.editWithUndo(study.spotOf(node), { kind: "outOfTime", side: node.turn });
      await study.goTo(() => study.game.tree.nearest(node.key));
    } catch (error) {
      if (!(error instanceof Outdated)) this.failures.report("clock", error, () => study.resume());
    }
  }
}
