// All that the bot works out in the background, one request at a time and the most urgent first:
// the best moves here, a review, and the chances along the line.

import * as api from "./api.js";
import { lineTo } from "./tree.js";
import { forOpponent } from "./wording.js";

/** @import { Memory, Preferences } from "./memory.js" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */
/** @import { Troubles } from "./troubles.js" */
/** @import { Assessment, Evaluation } from "./types.js" */

/**
 * For rail, with the effort behind it.
 * @typedef {Evaluation & { playouts: number }} Forecast
 */

/** @typedef {{ nodes: Node[], assessments: Assessment[] }} Review */

/**
 * @typedef {object} Job
 * @property {(signal: AbortSignal) => Promise<void>} run
 * @property {() => boolean} isWanted
 */

const GRAPH_PLAYOUTS = 2000;
const REVIEW_PLAYOUTS = 20000;
/** Each search adds to those before it. */
const LIVE_PLAYOUTS = [1000, 4000, 15000, 30000, 50000, 50000];
/** So many of those come before all other work. */
const URGENT_LIVE_SEARCHES = 2;
const TROUBLE = "analysis";

/** Sends "change", and "reviewed" when a review has marked the record. */
export class Analyst extends EventTarget {
  /** @type {Record<string, Forecast>} By the keys of the nodes. */
  forecasts = {};
  /** @type {Review | null} */
  review = null;
  /** @type {{ key: string, searches: number, moves: Assessment[] }} */
  #live = { key: "", searches: 0, moves: [] };
  /** @type {string | null} */
  #gameId = null;
  #hasLoadedForecasts = false;
  /** @type {{ job: Job, stop: AbortController } | null} */
  #running = null;

  /**
   * @param {Study} study
   * @param {Memory<Preferences>} preferences
   * @param {Troubles} troubles
   * @param {boolean} hasBot
   */
  constructor(study, preferences, troubles, hasBot) {
    super();
    this.study = study;
    this.preferences = preferences;
    this.troubles = troubles;
    this.hasBot = hasBot;
    study.addEventListener("change", () => this.update());
    this.update();
  }

  get showsChances() {
    return this.hasBot && this.preferences.values.showsChances;
  }

  get showsBestMoves() {
    return this.hasBot && this.preferences.values.showsBestMoves;
  }

  get isLive() {
    const { study } = this;
    return this.showsBestMoves && !study.view.winner && !study.awaitsAutomaticMove;
  }

  /** The best moves in the position shown. */
  get candidates() {
    return this.isLive ? this.#live.moves : [];
  }

  /** Reviews the present line. */
  startReview() {
    this.review = { nodes: this.study.line, assessments: [] };
    this.preferences.update({ showsChances: true });
    this.update();
  }

  cancelReview() {
    this.review = null;
    this.update();
  }

  /** Stops what is no longer wanted, and starts what is. */
  update() {
    const { game, node } = this.study;
    if (this.#gameId !== game.entry.id) {
      this.#gameId = game.entry.id;
      this.#hasLoadedForecasts = false;
      this.#live = { key: node.key, searches: 0, moves: [] };
      this.#running?.stop.abort();
      this.forecasts = {};
      this.review = null;
    }
    if (this.#live.key !== node.key) this.#live = { key: node.key, searches: 0, moves: [] };
    if (this.review?.nodes.some(({ key }) => !game.tree.has(key))) this.review = null;
    if (!this.#running) this.#work();
    else if (!this.#running.job.isWanted()) this.#running.stop.abort();
    this.dispatchEvent(new Event("change"));
  }

  async #work() {
    for (let job = this.#nextJob(); job; job = this.#nextJob()) {
      const stop = new AbortController();
      this.#running = { job, stop };
      try {
        await job.run(stop.signal);
        this.troubles.resolve(TROUBLE);
      } catch (error) {
        if (stop.signal.aborted) continue;
        this.troubles.report(TROUBLE, error, () => this.update());
        break;
      }
      this.dispatchEvent(new Event("change"));
    }
    this.#running = null;
  }

  /** @returns {Job | null} */
  #nextJob() {
    if (!this.hasBot) return null;
    if (!this.#hasLoadedForecasts) return this.#loadJob();
    const searches = this.isLive ? this.#live.searches : Infinity;
    if (searches < URGENT_LIVE_SEARCHES) return this.#liveJob();
    if (this.review) return this.#reviewJob(this.review);
    const wanted = this.showsChances ? [this.study.node, ...this.study.line] : [];
    const gap = wanted.find(({ key }) => !this.forecasts[key]);
    if (gap) return this.#graphJob(gap);
    return searches < LIVE_PLAYOUTS.length ? this.#liveJob() : null;
  }

  /** @returns {Job} */
  #loadJob() {
    const { library, game } = this.study;
    return {
      isWanted: () => true,
      run: async (signal) => {
        const stored = await library.database.forecasts(game.entry.id).catch(() => null);
        signal.throwIfAborted();
        this.forecasts = stored ?? {};
        this.#hasLoadedForecasts = true;
      },
    };
  }

  /** @returns {Job} */
  #liveJob() {
    const { node } = this.study;
    const live = this.#live;
    const playouts = LIVE_PLAYOUTS[live.searches];
    return {
      isWanted: () => this.isLive && live === this.#live,
      run: async (signal) => {
        live.moves = await api.analyze(lineTo(node), playouts, signal);
        signal.throwIfAborted();
        live.searches++;
        if (live.moves.length > 0) this.#note(node, live.moves[0], playouts);
      },
    };
  }

  /**
   * @param {Node} node
   * @returns {Job}
   */
  #graphJob(node) {
    return {
      isWanted: () => this.showsChances,
      run: async (signal) => void (await this.#assess(node, GRAPH_PLAYOUTS, signal)),
    };
  }

  /**
   * The next position of a review, or after the last its marks.
   * @param {Review} review
   * @returns {Job}
   */
  #reviewJob(review) {
    const { nodes, assessments } = review;
    const spot = { ...this.study.spot, line: lineTo(nodes[nodes.length - 1]) };
    return {
      isWanted: () => review === this.review,
      run: async (signal) => {
        const node = nodes[assessments.length];
        if (node) {
          assessments.push(await this.#assess(node, REVIEW_PLAYOUTS, signal));
          return;
        }
        await this.study.amend(spot, { kind: "review", assessments });
        if (review !== this.review) return;
        this.review = null;
        this.dispatchEvent(new Event("reviewed"));
      },
    };
  }

  /**
   * @param {Node} node
   * @param {number} playouts
   * @param {AbortSignal} signal
   */
  async #assess(node, playouts, signal) {
    const assessment = await api.assess(lineTo(node), playouts, signal);
    signal.throwIfAborted();
    this.#note(node, assessment, playouts);
    return assessment;
  }

  /**
   * Keeps the better founded of two forecasts.
   * @param {Node} node
   * @param {Evaluation} evaluation For the side to move.
   * @param {number} playouts
   */
  #note(node, { winRate, margin, proved }, playouts) {
    const known = this.forecasts[node.key];
    if (known && !proved && (known.proved || known.playouts > playouts)) return;
    const own = { winRate, margin, proved };
    const forecast = { ...(node.turn === "rail" ? own : forOpponent(own)), playouts };
    this.forecasts = { ...this.forecasts, [node.key]: forecast };
    const { library, game } = this.study;
    // Forecasts that cannot be stored are worked out again next time.
    library.database.putForecasts(game.entry.id, this.forecasts).catch(() => {});
  }
}
