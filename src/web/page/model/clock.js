// The clocks of a game between people. The record has the time that each move left, so only the
// present turn is counted here.

import { people } from "./seats.js";
import { Outdated } from "./study.js";
import { endFrom, isOnMainLine, pathTo } from "./tree.js";

/** @import { Failures } from "./failures.js" */
/** @import { Memory, TabState } from "./memory.js" */
/** @import { Study } from "./study.js" */
/** @import { Side } from "./types.js" */

const TICK_MS = 200;

/** Sends "tick" while it runs. */
export class Clock extends EventTarget {
  /** @type {number | null} Since when the turn's time has not been counted. */
  #since = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Study} study
   * @param {Memory<TabState>} tab It has the turn, so that a reload gives no time back.
   * @param {Failures} failures
   */
  constructor(study, tab, failures) {
    super();
    this.study = study;
    this.tab = tab;
    this.failures = failures;
    study.addEventListener("change", () => this.#update());
    this.#update();
  }

  /** Whether it runs unless the game is paused. The first move of a player starts it. */
  get isWound() {
    const { game, seats } = this.study;
    if (!game.record.clocks || people(seats).length < 2) return false;
    return this.#node.number > game.record.openingLength && !this.#node.result;
  }

  /** Where the game stands, whichever position is looked at. */
  get #node() {
    const { game, node, isAfterUndo } = this.study;
    return isAfterUndo && isOnMainLine(node) ? node : endFrom(game.tree.root);
  }

  /**
   * `null` without clocks.
   * @param {Side} side
   */
  secondsLeft(side) {
    const { clocks } = this.study.game.record;
    if (!clocks) return null;
    const node = this.#node;
    if (node.result?.by === "time" && node.result.winner !== side) return 0;
    const own = pathTo(node).filter((each) => each.side === side);
    const last = own.map(({ number }) => clocks.left[number - 1]).findLast((left) => left !== null);
    const spent = side === node.turn ? this.tab.values.turn.spent : 0;
    return Math.max(0, (last ?? clocks.main) - spent / 1000);
  }

  /** What a move in the position shown leaves its player, if that is where the game stands. */
  get leftByMove() {
    const { node, game } = this.study;
    const left = node === this.#node ? this.secondsLeft(node.turn) : null;
    return left === null ? null : left + (game.record.clocks?.increment ?? 0);
  }

  #update() {
    const { study, tab } = this;
    clearTimeout(this.#timer);
    if (!study.game.record.clocks) return void (this.#since = null);
    const [node, now] = [this.#node, Date.now()];
    const name = `${study.game.entry.id} ${node.key}`;
    const { turn } = tab.values;
    const spent = turn.name === name ? turn.spent + Math.max(0, now - (this.#since ?? now)) : 0;
    tab.update({ turn: { name, spent } });
    this.#since = this.isWound && !study.isPaused ? now : null;
    if (this.#since === null) return;
    this.#timer = setTimeout(() => this.#update(), TICK_MS);
    this.dispatchEvent(new Event("tick"));
    if (this.secondsLeft(node.turn) === 0 && !study.isBusy) this.#endOnTime();
  }

  async #endOnTime() {
    const { study } = this;
    const node = this.#node;
    study.pause();
    try {
      await study.editWithUndo(study.spotOf(node), { kind: "outOfTime", side: node.turn });
      await study.goTo(() => study.game.tree.nearest(node.key));
    } catch (error) {
      if (!(error instanceof Outdated)) this.failures.report("clock", error, () => study.resume());
    }
  }
}
