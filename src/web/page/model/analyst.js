// All that the bot works out in the background, one job at a time and the most urgent first:
// the best moves here, a review, and the chances along the line.

import * as api from "./api.js";
import { ANALYSES_AT_ONCE } from "./host.js";
import { lineTo } from "./tree.js";
import { forOpponent } from "./wording.js";

/** @import { Memory, Preferences } from "./memory.js" */
/** @import { Study } from "./study.js" */
/** @import { Node } from "./tree.js" */
/** @import { Failures } from "./failures.js" */
/** @import { Analysis, Evaluation, Extra, MoveAnalysis, Side } from "./types.js" */

/**
 * For rail, with the effort behind it.
 * @typedef {Evaluation & { playouts: number }} Forecast
 */

/** @typedef {{ nodes: Node[], analyses: Analysis[], side: Side | null }} Review */

/**
 * @typedef {object} Job
 * @property {(signal: AbortSignal) => Promise<void>} run
 * @property {() => boolean} isWanted
 */

const GRAPH_PLAYOUTS = 2000;
const OWNERSHIP_PLAYOUTS = 4000;
const REVIEW_PLAYOUTS = 20000;
/** Each search adds to those before it. */
const LIVE_PLAYOUTS = [1000, 4000, 15000, 30000, 50000, 50000];
/** More would crowd the board. */
const LIVE_MOVES = 3;
/** So many of the searches come before all other work. */
const URGENT_LIVE_SEARCHES = 2;
const TASK = "analysis";

/** Sends "change". */
export class Analyst extends EventTarget {
  /** @type {Record<string, Forecast>} By the keys of the nodes. */
  forecasts = {};
  /** @type {Review | null} */
  review = null;
  /** @type {{ key: string, searches: number, moves: MoveAnalysis[], ownership?: Record<string, number> }} */
  #live = { key: "", searches: 0, moves: [] };
  /** @type {string | null} */
  #gameId = null;
  #hasLoadedForecasts = false;
  /** @type {{ job: Job, stop: AbortController } | null} */
  #running = null;

  /**
   * @param {Study} study
   * @param {Memory<Preferences>} preferences
   * @param {Failures} failures
   * @param {number} effort The share of the usual playouts that a search gets.
   */
  constructor(study, preferences, failures, effort) {
    super();
    this.effort = effort;
    this.study = study;
    this.preferences = preferences;
    this.failures = failures;
    study.addEventListener("change", () => this.update());
    this.update();
  }

  get showsChances() {
    return this.preferences.values.showsChances;
  }

  get showsBestMoves() {
    return this.preferences.values.showsBestMoves;
  }

  get isLive() {
    const { study } = this;
    return this.showsBestMoves && !study.isOver && !study.awaitsAutomaticMove;
  }

  /** In the position shown, for the side to move, once it is known. */
  get ownership() {
    return this.preferences.values.showsOwnership ? this.#live.ownership : undefined;
  }

  /** The best moves in the position shown. */
  get candidates() {
    return this.isLive ? this.#live.moves : [];
  }

  /**
   * Reviews the present line.
   * @param {Side | null} side Whose moves are marked, if not both sides'.
   */
  startReview(side) {
    this.review = { nodes: this.study.line, analyses: [], side };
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
        this.failures.resolve(TASK);
      } catch (error) {
        if (stop.signal.aborted) continue;
        this.failures.report(TASK, error, () => this.update());
        break;
      }
      this.dispatchEvent(new Event("change"));
    }
    this.#running = null;
  }

  /** @returns {Job | null} */
  #nextJob() {
    if (!this.#hasLoadedForecasts) return this.#loadJob();
    if (this.preferences.values.showsOwnership && !this.ownership) return this.#ownershipJob();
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
  #ownershipJob() {
    const [{ node }, live] = [this.study, this.#live];
    return {
      isWanted: () => this.preferences.values.showsOwnership && live === this.#live,
      run: async (signal) => {
        const analysis = await this.#analyze(node, OWNERSHIP_PLAYOUTS, 1, signal, ["ownership"]);
        live.ownership = analysis.ownership;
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
        live.moves = (await this.#analyze(node, playouts, LIVE_MOVES, signal)).moves;
        live.searches++;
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
      run: async (signal) => void (await this.#analyze(node, GRAPH_PLAYOUTS, 1, signal)),
    };
  }

  /**
   * The next positions of a review, or after the last its marks.
   * @param {Review} review
   * @returns {Job}
   */
  #reviewJob(review) {
    const { nodes, analyses, side } = review;
    const spot = this.study.spotOf(nodes[nodes.length - 1]);
    return {
      isWanted: () => review === this.review,
      run: async (signal) => {
        const next = nodes.slice(analyses.length, analyses.length + ANALYSES_AT_ONCE);
        if (next.length > 0) {
          const searches = next.map((node) => this.#analyze(node, REVIEW_PLAYOUTS, 1, signal));
          analyses.push(...(await Promise.all(searches)));
          return;
        }
        await this.study.amend(spot, { kind: "review", analyses, side });
        if (review === this.review) this.review = null;
      },
    };
  }

  /**
   * @param {Node} node
   * @param {number} playouts
   * @param {number} maxMoves
   * @param {AbortSignal} signal
   * @param {Extra[]} include
   */
  async #analyze(node, playouts, maxMoves, signal, include = []) {
    const analysis = await api.analyze(
      lineTo(node),
      { playouts: playouts * this.effort, maxMoves, include },
      signal,
    );
    signal.throwIfAborted();
    this.#note(node, analysis, playouts);
    return analysis;
  }

  /**
   * Keeps the better founded of two forecasts.
   * @param {Node} node
   * @param {Evaluation} evaluation Of the position, for the side to move.
   * @param {number} playouts
   */
  #note(node, { winrate, margin, proved }, playouts) {
    const known = this.forecasts[node.key];
    if (known && !proved && (known.proved || known.playouts > playouts)) return;
    const own = { winrate, margin, proved };
    const forecast = { ...(node.turn === "rail" ? own : forOpponent(own)), playouts };
    this.forecasts = { ...this.forecasts, [node.key]: forecast };
    const { library, game } = this.study;
    // Forecasts that cannot be stored are worked out again next time.
    if (!game.entry.isBlank)
      library.database.putForecasts(game.entry.id, this.forecasts).catch(() => {});
  }
}
