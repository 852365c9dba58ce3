import { callback, count, known, text } from "./checks.js";
import { Game } from "./game.js";
import { hidden, hide } from "./hidden.js";
import { settingsOf } from "./settings.js";
import { Thread } from "./thread.js";

/**
 * @typedef {import("./results.js").Analysis} Analysis
 * @typedef {import("./options.js").Limits} Limits
 * @typedef {import("./options.js").Progress} Progress
 */

/** With more idle bots, the one that has waited longest hands its worker on. */
const MOST_IDLE = 8;
/** A bot with a seed would then play other moves, so those are counted apart. */
const MOST_IDLE_SEEDED = 64;

/** Each bot's worker, by its settings; the last to be used comes last. @type {Map<object, Thread>} */
const threads = new Map();

/** The settings of the bots that were given a seed. */
const seeded = new WeakSet();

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
    const isSeeded = seeded.has(settings);
    const idle = [...threads].filter(
      ([owner, each]) => each.isIdle && !each.ending && seeded.has(owner) === isSeeded,
    );
    const [spare, ...surplus] = idle.slice(0, 1 - (isSeeded ? MOST_IDLE_SEEDED : MOST_IDLE));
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

/** @type {(value: unknown, what: string) => unknown} */
const countOrAll = (value, what) =>
  value === undefined || value === "all" ? value : count(value, what);

/** @param {{ onProgress?: (news: any) => void }} options @returns {(text: string) => void} */
function reporter({ onProgress }) {
  callback(onProgress, "onProgress");
  return (report) => onProgress?.(JSON.parse(report));
}

/** The engine's bot. It searches in a worker, and does what it is asked in turn. */
export class Bot {
  /** @param {import("./options.js").BotOptions} options Without any it thinks for a second. */
  constructor(options = {}) {
    hide(this, settingsOf(options));
    if (options.seed !== undefined) seeded.add(hidden(this));
    collected.register(this, hidden(this));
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
    return threadFor(hidden(this)).run("choose", values, report);
  }

  /**
   * The value of the position and of its best moves, for the side to move.
   * @param {Game} game
   * @param {Limits & Progress & import("./options.js").Focus} options
   * @returns {Promise<Analysis>}
   */
  async analyze(game, options = {}) {
    const focus = ["minMoves", "maxMoves", "allowMoves", "avoidMoves", "include"];
    const { minMoves, maxMoves, allowMoves, avoidMoves, include } = known(options, [
      "playouts",
      "movetime",
      "onProgress",
      ...focus,
    ]);
    const wishes = {
      min_moves: countOrAll(minMoves, "minMoves"),
      max_moves: countOrAll(maxMoves, "maxMoves"),
      allow_moves: allowMoves,
      avoid_moves: avoidMoves,
      include,
    };
    const values = [checked(game).position(), ...limitsOf(options), JSON.stringify(wishes)];
    const report = reporter(options);
    return JSON.parse(await threadFor(hidden(this)).run("analyze", values, report));
  }

  /** The network's policy and value, before any search. @param {Game} game */
  async rawEvaluation(game) {
    return (await this.rawEvaluations([game]))[0];
  }

  /**
   * The same for many games, in one call of the worker.
   * @param {Iterable<Game>} games
   * @returns {Promise<import("./results.js").RawEvaluation[]>}
   */
  async rawEvaluations(games) {
    const positions = [...games].map((game) => checked(game).position());
    return JSON.parse(await threadFor(hidden(this)).run("raw_evaluations", [positions]));
  }

  /**
   * What is wrong with a move of the side to move, or `null`. It is not played. It fails if it is stopped.
   * @param {Game} game
   * @param {string} move
   * @param {Limits} limits
   * @returns {Promise<import("./results.js").Mistake | null>}
   */
  async explain(game, move, limits = {}) {
    known(limits, ["playouts", "movetime"]);
    const values = [checked(game).position(), ...limitsOf(limits), text(move, "the move")];
    const number = game.history().length + 1;
    const mistake = JSON.parse(await threadFor(hidden(this)).run("explain", values));
    return mistake && { ...mistake, move_number: number };
  }

  /**
   * Rates both players along the record's main line, and marks the `worst` moves of one `side` or of
   * both in a copy of the record. The limits are for each position. It fails if it is stopped.
   * @param {Game} game
   * @param {Limits & { side?: string, worst?: number, onProgress?: (positions: { done: number, total: number }) => void }} options
   * @returns {Promise<import("./results.js").Review>}
   */
  async review(game, options = {}) {
    const { side, worst = 5 } = known(options, [
      "playouts",
      "movetime",
      "side",
      "worst",
      "onProgress",
    ]);
    const marks = [side === undefined ? side : text(side, "side"), count(worst, "worst")];
    const values = [checked(game).sgf(), ...limitsOf(options), ...marks];
    const report = reporter(options);
    return JSON.parse(await threadFor(hidden(this)).run("review", values, report));
  }

  /** Ends the searches that it has been asked for. Each answers with what it has. */
  stop() {
    threads.get(hidden(this))?.stop();
  }

  /** Forgets what it has found, and plays as the program does after `newgame`. */
  async newGame() {
    await threads.get(hidden(this))?.run("new_game", []);
  }

  /** Ends its worker at once, and fails its searches. The next one starts another. */
  free() {
    release(hidden(this));
  }
}
