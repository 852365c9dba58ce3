import { callback, count, known, text } from "./checks.js";
import { Game } from "./game.js";
import { settingsOf } from "./settings.js";
import { Thread } from "./thread.js";

/**
 * @typedef {import("./results.js").Analysis} Analysis
 * @typedef {import("./options.js").Limits} Limits
 * @typedef {import("./options.js").Progress} Progress
 */

/** With more idle bots, the one that has waited longest hands its worker on. */
const MOST_IDLE = 8;

/** Each bot's worker, by its settings; the last to be used comes last. @type {Map<object, Thread>} */
const threads = new Map();

/** @param {object} settings */
function release(settings) {
  threads.get(settings)?.end(new Error("the bot has been freed"));
  threads.delete(settings);
}

const collected = new FinalizationRegistry((/** @type {object} */ settings) => {
  if (threads.get(settings)?.isIdle) release(settings);
});

/** @param {import("./jobs.js").Settings} settings */
function threadFor(settings) {
  let thread = threads.get(settings);
  threads.delete(settings);
  if (!thread || thread.ending) {
    const idle = [...threads].filter(([, each]) => each.isIdle && !each.ending);
    const [spare, ...surplus] = idle.slice(0, 1 - MOST_IDLE);
    for (const [owner] of surplus) release(owner);
    if (spare) threads.delete(spare[0]);
    thread = (spare?.[1] ?? new Thread()).renew(settings);
  }
  threads.set(settings, thread);
  return thread;
}

/** @param {unknown} game */
function checked(game) {
  if (game instanceof Game) return game;
  throw new TypeError("the first argument must be a Game");
}

/** @param {Limits} limits */
const limitsOf = ({ playouts = 0, movetime = 0 }) => [
  count(playouts, "playouts"),
  movetime === Infinity ? movetime : count(movetime, "movetime"),
];

/** @param {Progress} options @returns {(text: string) => void} */
function reporter({ onProgress }) {
  callback(onProgress, "onProgress");
  return (report) => onProgress?.(JSON.parse(report));
}

/** The engine's bot. It searches in a worker, and does what it is asked in turn. */
export class Bot {
  #settings;

  /** @param {import("./options.js").BotOptions} options Without any it thinks for a second. */
  constructor(options = {}) {
    this.#settings = settingsOf(options);
    collected.register(this, this.#settings);
  }

  /**
   * Its move for the side to move. It is not played.
   * @param {Game} game
   * @param {Limits & Progress} options
   * @returns {Promise<string>}
   */
  async choose(game, options = {}) {
    known(options, ["playouts", "movetime", "onProgress"]);
    const [values, report] = [[checked(game).position(), ...limitsOf(options)], reporter(options)];
    return threadFor(this.#settings).run("choose", values, report);
  }

  /**
   * The value of the position and of its best moves, for the side to move.
   * @param {Game} game
   * @param {Limits & Progress & { minMoves?: number, maxMoves?: number }} options
   * @returns {Promise<Analysis>}
   */
  async analyze(game, options = {}) {
    known(options, ["playouts", "movetime", "onProgress", "minMoves", "maxMoves"]);
    const { minMoves = 0, maxMoves = 10 } = options;
    const moves = [count(minMoves, "minMoves"), count(maxMoves, "maxMoves")];
    const values = [checked(game).position(), ...limitsOf(options), ...moves];
    const report = reporter(options);
    return JSON.parse(await threadFor(this.#settings).run("analyze", values, report));
  }

  /**
   * Rates both players along the record's main line, and marks the `worst` moves of one `side` or of
   * both in a copy of the record. The limits are for each position. It fails if it is stopped.
   * @param {Game} game
   * @param {Limits & { side?: string, worst?: number }} options
   * @returns {Promise<import("./results.js").Review>}
   */
  async review(game, options = {}) {
    const { side, worst = 5 } = known(options, ["playouts", "movetime", "side", "worst"]);
    const marks = [side === undefined ? side : text(side, "side"), count(worst, "worst")];
    const values = [checked(game).sgf(), ...limitsOf(options), ...marks];
    return JSON.parse(await threadFor(this.#settings).run("review", values));
  }

  /** Ends the searches that it has been asked for. Each answers with what it has. */
  stop() {
    threads.get(this.#settings)?.stop();
  }

  /** Forgets what it has found, and plays as the program does after `newgame`. */
  async newGame() {
    await threads.get(this.#settings)?.run("new_game", []);
  }

  /** Ends its worker at once, and fails its searches. The next one starts another. */
  free() {
    release(this.#settings);
  }
}
