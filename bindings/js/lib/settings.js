// The options of a bot or an engine.

import * as native from "../dist/native.js";
import { bytes, count, known } from "./checks.js";

const NUMBERS = /** @type {const} */ (["level", "elo", "playouts", "movetime", "memory"]);

/** @param {unknown} seed */
export function seedOf(seed = Math.floor(Math.random() * 2 ** 53)) {
  if (typeof seed !== "bigint") return BigInt(count(seed, "seed", Number.MAX_SAFE_INTEGER));
  if (seed !== BigInt.asUintN(64, seed)) throw new RangeError("seed must fit in 64 bits");
  return seed;
}

/**
 * Checks them here, so that a mistake is thrown where it is made.
 * @param {import("./options.js").BotOptions} options
 * @returns {import("./jobs.js").Settings}
 */
export function settingsOf(options) {
  const { level, elo, weights, seed } = known(options, [...NUMBERS, "weights", "seed"]);
  if (level !== undefined && elo !== undefined) throw new TypeError("give level or elo, not both");
  const given = NUMBERS.filter((name) => options[name] !== undefined);
  /** @type {import("./jobs.js").Settings} */
  const settings = [
    given.flatMap((name) => [name, String(count(options[name], name))]),
    weights === undefined ? undefined : bytes(weights, "weights").slice(),
    seedOf(seed),
  ];
  new native.Bot(...settings).free();
  return settings;
}
